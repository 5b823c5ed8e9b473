// Everything that this device keeps, as records under keys such as ["version", student, task, id].
// A write is held in memory until the database has it, so a page works on with no storage at all.

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { local, randomId, storageName } from "./local";

type Key = readonly string[];
type Stored = { order?: number } | null;

const FORMAT = 1;
const TABLE = "records";
const JOURNAL = "journal:";
const SEPARATOR = "\n";

/** Why the last write failed, or null while writes succeed. */
export const storageTrouble = signal<"full" | "forbidden" | null>(null);

/** Writes that the database does not have yet. A null value is a deletion. */
const unwritten = new Map<string, { value: Stored; underWay: boolean }>();
const ownJournal = JOURNAL + randomId();
let database: IDBPDatabase | null = null;
let opening: Promise<void> | undefined;

function open(): Promise<void> {
  opening ??= connect().then(replayJournals);
  return opening;
}

async function connect(): Promise<void> {
  try {
    database = await openDB(storageName, FORMAT, {
      upgrade: (created) => created.createObjectStore(TABLE),
      blocking: disconnect,
      terminated: disconnect,
    });
  } catch (error) {
    noteTrouble(error);
  }
}

function disconnect(): void {
  database?.close();
  database = null;
  opening = undefined;
}

function noteTrouble(error: unknown): void {
  storageTrouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "forbidden";
}

/** Takes over what closed tabs had no time to write. */
async function replayJournals(): Promise<void> {
  const names = local.names().filter((name) => name.startsWith(JOURNAL) && name !== ownJournal);
  const entries = names.flatMap((name) => local.get<[string, Stored][]>(name) ?? []);
  await Promise.all(entries.map((entry) => replay(...entry)));
  if ((await flush()) || writeJournal()) names.forEach(local.remove);
}

/** Another tab may have gone on since the journal was written, so a record's `order` never goes back. */
async function replay(key: string, value: Stored): Promise<void> {
  const stored: Stored = value?.order ? await database?.get(TABLE, key).catch(noteTrouble) : null;
  const held = unwritten.get(key);
  const known = held?.value ?? stored;
  if (value?.order ? value.order > (known?.order ?? 0) : !held)
    unwritten.set(key, { value, underWay: false });
}

/** A closing tab may drop a database write, but `localStorage` is written at once. */
export function writeJournal(): boolean {
  const entries = [...unwritten].map(([key, { value }]) => [key, value]);
  return entries.length === 0 || local.set(ownJournal, entries) !== null;
}

async function flush(): Promise<boolean> {
  if (!database) return false;
  const entries = [...unwritten].filter(([, entry]) => !entry.underWay);
  if (entries.length === 0) return true;
  try {
    const transaction = database.transaction(TABLE, "readwrite");
    const requests = entries.map(async ([key, entry]) => {
      entry.underWay = true;
      await (entry.value ? transaction.store.put(entry.value, key) : transaction.store.delete(key));
    });
    await Promise.all([...requests, transaction.done]);
    for (const [key, entry] of entries) if (unwritten.get(key) === entry) unwritten.delete(key);
    if (unwritten.size === 0) {
      storageTrouble.value = null;
      local.remove(ownJournal);
    }
    return true;
  } catch (error) {
    for (const [, entry] of entries) entry.underWay = false;
    noteTrouble(error);
    // A browser may drop the connection without a word, so the next use makes a new one.
    if (storageTrouble.value !== "full") opening = undefined;
    return false;
  }
}

/** Puts and deletes (null) records, all or none. Resolves to whether the device now holds them. */
export async function write(changes: readonly (readonly [Key, object | null])[]): Promise<boolean> {
  for (const [key, value] of changes) unwritten.set(key.join(SEPARATOR), { value, underWay: false });
  if (!database || !opening) await open();
  return flush();
}

export async function get<Value>(...key: Key): Promise<Value | undefined> {
  const whole = key.join(SEPARATOR);
  return (await between<Value>(whole, whole))[0];
}

/** The records whose keys begin with `prefix`, in the order of their keys. */
export function list<Value>(...prefix: Key): Promise<Value[]> {
  const start = prefix.join(SEPARATOR) + SEPARATOR;
  return between(start, `${start}\uffff`);
}

async function between<Value>(first: string, last: string): Promise<Value[]> {
  await open();
  // A write that ends during the read would be in neither place if memory were looked at only afterwards.
  const heldBefore = [...unwritten];
  const found = await read(first, last);
  for (const [key, { value }] of [...heldBefore, ...unwritten]) {
    if (first <= key && key <= last) found.set(key, value);
  }
  return [...found.keys()].sort().flatMap((key) => found.get(key) ?? []) as Value[];
}

async function read(first: string, last: string): Promise<Map<string, object | null>> {
  if (!database) return new Map();
  try {
    const range = IDBKeyRange.bound(first, last);
    const { store } = database.transaction(TABLE);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  } catch (error) {
    noteTrouble(error);
    return new Map();
  }
}

/** Deletes every record that has one of `owners` as the second part of its key. */
export async function eraseUnder(owners: readonly string[]): Promise<void> {
  await open();
  const stored = (await database?.getAllKeys(TABLE)) ?? [];
  const keys = [...stored, ...unwritten.keys()].map((key) => String(key).split(SEPARATOR));
  await write(keys.filter((key) => owners.includes(key[1] ?? "")).map((key) => [key, null]));
}
