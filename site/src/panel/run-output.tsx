import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { Frame, Run } from "../python/protocol";
import { OpenWorld } from "../worlds/context";
import { Values } from "../worlds/test-pictures";

/** Endless printing must not bring an old tablet to a halt. */
const MOST_LINES = 500;

/** What a run has made: all of it, or in the debugger as much as there was at `frame`. */
export function RunOutput({ input, run, frame }: { input: string; run: Run; frame?: Frame }) {
  const lines = run.output.slice(0, frame?.lines);
  const world = useContext(OpenWorld);
  const hidden = Math.max(0, lines.length - MOST_LINES);
  const screen = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [lines.length]);
  return (
    <>
      {!world && <Values name={t("page.input")} text={input} />}
      {world && run.world && frame && <p>{world.tell(run.world, frame.actions - 1, t)}</p>}
      <figure class="output" hidden={Boolean(world) && run.output.length === 0}>
        <figcaption>{t(frame ? "page.output_so_far" : "page.output")}</figcaption>
        {hidden > 0 && <p class="muted">{t("page.lines_hidden", { count: hidden })}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <pre tabIndex={0} ref={screen}>
          {lines.length ? lines.slice(hidden).join("\n") : <i>{t("page.nothing_printed")}</i>}
        </pre>
      </figure>
    </>
  );
}
