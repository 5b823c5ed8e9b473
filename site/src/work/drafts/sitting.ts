import { signal } from "@preact/signals";
import { conditionInForce } from "../../account/status";
import { addressOf, hasStore } from "../../account/store";
import { NOBODY, type Student } from "../../account/student";
import { eventsPayload, Stream } from "../log/stream";
import { sendSoon } from "../outbox/sending";
import { refreshOverview } from "../overview";
import { randomId, storageName } from "../storage/local";
import { write } from "../storage/records";
import type { OwnTest, TaskRef } from "../types";
import { type FactName, factChanges, factsOf } from "./facts";
import { draftPayload } from "./stored";
import { headChange, orderAfter, thinOut, type Version, versionChange, versionsOf } from "./versions";

/** How long one version of the history goes on taking changes. */
const VERSION_LASTS_MS = 60_000;
/** Losing this share of the program at once starts a new version, so that the old one can be got back. */
const BIG_LOSS = 0.25;

/** One owner's time with one task in one tab: it writes their versions, facts and log. */
export class Sitting {
  readonly student: Student | null;
  readonly owner: string;
  readonly stream: Stream | null;
  /** The version that the editor shows, or null while the task is untouched. */
  readonly current = signal<Version | null>(null);
  readonly facts = signal<readonly FactName[]>([]);
  /** Newer work on this task from another tab or device. */
  readonly rival = signal<Version | null>(null);
  hasSaved = false;
  private readonly task: TaskRef;
  private readonly tabs: BroadcastChannel;
  private openVersion: { id: string; since: number } | null = null;
  private highestOrder = 0;
  private signing: typeof import("../../account/signing") | null = null;

  static async begin(student: Student | null, task: TaskRef): Promise<Sitting> {
    const sitting = new Sitting(student, task);
    const [versions] = await Promise.all([versionsOf(sitting.owner, task.id), sitting.recallFacts()]);
    if (versions[0]) sitting.continueFrom(versions[0]);
    void thinOut(sitting.owner, versions);
    return sitting;
  }

  private constructor(student: Student | null, task: TaskRef) {
    this.student = student;
    this.task = task;
    this.owner = student?.key ?? NOBODY;
    this.stream = student && hasStore ? new Stream(student.key, task) : null;
    this.tabs = new BroadcastChannel([storageName, this.owner, task.id].join(" "));
    this.tabs.onmessage = ({ data }: MessageEvent<Version>) => this.meet(data);
    if (this.stream) {
      import("../../account/signing").then(
        (signing) => {
          this.signing = signing;
        },
        // Only `hurry` needs it here, and the outbox sends the same later.
        () => null,
      );
    }
  }

  async recallFacts(): Promise<void> {
    const stored = await factsOf(this.owner, this.task.id);
    this.facts.value = [...new Set([...this.facts.value, ...stored])];
  }

  continueFrom(version: Version): void {
    this.current.value = version;
    this.outrank(version);
  }

  /** Makes whatever is saved from now on newer than `version`. */
  outrank(version: Version): void {
    this.highestOrder = Math.max(this.highestOrder, version.order);
  }

  meet(version: Version): void {
    this.outrank(version);
    this.rival.value = version.program === this.current.value?.program ? null : version;
    void this.recallFacts();
  }

  /** Leaves the version as it is now in the history: the next change starts another. */
  closeVersion(): void {
    this.openVersion = null;
  }

  save(program: string, ownTests: readonly OwnTest[], label: Version["label"] = "edited"): void {
    const at = Date.now();
    const last = this.current.value;
    const before = last?.program ?? "";
    // Marked versions are kept for good, so pressing Check again must not add one each time.
    if (this.hasSaved && label !== "edited" && last?.label === label && before === program) {
      this.openVersion = { id: last.id, since: at };
    }
    const bigLoss = program.length < before.length * (1 - BIG_LOSS);
    if (!this.openVersion || bigLoss || at - this.openVersion.since > VERSION_LASTS_MS) {
      this.openVersion = { id: randomId(), since: at };
    }
    const order = orderAfter(this.highestOrder);
    const version = { id: this.openVersion.id, task: this.task.id, at, order, program, ownTests, label };
    this.continueFrom(version);
    this.hasSaved = true;
    if (label !== "edited") this.closeVersion();
    void write([versionChange(this.owner, version), headChange(this.owner, version)]);
    this.tabs.postMessage(version);
    if (!last) void refreshOverview();
    if (this.student) sendSoon();
  }

  /** Gives those of the facts that are new. */
  learn(names: readonly FactName[]): FactName[] {
    const added = names.filter((name) => !this.facts.peek().includes(name));
    if (added.length > 0) {
      this.facts.value = [...this.facts.peek(), ...added];
      void write(factChanges(this.owner, this.task.id, added)).then(refreshOverview);
    }
    return added;
  }

  log(...[type, data, program, at]: Parameters<Stream["add"]>): void {
    this.stream?.add(type, { ...data, ...conditionInForce() }, program, at);
    if (this.stream) sendSoon();
  }

  /**
   * Sends the last seconds of work as the tab closes, in case the device is wiped before it is next
   * used. The outbox keeps them too, and the store ignores what it gets twice.
   */
  hurry(): void {
    const { signing, student, stream } = this;
    if (!signing || !student || !stream) return;
    const send = (purpose: "save-draft" | "events", payload: object) =>
      navigator.sendBeacon(addressOf(purpose), signing.seal(student, purpose, payload));
    if (this.hasSaved && this.current.value)
      send("save-draft", draftPayload(this.current.value, this.facts.value));
    if (stream.recent.length > 0) send("events", eventsPayload(stream.recent));
  }

  end(): void {
    this.tabs.close();
  }
}
