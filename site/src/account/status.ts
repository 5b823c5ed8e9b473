// What the store last said about the signed-in student. It is kept, so it also shows offline.

import { signal } from "@preact/signals";
import { get, write } from "../work/storage/records";
import type { Keys, Standing, Status } from "./protocol";
import { ask } from "./store";
import { notePerson, owner } from "./student";

export const status = signal<Status | null>(null);

let asked = 0;
let answered = 0;

export async function recallStatus(): Promise<void> {
  const last = await get<Status>("status", owner.value, "last");
  status.value ??= last ?? null;
}

export async function refreshStatus(keys: Keys): Promise<void> {
  const turn = ++asked;
  const answer = await ask(keys, "status");
  // Two answers can pass each other on the way.
  if (turn < answered) return;
  answered = turn;
  status.value = answer;
  notePerson(keys, answer.student);
  await write([[["status", keys.key, "last"], answer]]);
}

export function standingOf(task: string): Standing | undefined {
  return status.value?.tasks[task];
}

/** A rung follows the rule of its task. */
export function supportAllowed(task: string): boolean {
  return standingOf(task.split("/")[0] ?? task)?.support ?? true;
}

/** Whether an experiment holds support mode on or off. Null leaves the choice to the student. */
export function assignedSupport(): boolean | null {
  const condition = status.value?.experiment?.condition ?? "as-usual";
  return condition === "as-usual" ? null : condition === "support-on";
}

/** What each event carries, so that the log shows when a condition really reached this page. */
export function conditionInForce(): { condition?: string } {
  const assigned = status.peek()?.experiment;
  return assigned ? { condition: `${assigned.experiment}/${assigned.condition}` } : {};
}
