// When to talk to the store: soon after a change, now and then for news, and ever less often while it fails.

import { computed, signal } from "@preact/signals";
import { introduce } from "../../account/introduction";
import { refreshStatus, status } from "../../account/status";
import { codeOf, hasStore, StoreProblem } from "../../account/store";
import { owner, student } from "../../account/student";
import { refreshOverview } from "../overview";
import { deliverAll, forget } from "./delivery";
import { type OwnHandIn, waitingFor } from "./outbox";
import { packUp } from "./packing";

const AFTER_CHANGE_MS = 2500;
const FOR_NEWS_MS = 20_000;
const LONGEST_WAIT_MS = 60_000;

/** Why the signed-in student's work is not getting through, or null. */
export const sendingProblem = signal<string | null>(null);

/** Waiting will not help: the child needs another card. */
export const cardProblem = computed(() =>
  ["unknown_card", "card_ended"].find((code) => code === sendingProblem.value),
);

/** Why a hand-in has not arrived, or null if it has or is simply on its way. */
export function holdUpOf({ answer, refusal }: OwnHandIn): string | null {
  return answer ? null : (refusal ?? (hasStore ? sendingProblem.value : "no_store"));
}

let failures = 0;
let newsDueAt = 0;
let planned: { at: number; timer: ReturnType<typeof setTimeout> } | null = null;
let running = Promise.resolve();
let queuedRound: Promise<void> | null = null;

function plan(delay: number): void {
  const at = Date.now() + delay;
  if (planned && planned.at <= at) return;
  clearTimeout(planned?.timer);
  const timer = setTimeout(() => {
    planned = null;
    void queueRound();
  }, delay);
  planned = { at, timer };
}

export function sendSoon(): void {
  if (failures === 0) plan(AFTER_CHANGE_MS);
}

/** Sends what waits and asks for news, whatever failed before. */
export function sendNow(): Promise<void> {
  newsDueAt = 0;
  return queueRound();
}

function queueRound(): Promise<void> {
  queuedRound ??= running.then(() => {
    queuedRound = null;
    return round();
  });
  running = queuedRound;
  return running;
}

async function round(): Promise<void> {
  if (!hasStore) return;
  let othersWait = false;
  try {
    othersWait = await exchange();
    failures = 0;
    sendingProblem.value = null;
  } catch (error) {
    failures++;
    sendingProblem.value = codeOf(error);
    if (codeOf(error) === "erased") await forget(owner.value);
  }
  await refreshOverview();
  // The random part keeps a whole class from coming back in the same instant.
  if (failures > 0) plan(Math.min(1000 * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
  else if (student.value) plan(Math.max(newsDueAt - Date.now(), 500));
  else if (othersWait) plan(LONGEST_WAIT_MS);
}

/** Resolves to whether items of other students are left. */
async function exchange(): Promise<boolean> {
  const signedIn = student.value;
  // A card first used offline has not met the store. If it is refused, the rest of the round says so.
  if (signedIn && !signedIn.person) await introduce(signedIn).catch(() => null);
  let problems = await deliverAll();
  if (!signedIn) return problems.size > 0;
  // Packing waits for an empty outbox, so days offline make a few full batches, not thousands of small ones.
  if (!problems.has(signedIn.key))
    await packUp(signedIn, navigator.onLine && failures === 0 ? Date.now() : undefined);
  if (!problems.has(signedIn.key) && (await waitingFor(signedIn.key)) > 0) problems = await deliverAll();
  const problem = problems.get(signedIn.key);
  if (problem) throw new StoreProblem(problem);
  if (Date.now() >= newsDueAt || sendingProblem.value) {
    newsDueAt = Date.now() + FOR_NEWS_MS;
    if (!document.hidden || !status.value) await refreshStatus(signedIn);
  }
  return problems.size > 0;
}
