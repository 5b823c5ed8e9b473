/** The task that is open. Every change goes to the server's draft at once, so a closed tab loses nothing. */

import { batch, signal } from "@preact/signals";
import { put, toDos, WHOLE, wholeOf } from "./rungs";
import { call, NoAnswer, type Refusal } from "./server";
import type { Answers, Findings, Parts, Rung, TaskDocument } from "./types";

const RETRY_MS = 3000;
const QUIET_MS = 900;

export class Editing {
  readonly document;
  readonly parts: Parts;
  /** Whether the draft differs from the course's files. */
  readonly changed;
  readonly unsent = signal(false);
  readonly unkept = signal<Refusal | null>(null);
  readonly findings = signal<Findings | null>(null);
  readonly checking = signal(false);
  readonly step = signal("statement");
  readonly rungName = signal(WHOLE);
  private revision: string;
  /** The server may have taken it, and would then refuse any other document under the old revision. */
  private unanswered: TaskDocument | null = null;
  private sending: Promise<void> | null = null;
  private proving: Promise<void> | null = null;
  private proved: TaskDocument | null = null;
  private timer = 0;

  constructor(
    readonly name: string,
    opened: Answers["open"],
  ) {
    this.document = signal(opened.document);
    this.changed = signal(opened.changed);
    this.parts = opened.parts;
    this.revision = opened.revision;
    void this.prove();
  }

  get isNew(): boolean {
    return this.name.startsWith("new~");
  }

  get rung(): Rung {
    return this.document.value.rungs[this.rungName.value] ?? wholeOf(this.document.value);
  }

  go(step: string, rung = this.rungName.peek()): void {
    batch(() => {
      this.step.value = step;
      this.rungName.value = rung in this.document.peek().rungs ? rung : WHOLE;
    });
    history.replaceState(null, "", `#${step}/${this.rungName.peek()}`);
  }

  changeTask(change: (document: TaskDocument) => void): void {
    const next = structuredClone(this.document.peek());
    change(next);
    if (JSON.stringify(next) === JSON.stringify(this.document.peek())) return;
    batch(() => {
      this.document.value = next;
      this.unsent.value = true;
      this.checking.value = true;
    });
    void this.kept();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.prove(), QUIET_MS);
  }

  change(change: (rung: Rung) => void, name = this.rungName.peek()): void {
    this.changeTask(({ rungs }) => rungs[name] && change(rungs[name]));
  }

  set(field: string, value: unknown): void {
    this.change((rung) => put(rung.fields, field, value));
  }

  /** Settles once the server has every change, or has failed to take one. */
  kept(): Promise<void> {
    this.sending ??= this.send().finally(() => {
      this.sending = null;
    });
    return this.sending;
  }

  async ask<Name extends keyof Answers>(name: Name, body: object = {}): Promise<Answers[Name]> {
    await this.kept();
    if (this.unkept.peek()) throw this.unkept.peek();
    return call(name, { draft: this.name, ...body });
  }

  async save(asNew: boolean): Promise<string> {
    // Labels that follow the solution must have caught up with it.
    if (Object.values(this.document.peek().rungs).some((rung) => rung.follows_solution)) await this.prove();
    await this.kept();
    return (await this.ask("save", { revision: this.revision, as_new: asNew })).task;
  }

  private async send(): Promise<void> {
    try {
      while (this.unsent.peek()) {
        this.unanswered ??= this.document.peek();
        const document = this.unanswered;
        const standing = await call("keep", { draft: this.name, revision: this.revision, document });
        this.unanswered = null;
        this.revision = standing.revision;
        batch(() => {
          this.changed.value = standing.changed;
          this.unkept.value = null;
          this.unsent.value = document !== this.document.peek();
        });
      }
    } catch (refusal) {
      this.unkept.value = refusal as Refusal;
      if (!(refusal instanceof NoAnswer)) this.unanswered = null;
      if (!(refusal as Refusal).trouble)
        setTimeout(() => void this.kept().then(() => this.prove()), RETRY_MS);
    }
  }

  /** One proof at a time, and another after it if the task has changed meanwhile. */
  private prove(): Promise<void> {
    this.proving ??= this.proveNewest().finally(() => {
      this.proving = null;
    });
    return this.proving;
  }

  private async proveNewest(): Promise<void> {
    this.checking.value = true;
    while (this.proved !== this.document.peek()) {
      const document = this.document.peek();
      const ready = Object.values(document.rungs).every((rung) => toDos(rung).every(({ done }) => done));
      const refused = ({ faults }: Refusal) => ({ faults, warnings: [], mutants: {}, labels: {} });
      const findings = ready ? await this.ask("findings").catch(refused) : null;
      if (this.unkept.peek()) break;
      this.proved = document;
      if (findings && document === this.document.peek()) this.follow(findings);
      if (document === this.document.peek()) this.findings.value = findings;
    }
    this.checking.value = false;
  }

  private follow({ labels }: Findings): void {
    this.changeTask(({ rungs }) => {
      for (const [name, rung] of Object.entries(rungs)) {
        if (rung.follows_solution) Object.assign(rung.fields, labels[name]);
      }
    });
  }
}
