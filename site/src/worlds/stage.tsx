/** The world beside the blocks: the chosen test, and what the last run or the debugger did to it. */

import "../../styles/stage.css";
import { type Signal, useComputed } from "@preact/signals";
import { t } from "../i18n";
import type { Session } from "../task/session";
import { Button } from "../ui/button";
import { SpeedMenu } from "../ui/speed-menu";
import { Chooser } from "./chooser";
import { Figure } from "./figure";
import { InWords } from "./in-words";
import { chooseSpeed, SPEEDS, speed, usePlayback } from "./playback";
import { Asked } from "./test-pictures";
import type { View, World } from "./types";

const CONFETTI = 18;

interface Playing {
  world: World;
  /** As it will be when the playing stops. */
  view: View & { at: number };
  at: Signal<number>;
  label: string | undefined;
}

/** Only this is drawn again in every frame. */
function Screen({ world, view, at, label }: Playing) {
  const mood = at.value === view.at ? view.mood : "calm";
  return (
    <div class="screen">
      <Figure world={world} t={t} label={label} {...view} at={at.value} mood={mood} />
      {mood === "glad" && (
        <div class="confetti">
          {Array.from({ length: CONFETTI }, (_, piece) => (
            <i key={piece} style={{ "--piece": piece, "--far": 4 + ((piece * 7) % 5) }} />
          ))}
        </div>
      )}
    </div>
  );
}

function SkipOrRewind({ session, view, at }: Pick<Playing, "view" | "at"> & { session: Session }) {
  const reached = useComputed(() => Math.floor(at.value));
  const playing = reached.value < view.at;
  function press() {
    if (playing) at.value = view.at;
    else session.stage({ ...session.staged.value, picture: "" });
  }
  return (
    <Button
      tone="quiet"
      icon={playing ? "skip" : "restart"}
      label={t(playing ? "stage.skip" : "stage.rewind")}
      onClick={press}
    />
  );
}

export function Stage({ session, world }: { session: Session; world: World }) {
  const { input, target, picture } = session.staged.value;
  const traced = session.traced.value;
  const trace = traced?.trace ?? session.ran.value?.trace;
  const frame = traced ? session.frame.value : trace?.frames.at(-1);
  const at = usePlayback(session, trace);
  const ending = trace?.goal?.passed ? "glad" : trace?.run.verdict === "ok" ? "calm" : "puzzled";
  const view: Playing["view"] = trace
    ? {
        input,
        target,
        scene: trace.run.world,
        at: frame?.actions ?? 0,
        mood: frame?.block === null ? ending : "calm",
      }
    : { input, target, picture, at: 0 };
  return (
    <section class="stage" aria-label={t("stage.stage")}>
      <Chooser session={session} world={world} />
      <Screen world={world} view={view} at={at} label={world.describe(view, t)[0]} />
      <div class="stage-bar">
        <Asked world={world} input={input} />
        {!traced && <SpeedMenu speeds={SPEEDS} chosen={speed.value} onChoose={chooseSpeed} />}
        {!traced && <SkipOrRewind session={session} view={view} at={at} />}
        <InWords world={world} view={view} />
      </div>
    </section>
  );
}
