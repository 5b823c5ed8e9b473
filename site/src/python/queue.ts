/**
 * Requests take turns on one worker.
 *
 * Static hosts cannot send the headers that interrupting Python needs, so a worker that is stopped,
 * crashes or outlasts the clock is replaced.
 */

import { signal } from "@preact/signals";
import type { Answer, Operations, Question } from "./protocol";
import type { Spawned } from "./spawn";

/** Limits are counted by the judge. These clocks only end what counting has missed. */
const RUN_BACKSTOP_MS = 120_000;
const START_BACKSTOP_MS = 180_000;

/** Why a request has no answer. None of these is the child's mistake. */
export class JudgeError extends Error {
  constructor(readonly reason: "stopped" | "crashed" | "unavailable") {
    super(`The judge gave no answer: ${reason}`);
  }
}

interface Job extends Question {
  resolve(json: string): void;
  reject(error: JudgeError): void;
}

export function workerQueue(spawn: () => Spawned) {
  const state = signal<"loading" | "ready" | "failed">("loading");
  const waiting: Job[] = [];
  let running: Job | undefined;
  /** A page that is busy drawing hears "ready" late, so the first request does not wait for it. */
  let sentAhead: Job | undefined;
  let current: Spawned | undefined;
  let clock: number | undefined;
  let lastId = 0;

  function discardWorker(): void {
    clearTimeout(clock);
    current?.worker?.terminate();
    current = sentAhead = undefined;
  }

  function rejectWaiting(reason: JudgeError["reason"]): void {
    for (const job of waiting.splice(0)) job.reject(new JudgeError(reason));
  }

  function fail(): void {
    discardWorker();
    state.value = "failed";
    rejectWaiting("unavailable");
  }

  async function start(spawned = spawn()): Promise<void> {
    discardWorker();
    current = spawned;
    state.value = "loading";
    clock = setTimeout(fail, START_BACKSTOP_MS);
    const started = await spawned.started;
    if (current !== spawned) return;
    if (!started || !spawned.worker) return fail();
    // The worker is busy with a request that has been stopped.
    if (sentAhead && sentAhead !== waiting[0]) return start();
    clearTimeout(clock);
    spawned.worker.onmessage = (event) => receive(event.data);
    spawned.worker.onerror = () => replace("crashed");
    state.value = "ready";
    sendNext();
  }

  function replace(reason: JudgeError["reason"]): void {
    running?.reject(new JudgeError(reason));
    running = undefined;
    void start();
  }

  function send({ id, json }: Job): void {
    current?.worker?.postMessage({ id, json } satisfies Question);
  }

  function sendNext(): void {
    if (state.peek() === "loading" && !sentAhead && waiting[0]) {
      sentAhead = waiting[0];
      send(sentAhead);
    }
    if (running || state.peek() !== "ready") return;
    running = waiting.shift();
    if (!running) return;
    if (running !== sentAhead) send(running);
    clock = setTimeout(() => replace("crashed"), RUN_BACKSTOP_MS);
  }

  function receive({ id, json }: Answer): void {
    if (id !== running?.id) return;
    if (json === null) {
      replace("crashed");
      return;
    }
    clearTimeout(clock);
    running.resolve(json);
    running = undefined;
    sendNext();
  }

  return {
    state,
    start,

    /** Waits for Python if it is still loading. Rejects only with a `JudgeError`. */
    async request<Op extends keyof Operations>(
      op: Op,
      payload: Operations[Op]["request"],
    ): Promise<Operations[Op]["response"]> {
      if (state.peek() === "failed") throw new JudgeError("unavailable");
      const answer = await new Promise<string>((resolve, reject) => {
        waiting.push({ id: ++lastId, json: JSON.stringify({ op, ...payload }), resolve, reject });
        sendNext();
      });
      return JSON.parse(answer);
    },

    /** Ends every request that has no answer yet. */
    stop(): void {
      rejectWaiting("stopped");
      if (running) replace("stopped");
    },

    retry(): void {
      if (state.peek() === "failed") void start();
    },
  };
}
