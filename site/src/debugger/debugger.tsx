/** Replays a recorded run. Nothing here runs the program, so no speed can change its result. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../i18n";
import { RunOutput } from "../panel/run-output";
import { FIRST_FRAMES, type Trace } from "../python/protocol";
import type { Session } from "../task/session";
import { Button } from "../ui/button";
import { SpeedMenu } from "../ui/speed-menu";
import { Variables } from "./variables";

const MS_PER_STEP = { slow: 1400, medium: 550, fast: 140, fastest: 20 };
type Speed = keyof typeof MS_PER_STEP;

export function Debugger({ session, trace, input }: { session: Session; trace: Trace; input: string }) {
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<Speed>("medium");
  const heading = useRef<HTMLHeadingElement>(null);
  const { frames, run, skipped } = trace;
  const last = frames.length - 1;
  const frame = frames[step];
  const ended = step >= last;

  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    session.light(ended ? run.block : (frame?.block ?? null));
    session.frame.value = frame ?? null;
    return () => {
      session.light(null);
      session.frame.value = null;
    };
  }, [frame]);
  useEffect(() => {
    if (!playing) return;
    if (ended) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), MS_PER_STEP[speed]);
    return () => clearTimeout(timer);
  }, [playing, step, speed]);

  function goTo(wanted: number) {
    setPlaying(false);
    setStep(Math.max(0, Math.min(last, wanted)));
  }

  function play() {
    if (ended) setStep(0);
    setPlaying(!playing);
  }

  const jumped = skipped > 0 && step >= FIRST_FRAMES;
  const position = t("page.step_of", { step: step + 1 + (jumped ? skipped : 0), total: last + 1 + skipped });
  return (
    <section class="debugger stack" aria-labelledby="debugger">
      <div class="spread">
        <h2 id="debugger" tabIndex={-1} ref={heading}>
          {t("page.debugger")}
        </h2>
        <Button tone="quiet" icon="cross" label={t("page.close")} onClick={() => session.stopDebugging()} />
      </div>
      <div class="transport">
        <Button
          icon="back"
          label={t("page.step_back")}
          aria-disabled={step === 0}
          onClick={() => goTo(step - 1)}
        />
        <Button
          tone="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "page.pause" : "page.play")}
          onClick={play}
        />
        <Button
          icon="forward"
          label={t("page.step_forward")}
          aria-disabled={ended}
          onClick={() => goTo(step + 1)}
        />
        <SpeedMenu speeds={MS_PER_STEP} chosen={speed} onChoose={setSpeed} />
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t("page.scrub")}
          aria-valuetext={position}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="stack" aria-live={playing ? "off" : "polite"}>
        <p class="position">
          {position}
          <span class="visually-hidden"> {session.currentWords}</span>
        </p>
        {jumped && <p class="notice warn">{t("page.steps_skipped", { count: skipped })}</p>}
        {ended && run.verdict !== "ok" && <p class="notice bad">{say(run, "message")}</p>}
        <Variables now={frame?.variables ?? {}} before={frames[step - 1]?.variables ?? {}} />
        <RunOutput input={input} run={run} frame={frame} />
      </div>
    </section>
  );
}
