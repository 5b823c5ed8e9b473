/** What every page does as it starts: language, sign-in, the header's tools, then its own content. */

import { type ComponentChild, render } from "preact";
import { AccountButton } from "./account/account-button";
import { startLanguage } from "./i18n";
import { OfflineChip, UpdateNotice } from "./offline/notices";
import { startOffline } from "./offline/offline";
import { LanguageMenu } from "./ui/language-menu";
import { startWork } from "./work/start";

function draw(id: string, content: ComponentChild): void {
  const host = document.getElementById(id);
  if (!host) throw new Error(`The theme has no #${id}`);
  host.replaceChildren();
  render(content, host);
}

export async function startPage(content: ComponentChild | Promise<ComponentChild>) {
  startWork();
  await startLanguage();
  draw(
    "tools",
    <>
      <OfflineChip />
      <LanguageMenu />
      <AccountButton />
    </>,
  );
  draw("notices", <UpdateNotice />);
  draw("app", await content);
  void startOffline();
}
