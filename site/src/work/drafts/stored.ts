// Drafts as the store keeps them, so that a student gets their work back on any device.

import type { Keys, StoredDraft } from "../../account/protocol";
import { ask } from "../../account/store";
import { local, randomId } from "../storage/local";
import { write } from "../storage/records";
import type { OwnTest } from "../types";
import { type FactName, factChanges } from "./facts";
import { headChange, headsOf, type Version, versionChange, versionOf } from "./versions";

/** How far a task's draft has got on its way to the store, as the order of its version. */
export interface Sent {
  readonly task: string;
  readonly order: number;
}

interface Extra {
  format: 1;
  id: string;
  own_tests: readonly OwnTest[];
  facts: readonly FactName[];
}

let slot: string | undefined;

export function sentChange(stage: "packed" | "delivered", owner: string, { task, order }: Sent) {
  return [[stage, owner, task], { task, order }] as const;
}

export function draftPayload(version: Version, facts: readonly FactName[]) {
  if (!slot) {
    slot = local.get<string>("device") ?? randomId();
    local.set("device", slot);
  }
  const { id, task, order, at, program, ownTests } = version;
  const extra: Extra = { format: 1, id, own_tests: ownTests, facts };
  return { task, slot, revision: order, at, program, extra: JSON.stringify(extra) };
}

/** Adds the store's drafts of one task, or the newest of every task, to the history. Gives those that are new, oldest first. */
export async function fetchDrafts(keys: Keys, task?: string): Promise<Version[]> {
  // The store's drafts are a convenience: when it cannot be reached, work goes on with what is here.
  const answer = await ask(keys, "drafts", { task }).catch(() => null);
  // Oldest first, so that the newest has the last word on a record that two of them write.
  const drafts = (answer?.drafts ?? []).map(unpacked).sort((a, b) => a.version.order - b.version.order);
  const owner = keys.key;
  const here = await Promise.all(drafts.map(({ version }) => versionOf(owner, version)));
  const added = drafts.filter(({ version }, at) => version.order > (here[at]?.order ?? 0));
  const heads = new Map((await headsOf(owner)).map(({ task, order }) => [task, order]));
  const asNewest = (version: Version) => [
    headChange(owner, version),
    sentChange("packed", owner, version),
    sentChange("delivered", owner, version),
  ];
  await write(
    added.flatMap(({ version, facts }) => [
      versionChange(owner, version),
      ...factChanges(owner, version.task, facts),
      ...(version.order > (heads.get(version.task) ?? 0) ? asNewest(version) : []),
    ]),
  );
  return added.map(({ version }) => version);
}

function unpacked({ task, revision: order, made_at, program, extra }: StoredDraft) {
  const { id = `stored-${order}`, own_tests = [], facts = [] }: Partial<Extra> = JSON.parse(extra || "{}");
  const at = Date.parse(made_at);
  const version: Version = { id, task, at, order, program, ownTests: own_tests, label: "from_teacher" };
  return { version, facts };
}
