import type { TaskData } from "../page";
import type { OwnTest } from "../python/protocol";

export type { OwnTest };

/** What a draft needs to know of its task. A subtask is a task of its own, with the id `parent/sub`. */
export type TaskRef = Pick<
  TaskData,
  "id" | "version" | "title" | "kind" | "languages" | "starter" | "accepts"
>;

/** Well inside what the judge and the store take. */
export const OWN_TESTS = { most: 20, longestText: 1000 };

/** The help that a student has had on a task. It only grows. */
export interface Support {
  readonly toolbox: boolean;
  readonly subtasks: boolean;
  /** How many hints were opened. */
  readonly hints: number;
}

/** Why a whole program took the place of the one in the editor. */
export type Replacement =
  "restart" | "earlier_rung" | "file" | "history" | "signed_out_work" | "to_python" | "to_blocks";

/** What the page reports to the log. Edits, checks and hints are logged by the draft. */
export interface PageEvents {
  run: { input: string; verdict: string; cause?: string | null; block?: string | null; seed?: number };
  own_tests: { tests: readonly (OwnTest & { passed: boolean })[] };
  debug: { input: string; from: "run" | "own_test" | "practice_test" };
  mode: { mode: "support" | "full" | "python" | "blocks" };
  hand_in: { uid: string };
}

export interface PracticeVerdict {
  readonly passed: boolean;
  readonly points: number;
  readonly max_points: number;
  readonly signature?: string | null;
  readonly next?: { readonly message: string } | null;
  /** The failed test, if it was in a world. */
  readonly scene?: Record<"world" | "input" | "target" | "picture", string>;
}

export interface TaskProgress {
  /** `practice_passed` is this device's word; `passed` is the store's. */
  readonly state: "started" | "practice_passed" | "handed_in" | "passed";
  readonly graded: boolean;
  /** When it was last worked on, in milliseconds since 1970. */
  readonly at: number;
}
