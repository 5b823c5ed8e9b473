/** What the site compiler tells each page about its course and task. */

import type { WorldName } from "./worlds/types";

export type TaskKind = "scratch" | "starter" | "fix" | "parsons";

export interface Example {
  input: string;
  output: string;
  /** The drawing that is wanted, if any. */
  target: string;
}

/** The part of a task that is translated. Statement and hints are HTML made safe by the compiler. */
export interface TaskText {
  title: string;
  statement: string;
  hints: string[];
  /** Translations of the author's advice, by its original words. */
  advice: Record<string, string>;
}

export interface TaskData extends TaskText {
  id: string;
  version: string;
  level: number;
  kind: TaskKind;
  concepts: string[];
  practices: string[];
  examples: Example[];
  world: WorldName | null;
  /** In a world: the examples and practice tests, for the stage. */
  public_tests: (Example & { seed: number })[];
  /** Whether to offer "My tests". A world has its stage for that, unless a check asks for them. */
  own_tests: boolean;
  starter: string | null;
  support_blocks: string[];
  /** The languages that it may be solved in. */
  accepts: string[];
  block_limit: number | null;
  /** JSON text that only the judge reads. */
  practice: string;
  subtasks: TaskData[];
  languages: string[];
}

export interface TaskSummary {
  id: string;
  title: string;
  level: number;
  kind: TaskKind;
  concepts: string[];
  world: WorldName | null;
  /** How many rungs its ladder has. */
  subtasks: number;
}

export interface Unit {
  id: string;
  title: string;
  /** The lesson page's address, from the site's root. */
  lesson?: string | null;
  tasks: TaskSummary[];
}

export interface Course {
  id: string;
  title: string;
  languages: string[];
  store: string | null;
  version: string;
}

export interface PageData {
  root: string;
  course: Course;
  task?: TaskData;
  /** The task that follows, or the lesson of the unit that does. */
  next?: { folder: "tasks" | "units"; id: string; title: string } | null;
  units?: Unit[];
  lesson?: { languages: string[] };
}

export const page: PageData = JSON.parse(document.getElementById("page-data")?.textContent ?? "");

/** The full address of a path that starts at the site's root, wherever the site is hosted. */
export function siteUrl(path: string): string {
  return new URL(path, new URL(page.root, location.href)).href;
}

export function taskUrl(id: string): string {
  return siteUrl(`tasks/${encodeURIComponent(id)}/`);
}

export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.json();
}
