/** Where a child stands in the course, worked out from their progress on each task. */

import type { TaskSummary } from "../page";
import { progress } from "../work/overview";

export function isSolved(id: string): boolean {
  const state = progress.value[id]?.state;
  return state === "passed" || state === "practice_passed";
}

export function solvedOf(tasks: TaskSummary[]): { done: number; total: number } {
  return { done: tasks.filter(({ id }) => isSolved(id)).length, total: tasks.length };
}

/** When the task, or a rung of its ladder, was last worked on. Never is 0. */
export function lastTouched(id: string): number {
  const own = Object.entries(progress.value).filter(([other]) => other === id || other.startsWith(`${id}/`));
  return Math.max(0, ...own.map(([, { at }]) => at));
}

/** The task last worked on if it is unfinished; else the next unfinished one, going round to the start. */
export function suggestion(tasks: TaskSummary[]): TaskSummary | undefined {
  const times = tasks.map(({ id }) => lastTouched(id));
  const latest = times.indexOf(Math.max(...times));
  const awaitsGrade = (id: string) => progress.value[id]?.state === "handed_in" && !progress.value[id]?.grade;
  return [...tasks.slice(latest), ...tasks.slice(0, latest)].find(
    ({ id }) => !isSolved(id) && !awaitsGrade(id),
  );
}
