import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { WorkspaceSvg } from "blockly/core";
import { NOBODY, student } from "../account/student";
import { namesOf, supportOf } from "./drafts/facts";
import { moveWork } from "./drafts/moving";
import { decline, signedOutWork } from "./drafts/signed-out";
import { Sitting } from "./drafts/sitting";
import { fetchDrafts } from "./drafts/stored";
import type { Version } from "./drafts/versions";
import { type Editor, EditorBinding, type EditorOwner } from "./editor/binding";
import { type Operation, operation } from "./editor/operations";
import { editBetween } from "./log/edits";
import { writeJournal } from "./storage/records";
import {
  OWN_TESTS,
  type OwnTest,
  type PageEvents,
  type PracticeVerdict,
  type Replacement,
  type Support,
  type TaskRef,
} from "./types";

export async function openDraft(task: TaskRef): Promise<Draft> {
  return new Draft(task, await Sitting.begin(student.peek(), task));
}

/** One task's work in the editor. It follows whoever is signed in. */
export class Draft {
  readonly task: TaskRef;
  readonly sitting: Signal<Sitting>;
  /** The program as text: the starter until it is changed, or null for an empty start. */
  readonly program = signal<string | null>(null);
  readonly ownTests = signal<readonly OwnTest[]>([]);
  readonly support = computed(() => supportOf(this.sitting.value.facts.value));
  /** Work made on this task while nobody was signed in, which the student may claim. */
  readonly unclaimed = signal<Version | null>(null);
  /** The saved program has blocks that this editor lacks. It stays in the history. */
  readonly unreadable = signal(false);
  lastCheck: { program: string; passed: boolean } | null = null;
  private editor: Editor | null = null;
  private readonly listening = new AbortController();

