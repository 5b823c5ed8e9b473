/** What the judge says of a world, and what each world's module gives the pages. */

import type { ComponentType } from "preact";

export type WorldName = "robot" | "turtle";

/** Looks up a sentence. The teacher's pages and the student's each bring their own. */
export type Words = (key: string, values?: Record<string, unknown>) => string;

/** How a run began, and what each of its actions led to. */
export interface Scene<State = object> {
  world: WorldName;
  start: State;
  states: (State & { did: string; failed?: true })[];
}

/** What to show: a test before any run, with the `picture` that a run left, or partway through a `scene`. */
export interface View<State = object> {
  input: string;
  target?: string;
  picture?: string;
  scene?: Scene<State> | null;
  /** How many of the scene's actions are done. A fraction is an action under way. */
  at?: number;
  mood?: "calm" | "glad" | "puzzled";
}

export interface World<State = object> {
  name: WorldName;
  /** What typed Python may call here, each as an example. */
  helpers: string[];
  /** An SVG image that fits whatever box it is given. */
  Picture: ComponentType<View<State>>;
  /** The same in sentences. The first sums it up. */
  describe(view: View<State>, t: Words): string[];
  /** One action of a scene, counted from 0. */
  tell(scene: Scene<State>, action: number, t: Words): string;
  /** The part of a test's input that is left for the program to ask for. */
  asked(input: string): string;
}
