/** Moves the stage through a run that is already over and judged, so no speed can change a result. */

import { type Signal, signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { recall, remember } from "../preference";
import { FIRST_FRAMES, type Trace } from "../python/protocol";
import type { Session } from "../task/session";

/** Milliseconds for one action, and the most for a whole run, since a circle takes 720 actions. */
export const SPEEDS = {
  slowest: { action: 1200, run: Number.POSITIVE_INFINITY },
  slow: { action: 650, run: 60_000 },
  medium: { action: 320, run: 15_000 },
  fast: { action: 110, run: 5000 },
  fastest: { action: 20, run: 800 },
};
type Speed = keyof typeof SPEEDS;

const STEP_MS = 220;
const remembered = recall("speed") ?? "";
export const speed = signal(remembered in SPEEDS ? (remembered as Speed) : "medium");

export function chooseSpeed(name: Speed): void {
  speed.value = name;
  remember("speed", name);
}

/** A run plays once, and not again when the debugger closes or an edit is undone. */
const played = new WeakSet<Trace>();

const mustBeStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Goes by the clock, so a slow device skips frames. Returns the function that stops it. */
function glide(at: Signal<number>, to: number, msPerAction: () => number): () => void {
  let then = performance.now();
  let request = 0;
  function move() {
    const now = performance.now();
    const [left, reach] = [to - at.peek(), (now - then) / msPerAction()];
    then = now;
    at.value = Math.abs(left) <= reach ? to : at.peek() + Math.sign(left) * reach;
    if (at.peek() !== to) request = requestAnimationFrame(move);
  }
  if (mustBeStill()) at.value = to;
  else request = requestAnimationFrame(move);
  return () => cancelAnimationFrame(request);
}

/** The block that does an action, unless the judge left that part of a long run out. */
function blockOf({ frames, skipped }: Trace, action: number): string | null {
  const index = frames.findLastIndex(({ actions }) => actions <= action);
  return skipped && index === FIRST_FRAMES - 1 ? null : (frames[index]?.block ?? null);
}

/** How many of the trace's actions the stage shows: it plays a run through, and follows the debugger. */
export function usePlayback(session: Session, trace: Trace | undefined): Signal<number> {
  const at = useSignal(0);
  const total = trace?.run.world?.states.length ?? 0;
  const debugging = Boolean(session.traced.value);
  const wanted = session.frame.value?.actions ?? 0;
  const playing = !debugging && session.ran.value?.program === session.program.value;

  useLayoutEffect(() => {
    if (!debugging) return;
    if (Math.abs(wanted - at.peek()) > 2) at.value = wanted;
    return glide(at, wanted, () => STEP_MS);
  }, [trace, debugging, wanted]);

  useLayoutEffect(() => {
    if (debugging) return;
    const fresh = trace && playing && !played.has(trace);
    at.value = fresh ? 0 : total;
    if (!fresh) return;
    played.add(trace);
    const stop = glide(at, total, () => {
      const { action, run } = SPEEDS[speed.peek()];
      return Math.min(action, run / total);
    });
    const unlight = at.subscribe((now) =>
      session.light(now < total ? blockOf(trace, Math.floor(now)) : null),
    );
    return () => {
      stop();
      unlight();
      if (!session.traced.peek()) session.light(null);
    };
  }, [trace, debugging, playing]);

  return at;
}
