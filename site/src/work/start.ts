// What every page needs of a student's work. Nothing here loads Blockly; drafts are opened in `draft.ts`.

import { takeCardFromAddress } from "../account/sign-in";
import { recallStatus } from "../account/status";
import { followOtherPages, owner } from "../account/student";
import { sendNow } from "./outbox/sending";
import { refreshOverview } from "./overview";
import { writeJournal } from "./storage/records";

export function startWork(): void {
  void takeCardFromAddress();
  followOtherPages();
  owner.subscribe(() => void Promise.all([recallStatus(), refreshOverview()]).then(sendNow));
  addEventListener("hashchange", takeCardFromAddress);
  addEventListener("online", sendNow);
  addEventListener("pagehide", writeJournal);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) writeJournal();
    else void refreshOverview();
    void sendNow();
  });
}
