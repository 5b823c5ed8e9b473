/** Where a child stands in the course, worked out from their progress on each task. */

import { computed } from "@preact/signals";
import type { TaskSummary } from "../page";
import { progress } from "../work/overview";

export function isSolved(id: string): boolean {
  const state = progress.value[id]?.state;
  return state === "passed" || state === "practice_passed";
}

export function solvedOf(tasks: TaskSummary[]): { done: number; total: number } {
  return { done: tasks.filter(({ id }) => isSolved(id)).length, total: tasks.length };
}

const touched = computed(() => {
  const times = new Map<string, number>();
  for (const [id, { at }] of Object.entries(progress.value)) {
    const [whole = id] = id.split("/");
    times.set(whole, Math.max(at, times.get(whole) ?? 0));
  }
  return times;
});

/** When the task, or a rung of its ladder, was last worked on. Never is 0. */
export function lastTouched(id: string): number {
  return touched.value.get(id) ?? 0;
}

/** The task last worked on if it is unfinished; else the next unfinished one, going round to the start. */
export function suggestion(tasks: TaskSummary[]): TaskSummary | undefined {
  const times = tasks.map(({ id }) => lastTouched(id));
  const latest = times.indexOf(Math.max(...times));
  const awaitsGrade = (id: string) =>
    progress.value[id]?.state === "handed_in" && !progress.value[id]?.graded;
  return [...tasks.slice(latest), ...tasks.slice(0, latest)].find(
    ({ id }) => !isSolved(id) && !awaitsGrade(id),
  );
}
