// Where the current owner's work stands on every task: what this device knows, joined with the store's word.

import { computed, signal } from "@preact/signals";
import type { HandIn } from "../account/protocol";
import { status } from "../account/status";
import { owner } from "../account/student";
import type { Fact } from "./drafts/facts";
import type { Sent } from "./drafts/stored";
import { type Head, headsOf } from "./drafts/versions";
import type { OwnHandIn } from "./outbox/outbox";
import { list } from "./storage/records";
import type { TaskProgress } from "./types";

interface OnDevice {
  readonly heads: readonly Head[];
  readonly facts: readonly Fact[];
  readonly delivered: readonly Sent[];
  readonly handIns: readonly OwnHandIn[];
}

export const onDevice = signal<OnDevice>({ heads: [], facts: [], delivered: [], handIns: [] });

export async function refreshOverview(): Promise<void> {
  const whose = owner.value;
  const [heads, facts, delivered, handIns] = await Promise.all([
    headsOf(whose),
    list<Fact>("fact", whose),
    list<Sent>("delivered", whose),
    list<OwnHandIn>("hand-in", whose),
  ]);
  if (whose !== owner.value) return;
  const found = { heads, facts, delivered, handIns };
  // This is asked after every round of sending, and a long home page is slow to draw again.
  if (JSON.stringify(found) !== JSON.stringify(onDevice.value)) onDevice.value = found;
}

/** The hand-ins made on this device or any other, newest first. Those with no `answer` have not arrived. */
const handIns = computed((): OwnHandIn[] => {
  const byUid = new Map(onDevice.value.handIns.map((own) => [own.uid, own]));
  for (const answer of status.value?.hand_ins ?? []) {
    const { uid, task, made_at }: HandIn = answer;
    byUid.set(uid, { uid, task, at: Date.parse(made_at), answer });
  }
  return [...byUid.values()].sort((a, b) => b.at - a.at);
});

function byTask<Item extends { task: string }>(items: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(item.task, [...(groups.get(item.task) ?? []), item]);
  return groups;
}

const handInsByTask = computed(() => byTask(handIns.value));

export function handInsOf(task: string): OwnHandIn[] {
  return handInsByTask.value.get(task) ?? [];
}

export const progress = computed(() => {
  const found: Record<string, TaskProgress> = Object.create(null);
  const passedPractice = onDevice.value.facts.filter(({ name }) => name === "practice_passed");
  const practised = new Set(passedPractice.map(({ task }) => task));
  for (const { task, at } of [...onDevice.value.heads, ...handIns.value]) {
    const { points = null, passed = false } = status.value?.tasks[task] ?? {};
    const handedIn = handInsOf(task).some(({ refusal }) => !refusal);
    const practice = practised.has(task) ? "practice_passed" : "started";
    found[task] = {
      state: passed ? "passed" : handedIn ? "handed_in" : practice,
      graded: points !== null,
      at: Math.max(at, found[task]?.at ?? 0),
    };
  }
  return found;
});
