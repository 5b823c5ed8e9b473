/** The robot's world. */

import { useMemo } from "preact/hooks";
import { between, moment } from "../motion";
import type { View, World } from "../types";
import { Basket, Count, Flag, Gem, Handle, Hedge, Mark, Paint, Robot, SIDE } from "./art";
import { type Grid, gridOf, partsOf, type RobotState, type Square } from "./grid";
import { describe, tell } from "./words";

/** The frame is wide enough for the numbers of the rows and columns, which messages use. */
const BORDER = 13;
/** How many of its last actions leave a trail. */
const TRAIL = 120;
/** Room under the map for what the robot carries. */
const BAG = 26;
/** Of a square: how far the robot gets into a wall, and how close it then stays. */
const BUMP = { deepest: 0.3, last: 0.14 };

const at = (x: number, y: number) => `translate(${x * SIDE} ${y * SIDE})`;

export function Ground({ x, y, sign, gems, painted }: Square) {
  return (
    <g transform={at(x, y)}>
      <rect x="-19" y="-19" width="38" height="38" rx="6" fill={`var(--floor-${(x + y) % 2})`} />
      {sign === "#" && <Hedge blossom={(x * 3 + y * 5) % 4 === 0} />}
      {painted && <Paint />}
      {sign === "?" && <Mark />}
      {sign === "F" && <Flag />}
      {sign === "o" && <Handle />}
      {gems > 0 && <Gem />}
      {sign === "o" && <Basket />}
      {gems > 1 && <Count count={gems} />}
    </g>
  );
}

/** Where the robot is while an action is under way. A move that fails goes a little way into the wall. */
function pose(robot: NonNullable<Grid["robot"]>, { scene, at = 0 }: View<RobotState>) {
  const { x, y, facing } = robot;
  if (!scene) return { x, y, degrees: facing * 90 };
  const { done, next, share } = moment(scene, at);
  const eased = share * share * (3 - 2 * share);
  const latest = next ?? scene.states[done - 1];
  if (latest?.failed && latest.did === "move") {
    const way = next ? Math.sin(share * Math.PI) * BUMP.deepest + share * BUMP.last : BUMP.last;
    const angle = (facing * Math.PI) / 2;
    return {
      x: x + way * Math.sin(angle),
      y: y - way * Math.cos(angle),
      degrees: facing * 90,
      bumped: !next,
    };
  }
  const to = next ?? robot;
  const quarters = ((to.facing - facing + 5) % 4) - 1;
  return {
    x: between(x, to.x, eased),
    y: between(y, to.y, eased),
    degrees: (facing + quarters * eased) * 90,
  };
}

function Picture(view: View<RobotState>) {
  const { input, picture, scene, mood } = view;
  const done = Math.floor(view.at ?? 0);
  // The ground changes once an action, while the robot moves in every frame.
  const { squares, robot, held, ground } = useMemo(() => {
    const grid = gridOf(view);
    const steps = scene ? [scene.start, ...scene.states.slice(0, done)].slice(-TRAIL) : [];
    const ground = (
      <g>
        {grid.squares.flat().map((square) => (
          <Ground key={`${square.x} ${square.y}`} {...square} />
        ))}
        <g class="numbers">
          {grid.squares[0]?.map(({ x }) => (
            <text key={x} x={x * SIDE} y="-23.5">
              {x + 1}
            </text>
          ))}
          {grid.squares.map((_, y) => (
            <text key={`row ${y}`} x="-27" y={y * SIDE + 3}>
              {y + 1}
            </text>
          ))}
        </g>
        <polyline class="trail" points={steps.map(({ x, y }) => `${x * SIDE},${y * SIDE}`).join(" ")} />
      </g>
    );
    return { ...grid, ground };
  }, [input, picture, scene, done]);
  const corner = -SIDE / 2 - BORDER;
  const width = Math.max(1, ...squares.map((row) => row.length)) * SIDE + 2 * BORDER;
  const height = squares.length * SIDE + 2 * BORDER;
  const carries = squares.flat().some(({ sign }) => /[*o2-9]/.test(sign)) ? BAG : 0;
  const place = robot && pose(robot, view);
  const under = robot && squares[robot.y]?.[robot.x];
  return (
    <svg
      viewBox={`${corner} ${corner} ${width} ${height + carries}`}
      style={{ maxInlineSize: 2.2 * width }}
      aria-hidden="true"
    >
      <rect x={corner} y={corner} width={width} height={height} rx="15" fill="var(--frame)" />
      <rect
        x="-21"
        y="-21"
        width={width - 2 * BORDER + 2}
        height={height - 2 * BORDER + 2}
        rx="8"
        fill="var(--joint)"
      />
      {ground}
      {place && (
        <g class="robot" transform={at(place.x, place.y)}>
          <Robot degrees={place.degrees} mood={mood} />
          {!!under?.gems && <Count count={under.gems} />}
          {place.bumped && (
            <g transform={`rotate(${place.degrees})`}>
              <path class="bump" d="M-11-19l-6-4M-6-24l-3-6M6-24l3-6M11-19l6-4" />
            </g>
          )}
        </g>
      )}
      {carries > 0 && held !== undefined && (
        <g transform={`translate(${corner + width / 2 - 14} ${corner + height + BAG / 2 + 1}) scale(.75)`}>
          <Gem />
          <text x="18" y="7" fill="currentColor" font-size="19" font-weight="800">{`× ${held}`}</text>
        </g>
      )}
    </svg>
  );
}

export const world: World<RobotState> = {
  name: "robot",
  helpers: [
    ...["move", "turn_left", "turn_right", "pick_up", "drop", "paint"],
    ...["path_ahead", "path_left", "path_right"],
    ...["on_gem", "on_flag", "on_basket", "on_mark", "on_paint", "gems_held"],
  ].map((name) => `${name}()`),
  Picture,
  describe,
  tell,
  asked: (input) => partsOf(input)[1].join("\n"),
};