  constructor(task: TaskRef, sitting: Sitting) {
    this.task = task;
    this.sitting = signal(sitting);
    this.show("open");
    void this.lookElsewhere(sitting);
    const { signal: closed } = this.listening;
    closed.onabort = effect(() => {
      if (student.value && !this.sitting.peek().student) untracked(() => void this.signedIn());
    });
    addEventListener("pagehide", () => this.leave(), { signal: closed });
    const lookAgain = () => void this.lookElsewhere(this.sitting.value);
    addEventListener("online", lookAgain, { signal: closed });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.leave() : lookAgain()), {
      signal: closed,
    });
  }

  /** Loads the program into the editor, then saves, logs and marks every change until `close`. */
  attach(workspace: WorkspaceSvg): void {
    this.bind((owner) => new EditorBinding(workspace, owner, this.task.kind === "parsons"));
  }

  /** The same for any editor. */
  bind(make: (owner: EditorOwner) => Editor): Editor {
    this.editor?.detach();
    const editor = make({
      mark: () => this.sitting.peek().student?.mark ?? null,
      changed: (...change) => untracked(() => this.changed(...change)),
    });
    this.editor = editor;
    untracked(() => this.show("open"));
    return editor;
  }

  /** The editor's program at this instant. Run and check this text, so that the log agrees. */
  text(): string {
    this.editor?.report(true);
    return this.program.peek() ?? "{}";
  }

  /** Swaps the whole program. Undo reverts it, and the old one stays in the history. */
  replace(program: string | null, why: Replacement): void {
    this.text();
    this.sitting.peek().closeVersion();
    this.dropEditorUnlessItShows(program);
    if (this.editor) this.editor.replace(program, why);
    else this.changed(program ?? "{}", [operation("replace", { why })], true);
  }

  restore({ program, ownTests }: Pick<Version, "program" | "ownTests">, why: Replacement): void {
    this.replace(program, why);
    const listed = this.ownTests.peek().map((test) => JSON.stringify(test));
    const added = ownTests.filter((test) => !listed.includes(JSON.stringify(test)));
    // Those that make way stay with the version that was replaced.
    this.setOwnTests([...this.ownTests.peek(), ...added].slice(-OWN_TESTS.most));
  }

  setOwnTests(tests: readonly OwnTest[]): void {
    this.ownTests.value = tests;
    this.save();
  }

  useSupport(used: Partial<Support>): void {
    const added = this.sitting.peek().learn(namesOf(used));
    for (const name of added.filter((fact) => fact.startsWith("hint:"))) {
      this.record("hint", { number: Number(name.slice("hint:".length)) });
    }
    if (added.length > 0) this.save();
  }

  /** Records the practice verdict of `program`, for the log, the home page and a later hand-in. */
  checked(program: string, { passed, points, max_points, signature, next, scene }: PracticeVerdict): void {
    this.lastCheck = { program, passed };
    const now = this.text();
    // A child can edit while Python is still starting, so what was checked may be gone from the editor.
    const checked = program === now ? undefined : editBetween(now, program);
    this.record("check", { passed, points, max_points, signature, advice: next?.message, scene, checked });
    if (!passed) return;
    this.sitting.peek().learn(["practice_passed"]);
    this.save(checked ? "edited" : "passed");
  }

  log<Type extends keyof PageEvents>(type: Type, data: PageEvents[Type]): void {
    this.record(type, data);
  }

  save(label?: Version["label"]): void {
    untracked(() => this.sitting.value.save(this.text(), this.ownTests.value, label));
  }

  async answerClaim(mine: boolean): Promise<void> {
    const [{ owner }, version] = [this.sitting.peek(), this.unclaimed.peek()];
    if (!version) return;
    if (mine) {
      await moveWork(NOBODY, owner, this.task.id);
      await this.sitting.peek().recallFacts();
      this.sitting.peek().outrank(version);
      this.restore(version, "signed_out_work");
    } else {
      await decline(owner, version);
    }
    this.unclaimed.value = null;
  }

  close(): void {
    this.record("close", {});
    this.listening.abort();
    this.editor?.detach();
    this.editor = null;
    this.sitting.peek().end();
  }

  private record(type: string, data: object): void {
    this.sitting.peek().log(type, data, this.text());
  }

  private changed(program: string, operations: readonly Operation[], byStudent: boolean): void {
    const sitting = this.sitting.value;
    // The operations of one burst happen together, so only the last has a program of its own.
    for (const done of operations) {
      sitting.log(done.type, done.data, done === operations.at(-1) ? program : undefined, done.at);
    }
    if (program === this.program.value) return;
    if (operations.length === 0) sitting.log("sync", {}, program);
    this.program.value = program;
    if (byStudent || operations.length > 0 || sitting.hasSaved) sitting.save(program, this.ownTests.value);
  }

  /** The page then brings up the editor for the program's language. */
  private dropEditorUnlessItShows(program: string | null): void {
    if (!this.editor || this.editor.canShow(program)) return;
    this.editor.detach();
    this.editor = null;
  }

  private show(event: "open" | "sync"): void {
    const sitting = this.sitting.value;
    const { program = this.task.starter, ownTests = [] } = sitting.current.value ?? {};
    this.ownTests.value = ownTests;
    this.unreadable.value = false;
    this.dropEditorUnlessItShows(program);
    if (!this.editor) {
      this.program.value = program;
      return;
    }
    try {
      this.program.value = this.editor.show(program);
    } catch {
      this.unreadable.value = true;
      this.program.value = this.editor.show(null);
    }
    sitting.log(
      event,
      event === "open" ? { format: 1, zone: -new Date().getTimezoneOffset() } : {},
      this.program.value,
    );
  }

  private async signedIn(): Promise<void> {
    this.text();
    const sitting = await Sitting.begin(student.value, this.task);
    const unclaimed = await signedOutWork(sitting.owner, this.task.id);
    if (this.listening.signal.aborted) return sitting.end();
    this.sitting.value.end();
    batch(() => {
      this.unclaimed.value = unclaimed;
      this.sitting.value = sitting;
      this.show("open");
    });
    await this.lookElsewhere(sitting);
  }

  /** Looks for work on this task that was made signed out or on another device. */
  private async lookElsewhere(sitting: Sitting): Promise<void> {
    if (!sitting.student) return;
    const openedAt = sitting.current.value?.order ?? 0;
    this.unclaimed.value = await signedOutWork(sitting.owner, this.task.id);
    const newest = (await fetchDrafts(sitting.student, this.task.id)).at(-1);
    await sitting.recallFacts();
    if (!newest || newest.order <= openedAt || this.listening.signal.aborted) return;
    this.text();
    if (sitting.hasSaved) return sitting.meet(newest);
    sitting.continueFrom(newest);
    this.show("sync");
  }

  private leave(): void {
    this.text();
    writeJournal();
    this.sitting.peek().hurry();
  }
}
