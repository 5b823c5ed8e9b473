/** The turtle's world. */

import { useMemo } from "preact/hooks";
import { between, moment } from "../motion";
import type { View, World } from "../types";
import { Turtle } from "./art";
import { drawn, type Stroke, stroke, strokesIn, type TurtleState, turned } from "./strokes";
import { describe, tell } from "./words";

const HOME: TurtleState = { x: 0, y: 0, heading: 0, down: true, colour: "black" };
const SMALLEST_PAPER = 110;
/** The paper is drawn at this size whatever is on it, so lines and turtle always look the same. */
const SIZE = 260;
const MARGIN = 24;
const RULINGS = [10, 20, 50, 100, 200, 500];

const ink = (colour: string) => `var(--ink-${colour})`;

/** One path for each run of strokes in one colour. */
function Lines({ strokes, look, scale }: { strokes: Stroke[]; look: string; scale: number }) {
  const paths: { colour: string; d: string }[] = [];
  for (const [colour, x1, y1, x2, y2] of strokes) {
    const d = `M${x1 * scale} ${-y1 * scale}L${x2 * scale} ${-y2 * scale}`;
    const last = paths.at(-1);
    if (last?.colour === colour) last.d += d;
    else paths.push({ colour, d });
  }
  return (
    <g class={look}>
      {paths.map(({ colour, d }, index) => (
        <path key={index} d={d} stroke={ink(colour)} />
      ))}
    </g>
  );
}

/** The part of the paper that holds the start, the target and all of the run, so it is still while playing. */
function framing({ target, picture, scene }: View<TurtleState>) {
  const ends = [...strokesIn(target), ...strokesIn(picture)].flatMap(([, x1, y1, x2, y2]) => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]);
  const box = { left: 0, right: 0, top: 0, bottom: 0 };
  for (const { x, y } of [...ends, ...(scene?.states ?? [])]) {
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, -y), Math.max(box.bottom, -y)];
  }
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const scale = (SIZE - 2 * MARGIN) / Math.max(SMALLEST_PAPER, across, down);
  const [width, height] = [across, down].map((side) => Math.max(side * scale + 2 * MARGIN, SIZE * 0.7)) as [
    number,
    number,
  ];
  const [x, y] = [
    ((box.left + box.right) * scale - width) / 2,
    ((box.top + box.bottom) * scale - height) / 2,
  ];
  return { scale, viewBox: `${x} ${y} ${width} ${height}` };
}

function Ruling({ scale }: { scale: number }) {
  const gap = (RULINGS.find((steps) => steps * scale >= 14) ?? 1000) * scale;
  // Far enough to fill a box of any shape, since the paper shows beyond the part that is framed.
  const count = Math.ceil((3 * SIZE) / gap);
  const far = count * gap;
  const places = Array.from({ length: 2 * count + 1 }, (_, line) => (line - count) * gap);
  return (
    <path class="ruling" d={places.map((at) => `M${at} ${-far}V${far}M${-far} ${at}H${far}`).join("")} />
  );
}

function Picture(view: View<TurtleState>) {
  const { target, picture, scene, mood } = view;
  const { done, now, next, share } = moment(
    scene ?? { world: "turtle", start: HOME, states: [] },
    view.at ?? 0,
  );
  const { scale, viewBox, paper } = useMemo(() => {
    const frame = framing(view);
    const paper = (
      <g>
        <Ruling scale={frame.scale} />
        <Lines strokes={strokesIn(target)} look="target" scale={frame.scale} />
        <circle class="home-spot" r="3" />
      </g>
    );
    return { ...frame, paper };
  }, [target, picture, scene]);
  const lines = useMemo(() => <Lines strokes={drawn(view)} look="drawn" scale={scale} />, [paper, done]);
  const to = next ?? now;
  const [x, y] = [between(now.x, to.x, share), between(now.y, to.y, share)];
  const heading = now.heading + turned(now.heading, to.heading) * share;
  return (
    <svg viewBox={viewBox} aria-hidden="true">
      {paper}
      {lines}
      {next?.did === "move" && now.down && (
        <Lines strokes={[stroke(now, { x, y })]} look="drawn" scale={scale} />
      )}
      {/* A picture does not say where the turtle ended. */}
      {!picture && (
        <g class="turtle" transform={`translate(${x * scale} ${-y * scale}) rotate(${heading}) scale(.8)`}>
          <Turtle ink={ink(now.colour)} down={now.down} mood={mood} />
        </g>
      )}
    </svg>
  );
}

export const world: World<TurtleState> = {
  name: "turtle",
  helpers: [
    "forward(50)",
    "backward(50)",
    "left(90)",
    "right(90)",
    "pen_up()",
    "pen_down()",
    'pen(colour="red")',
  ],
  Picture,
  describe,
  tell,
  asked: (input) => input,
};
