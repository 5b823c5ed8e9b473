/** One task as it is being worked on. Editors and panels watch these signals and know nothing of each other. */

import { batch, computed, effect, signal } from "@preact/signals";
import { say } from "../i18n";
import type { TaskData } from "../page";
import { judge } from "../python/judge";
import type { Concepts, Frame, Note, Report, Run, TestResult, Trace } from "../python/protocol";
import { failedTestOf, trialOf } from "../report/test-view";
import type { Draft } from "../work/draft";
import { handInsOf } from "../work/overview";
import type { PageEvents } from "../work/types";

export type Tab = "run" | "report" | "tests" | "python";

/** The latest thing that happened, which the status region tells. */
export type News = "none" | "busy" | "stopped" | "broken" | "run" | "check" | "tests" | "hand_in";

/** With the program, all that it takes to repeat a run. */
export interface Trial {
  input: string;
  seed: number;
  setup?: string;
  /** In a world: what it should print and draw. */
  output?: string;
  target?: string;
}

/** A test on the stage, with how the last Check left its world. */
type Staged = Trial & { picture?: string };

interface Ran extends Trial {
  program: string;
  run: Run;
  /** A run in a world is recorded, for the stage to play. */
  trace?: Trace;
}

const QUIET_MS = 350;
const LONGEST_LOGGED_SCENE = 8000;

/** For the teacher to see the mistake. Every Check is logged, so a huge drawing is left out. */
function sceneOf({ world, input, target, picture }: TestResult) {
  const small = input.length + target.length + picture.length <= LONGEST_LOGGED_SCENE;
  return world && small ? { world, input, target, picture } : undefined;
}

export class Session {
  readonly program = signal("");
  readonly tab = signal<Tab>("run");
  readonly news = signal<News>("none");
  readonly input = signal("");
  readonly ran = signal<Ran | null>(null);
  readonly checked = signal<{ program: string; report: Report; concepts?: Concepts } | null>(null);
  readonly tested = signal<{ program: string; tests: TestResult[] } | null>(null);
  readonly traced = signal<(Trial & { program: string; trace: Trace }) | null>(null);
  readonly notes = signal<Note[]>([]);
  readonly staged = signal<Staged>({ input: "", seed: 0 });
  /** Where the debugger is. */
  readonly frame = signal<Frame | null>(null);
  /** The block that the debugger or the stage has reached. */
  readonly current = signal<string | null>(null);
  /** What that block says, for a child who cannot see it lit. The editor fills this in. */
  readonly currentWords = signal("");
  /** What the block that waits for input says, if it has words of its own. The editor fills this in. */
  readonly question = signal("");
  /** A block that the child asked to be taken to. A new object each time, so asking twice works. */
  readonly sought = signal<{ block: string } | null>(null);
  private readonly failure = signal<{ program: string; note: Pick<Run, "block" | "message"> | null } | null>(
    null,
  );
  private readonly began = Date.now();
  private turn = 0;
  private lastHandIn: string | undefined;

  /** The block at fault, until the program is changed. */
  readonly fault = computed(() => {
    const { program, note } = this.failure.value ?? {};
    return note?.block && program === this.program.value
      ? { block: note.block, message: say(note, "message") }
      : null;
  });

  readonly handIn = computed(() => handInsOf(this.task.id)[0]);

  constructor(
    readonly task: TaskData,
    readonly draft: Draft,
  ) {
    this.staged.value = task.public_tests[0] ?? this.staged.value;
  }

