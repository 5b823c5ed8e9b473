/** What the studio's server holds and answers. */

import type { TaskKind } from "../page";
import type { WorldName } from "../worlds/types";

export type Values = Record<string, unknown>;

export interface Test {
  input?: string;
  output?: string;
  seed?: number;
}

export const TEST_LISTS = ["examples", "practice_tests", "hidden_tests"] as const;
export type TestList = (typeof TEST_LISTS)[number];

/** task.yml. Whatever else it holds is carried along. */
export interface Fields extends Values, Partial<Record<TestList, Test[]>> {
  level?: number;
  concepts?: string[];
  kind?: TaskKind;
  world?: WorldName;
  checks?: Values[];
  wrong?: Record<string, { advice?: string; fails?: string[] }>;
  support_blocks?: string[];
  subtasks?: string[];
  max_steps?: number;
}

export interface Words {
  title: string;
  body: string;
  hints: string[];
  advice: Record<string, string>;
}

/** The task, or one of its subtasks. Words and programs are by the names of their files. */
export interface Rung {
  fields: Fields;
  words: Record<string, Words>;
  programs: Record<string, string>;
  locked: string[];
  follows_solution: boolean;
}

export interface TaskDocument {
  rungs: Record<string, Rung>;
  unit: string | null;
  new_unit: string;
}

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  format?: string;
  minimum?: number;
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

export interface Unit {
  id: string;
  title: string;
}

export interface Parts {
  task: Schema;
  kinds: Record<string, Schema>;
  shared: Record<string, Values>;
  /** The category of each type of block. */
  blocks: Record<string, string>;
  units: Unit[];
}

export interface Flaw {
  cause: string;
  file: string | null;
  proof?: string;
}

export interface Findings {
  faults: Flaw[];
  warnings: Flaw[];
  mutants: Record<string, { tried: number; survivors: { change: string; source: string | null }[] }>;
  labels: Record<string, { concepts: string[]; level: number }>;
}

export interface Run {
  output: string;
  problem: string;
  picture: string;
}

export interface Module {
  check: Values;
  programs: Record<string, string>;
}

interface Standing {
  revision: string;
  changed: boolean;
}

export interface Answers {
  tasks: {
    tasks: { id: string; title: string; unit: string | null }[];
    units: Unit[];
    drafts: { name: string; title: string }[];
    deleted: { id: string; title: string }[];
  };
  delete: Answers["tasks"];
  "put-back": Answers["tasks"];
  export: { data: string };
  import: { summary: string; tasks: string[]; notes: string[]; taken: boolean };
  start: { draft: string };
  open: Standing & { document: TaskDocument; parts: Parts };
  keep: Standing;
  discard: object;
  save: { task: string };
  picture: { name: string };
  preview: { html: string };
  outputs: { runs: Run[] };
  findings: Findings;
  "edge-cases": { cases: { input: string; output: string; kills: string[] }[] };
  copy: object;
  paste: Module;
}
