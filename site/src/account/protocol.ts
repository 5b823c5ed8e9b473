// What the store is asked and what it answers (docs/contributor/protocol.md).

import type { TaskData, TaskText } from "../page";
import type { Report } from "../python/protocol";

export interface Keys {
  readonly seed: string;
  /** The public key. Everything that this device keeps for a student is filed under it. */
  readonly key: string;
  readonly mark: string;
}

export interface Person {
  readonly id: number;
  readonly name: string;
  readonly class: string;
}

export interface HandIn {
  readonly uid: string;
  readonly task: string;
  readonly made_at: string;
  readonly state: "pending" | "graded" | "held" | "extra";
  readonly late: boolean;
  readonly passed: boolean | null;
  readonly points: number | null;
  readonly max_points: number | null;
  readonly comments: readonly { text: string; teacher: string | null; at: string }[];
}

export interface Standing {
  readonly points: number | null;
  readonly max_points: number;
  readonly passed: boolean;
  readonly attempts: number;
  readonly attempts_left: number | null;
  readonly overridden: boolean;
  readonly penalised: boolean;
  readonly support: boolean;
}

export interface AssignedTask extends Standing {
  readonly id: string;
  readonly title: string;
  readonly exam: boolean;
}

export interface Assignment {
  readonly id: number;
  readonly title: string;
  readonly opens_at: string | null;
  readonly due_at: string | null;
  readonly open: boolean;
  readonly keep: "best" | "last";
  readonly support: boolean;
  readonly tasks: readonly AssignedTask[];
}

export interface Status {
  readonly student: Person;
  readonly now: string;
  readonly time_zone: string;
  readonly tasks: Readonly<Record<string, Standing>>;
  readonly assignments: readonly Assignment[];
  readonly hand_ins: readonly HandIn[];
  readonly experiment: {
    readonly experiment: string;
    readonly condition: "support-on" | "support-off" | "as-usual";
  } | null;
}

export interface StoredDraft {
  readonly task: string;
  readonly revision: number;
  readonly made_at: string;
  readonly program: string;
  readonly extra: string | null;
}

export interface Answers {
  "sign-in": { student: Person; store_key: string };
  "hand-in": { receipt: string; hand_in: HandIn };
  report: { hand_in: HandIn; report: Report | null };
  status: Status;
  events: { stored: number };
  "save-draft": object;
  drafts: { drafts: StoredDraft[] };
  exam: { task: TaskData; texts: Record<string, Record<string, TaskText>> };
}

export type Purpose = keyof Answers;