  /** Follow the child's edits, until the function returned is called. */
  watch(): () => void {
    const stops = [
      this.draft.program.subscribe(() => this.snapshot()),
      this.handIn.subscribe((newest) => {
        if (!newest || newest.uid === this.lastHandIn) return;
        this.lastHandIn = newest.uid;
        // An old hand-in that the store mentions late must not hide what the child has just tried.
        if (newest.at > this.began || this.news.value === "none") this.show("hand_in", "report");
      }),
      effect(() => {
        if (this.traced.value?.program !== this.program.value) this.traced.value = null;
      }),
      effect(() =>
        this.whenQuiet(async (program) => (await judge.request("inspect", { program })).notes, this.notes),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** For use in an effect: once editing pauses, put what `ask` says of the program into `answer`. */
  whenQuiet<T>(ask: (program: string) => Promise<T>, answer: { value: T }): (() => void) | undefined {
    const program = this.program.value;
    if (judge.state.value !== "ready") return;
    const timer = setTimeout(async () => {
      // These are extras: if Python fails, the next Run or Check says so.
      const reply = await ask(program).catch(() => null);
      if (reply !== null && program === this.program.peek()) answer.value = reply;
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }

  run(trial: Trial = this.nextTrial()) {
    const { input, seed } = trial;
    return this.attempt<Pick<Ran, "run" | "trace">>(
      (program) =>
        this.task.world
          ? this.trace(program, trial).then((trace) => ({ run: trace.run, trace }))
          : judge.request("run", { program, input, seed }).then((run) => ({ run })),
      (program, { run, trace }) => {
        this.draft.log("run", { input, seed, verdict: run.verdict, cause: run.cause, block: run.block });
        this.staged.value = trial;
        this.ran.value = { ...trial, program, run, trace };
        if (!needsInput(run)) this.failure.value = { program, note: run };
        this.show("run", "run");
      },
    );
  }

  /** Run again with one more line of input. The seed is the same, so the run so far repeats itself. */
  async answer(line: string) {
    if (!this.ran.value) return;
    const { input, seed } = this.ran.value;
    const ended = input === "" || input.endsWith("\n") ? input : `${input}\n`;
    await this.run({ input: `${ended}${line}\n`, seed });
  }

  check() {
    const task = this.task.practice;
    return this.attempt(
      (program) => judge.request("check", { task, program, own_tests: [...this.draft.ownTests.value] }),
      (program, report) => {
        const failed = failedTestOf(report);
        if (!report.fault) this.draft.checked(program, { ...report, scene: failed && sceneOf(failed) });
        const checked = { program, report };
        this.checked.value = checked;
        this.failure.value = { program, note: report.next };
        if (failed?.world) this.stage({ ...trialOf(failed), picture: failed.picture });
        else this.staged.value = { ...this.staged.value, picture: "" };
        this.show(report.fault ? "broken" : "check", "report");
        if (!report.passed) return;
        // Concepts cost many more runs, so they follow the verdict.
        judge.request("concepts", { task, program }).then(
          (concepts) => {
            if (this.checked.value === checked) this.checked.value = { ...checked, concepts };
          },
          () => {},
        );
      },
    );
  }

  test() {
    const own = this.draft.ownTests.value;
    return this.attempt(
      (program) => judge.request("own_tests", { task: this.task.practice, program, own_tests: [...own] }),
      (program, { tests }) => {
        this.draft.log("own_tests", {
          tests: own.map((test, at) => ({ ...test, passed: !!tests[at]?.passed })),
        });
        this.tested.value = { program, tests };
        this.show("tests", "tests");
      },
    );
  }

  debug(trial: Trial, from: PageEvents["debug"]["from"]) {
    const before = this.news.value;
    return this.attempt(
      (program) => this.trace(program, trial),
      (program, trace) => {
        this.draft.log("debug", { input: trial.input, from });
        this.news.value = before === "busy" ? "none" : before;
        if (this.task.world && trial.input !== this.staged.value.input) this.stage(trial);
        this.traced.value = { ...trial, program, trace };
      },
    );
  }

  /** Put a test on the stage, as it is before any run. */
  stage(test: Staged): void {
    batch(() => {
      this.staged.value = test;
      this.ran.value = this.traced.value = null;
      if (this.news.value !== "run") return;
      this.news.value = "none";
      this.failure.value = null;
    });
  }

  seek(block: string): void {
    this.sought.value = { block };
  }

  light(block: string | null): void {
    this.current.value = block;
  }

  stopDebugging(): void {
    this.traced.value = null;
  }

  stop(): void {
    this.turn += 1;
    this.news.value = "stopped";
    judge.stop();
  }

  /** A verdict that came after this would save the program as it was, over any newer one. */
  close(): void {
    this.turn += 1;
    this.draft.close();
  }

  private nextTrial(): Trial {
    const fresh = { input: this.input.value, seed: Math.floor(Math.random() * 2 ** 31) };
    return this.task.world ? this.staged.value : fresh;
  }

  private trace(program: string, { input, seed, setup, output, target }: Trial) {
    const goal = this.task.world && { task: this.task.practice, output, target };
    return judge.request("trace", { program, input, seed, setup, ...goal });
  }

  private snapshot(): string {
    this.program.value = this.draft.text();
    return this.program.peek();
  }

  private show(news: News, tab: Tab): void {
    this.news.value = news;
    this.tab.value = tab;
  }

  /** Only the last thing asked for is shown, however the answers arrive. */
  private async attempt<T>(ask: (program: string) => Promise<T>, use: (program: string, reply: T) => void) {
    const turn = ++this.turn;
    const program = this.snapshot();
    this.news.value = "busy";
    this.failure.value = null;
    this.traced.value = null;
    try {
      const reply = await ask(program);
      if (turn === this.turn) use(program, reply);
    } catch (error) {
      if (turn !== this.turn) return;
      console.error(error);
      this.news.value = "broken";
    }
  }
}

/** In a world the test gives all the input, so asking for more is a mistake like any other. */
export function needsInput(run: Run): boolean {
  return run.cause === "run.no_input" && !run.world;
}
