// Signs a student's new drafts and events, and moves them to the outbox.

import type { Keys } from "../../account/protocol";
import { hasStore } from "../../account/store";
import { factsOf } from "../drafts/facts";
import { draftPayload, type Sent, sentChange } from "../drafts/stored";
import { headsOf, versionOf } from "../drafts/versions";
import { eventKey, eventsPayload, type LoggedEvent } from "../log/stream";
import { list, write } from "../storage/records";
import { itemChange } from "./outbox";

const MOST_EVENTS = 500;
/** Well inside the store's limit, even once every quote in the data is escaped. */
const MOST_CHARACTERS = 300_000;

/** `sent` is the time now, if this is about to be sent: it lets the store correct a wrong clock. */
export async function packUp(keys: Keys, sent?: number): Promise<void> {
  // If the signing code cannot be fetched, the work stays unpacked under its owner, for next time.
  const signing = hasStore && (await import("../../account/signing").catch(() => null));
  if (!signing) return;
  const owner = keys.key;
  const packed = await list<Sent>("packed", owner);
  for (const head of await headsOf(owner)) {
    const { task, order } = head;
    if (packed.some((draft) => draft.task === task && draft.order >= order)) continue;
    const newest = await versionOf(owner, head);
    if (!newest) continue;
    const envelope = signing.seal(keys, "save-draft", draftPayload(newest, await factsOf(owner, task)));
    const draft = { task, order: newest.order };
    await write([
      itemChange(owner, envelope, { purpose: "save-draft", draft }),
      sentChange("packed", owner, draft),
    ]);
  }
  for (const batch of batchesOf(await list<LoggedEvent>("event", owner))) {
    const envelope = signing.seal(keys, "events", { ...eventsPayload(batch), sent });
    const taken = batch.map((event) => [eventKey(owner, event), null] as const);
    await write([itemChange(owner, envelope, { purpose: "events" }), ...taken]);
  }
}

function batchesOf(events: readonly LoggedEvent[]): LoggedEvent[][] {
  const batches: LoggedEvent[][] = [];
  let characters = 0;
  for (const event of events) {
    const batch = batches.at(-1) ?? [];
    const last = batch.at(-1);
    characters += event.data.length;
    const follows = last?.stream === event.stream && last.number + 1 === event.number;
    if (follows && batch.length < MOST_EVENTS && characters < MOST_CHARACTERS) {
      batch.push(event);
    } else {
      batches.push([event]);
      characters = event.data.length;
    }
  }
  return batches;
}
