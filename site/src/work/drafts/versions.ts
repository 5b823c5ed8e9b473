// A draft is a list of versions. Each tab writes only versions of its own, so none can overwrite another's.

import { get, list, write } from "../storage/records";
import type { OwnTest } from "../types";

export interface Version {
  readonly id: string;
  readonly task: string;
  readonly at: number;
  /** The time, or one more than any order seen before: a wrong clock cannot make new work look old. */
  readonly order: number;
  readonly program: string;
  readonly ownTests: readonly OwnTest[];
  readonly label: "edited" | "passed" | "handed_in" | "from_teacher";
}

/** Which version of a task is the newest, small enough to read for every task at once. */
export type Head = Pick<Version, "id" | "task" | "at" | "order">;

const KEPT = 60;

export function orderAfter(order: number): number {
  return Math.max(Date.now(), order + 1);
}

export function versionChange(owner: string, version: Version) {
  return [["version", owner, version.task, version.id], version] as const;
}

export function headChange(owner: string, { id, task, at, order }: Head) {
  return [["head", owner, task], { id, task, at, order }] as const;
}

/** Newest first. */
export async function versionsOf(owner: string, task: string): Promise<Version[]> {
  return (await list<Version>("version", owner, task)).sort((a, b) => b.order - a.order);
}

export function versionOf(owner: string, { task, id }: Head): Promise<Version | undefined> {
  return get("version", owner, task, id);
}

export function headsOf(owner: string): Promise<Head[]> {
  return list<Head>("head", owner);
}

/** Drops the oldest plain edits, but for the last of each day. */
export async function thinOut(owner: string, versions: readonly Version[]): Promise<void> {
  const dayOf = (version?: Version) => new Date(version?.at ?? 0).toDateString();
  const dropped = versions.filter(
    (version, index) =>
      index >= KEPT && version.label === "edited" && dayOf(version) === dayOf(versions[index - 1]),
  );
  await write(dropped.map(({ task, id }) => [["version", owner, task, id], null]));
}
