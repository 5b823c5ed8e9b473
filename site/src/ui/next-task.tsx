import { t } from "../i18n";
import { page, siteUrl } from "../page";
import { Icon } from "./icon";
import { useTitles } from "./translation";

export function NextTask() {
  const titles = useTitles();
  if (!page.next) return null;
  const { folder, id, title } = page.next;
  return (
    <a class="button" href={siteUrl(`${folder}/${encodeURIComponent(id)}/`)}>
      <span>{t("page.next_task", { title: titles[folder][id] ?? title })}</span>
      <Icon name="forward" />
    </a>
  );
}
