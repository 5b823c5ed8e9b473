import { signal } from "@preact/signals";
import { t } from "../i18n";
import { fetchDrafts } from "../work/drafts/stored";
import { waitingFor } from "../work/outbox/outbox";
import { packUp } from "../work/outbox/packing";
import { sendNow } from "../work/outbox/sending";
import { get, storageTrouble } from "../work/storage/records";
import { readCard } from "./card";
import { introduce } from "./introduction";
import type { Status } from "./protocol";
import { codeOf, explain, hasStore } from "./store";
import { type Student, setStudent, student } from "./student";

const LAST_TRY_MS = 2500;
const REFUSED_CARD = ["unknown_card", "card_ended", "erased", "wrong_course", "bad_signature"];

/** Put into words only when shown: a card's link is read before the language has loaded. */
export type CardProblem = () => string;

/** Whether the account dialog is open, and why a card's link did not work, if it did not. */
export const accountDialog = signal<{ problem?: CardProblem } | null>(null);

/** Resolves to what is wrong with the card, or to null once signed in. It needs no network. */
export async function signIn(typed: string): Promise<CardProblem | null> {
  const card = readCard(typed);
  if ("problem" in card) return () => t(`work.code_${card.problem}`, { count: card.count });
  const signing = await import("./signing").catch(() => null);
  if (!signing) return () => t("work.signing_missing");
  const keys = signing.keysOf(card.code);
  let next: Student;
  try {
    next = { ...keys, person: await introduce(keys) };
    await fetchDrafts(next);
  } catch (error) {
    if (REFUSED_CARD.includes(codeOf(error))) return () => explain(codeOf(error));
    const last = await get<Status>("status", keys.key, "last");
    next = { ...keys, person: last?.student ?? null };
  }
  if (student.value) await packUp(student.value);
  setStudent(next);
  return null;
}

/**
 * Signs all that is unsent first, so that it can still go out under this child's name.
 * Resolves to false, signing nobody out, if the device could not keep what is unsent.
 */
export async function signOut(leaving: Student): Promise<boolean> {
  await packUp(leaving);
  await Promise.race([sendNow(), new Promise((resolve) => setTimeout(resolve, LAST_TRY_MS))]);
  if (storageTrouble.value && (!hasStore || (await waitingFor(leaving.key)) > 0)) return false;
  setStudent(null);
  return true;
}

/** Signs in by the link in a card's QR code, and takes the code out of the address before anything else. */
export async function takeCardFromAddress(): Promise<void> {
  const link = location.hash;
  if (!link.startsWith("#card=")) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const problem = await signIn(new URLSearchParams(link.slice(1)).get("card") ?? "");
  accountDialog.value = problem ? { problem } : {};
}
