import { type Signal, signal } from "@preact/signals";
import { language } from "../i18n";
import { fetchJson, page } from "../page";

const files = new Map<string, Signal<unknown>>();

/**
 * The file `<stem>.<language>.json`, or null while the course's own words should stand.
 * It is fetched once, and a component that calls this is drawn again when it comes.
 */
export function useTranslation<T>(stem: string, languages: string[]): T | null {
  const code = language.value;
  if (code === page.course.languages[0] || !languages.includes(code)) return null;
  const path = `${stem}.${code}.json`;
  const file = files.get(path) ?? signal(null);
  if (!files.has(path)) {
    files.set(path, file);
    fetchJson(path).then(
      (words) => {
        file.value = words;
      },
      // Without its translation the task can still be read in the course's language.
      () => {},
    );
  }
  return file.value as T | null;
}

export function useTitles(): Record<"tasks" | "units", Record<string, string>> {
  return useTranslation("titles", page.course.languages) ?? { tasks: {}, units: {} };
}
