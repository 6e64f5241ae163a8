import type { Loadout } from "../content/catalog.ts";
import { settleFields } from "../settle-fields.ts";
import type { Choice } from "./growth.ts";
import type { Action } from "./names.ts";
import type { WorldView } from "./view.ts";

export interface Press {
  readonly action: Action;
  /** The song time of the press itself. It travels in the input for `tickAt(atMs)`, or one soon after. */
  readonly atMs: number;
}

/** One tick of one hero's controls. Players, bots, tests and replays all drive the simulation with this. */
export interface HeroInput {
  /** The way to move, as a vector of length 1 at most. A longer one is shortened. */
  readonly moveX: number;
  readonly moveY: number;
  /** From the hero toward the reticle, of any length. Zero when no mouse or right stick is in use. */
  readonly aimX: number;
  readonly aimY: number;
  /** Shoot is held down. */
  readonly firing: boolean;
  /** Jump went down since the last tick. */
  readonly jump: boolean;
  readonly presses: readonly Press[];
}

/** Presses past this many in one tick are ignored. */
export const MAX_PRESSES_PER_TICK = 4;

export const newIdleInput = (): HeroInput =>
  settleFields("input", { moveX: 0, moveY: 0, aimX: 0, aimY: 0, firing: false, jump: false, presses: [] });

export const IDLE_INPUT = newIdleInput();

/** Whoever holds the controls: a player's devices or a bot. */
export interface InputSource {
  /** This is called once per tick, in rising order; ticks may be skipped. The result is valid only until the next call. */
  readInput(view: WorldView, tick: number): HeroInput;
}

/** Choices that are not controls. They enter the simulation between ticks. */
export type RunCommand =
  | { readonly type: "join"; readonly heroId: number; readonly loadout?: Loadout | undefined }
  | { readonly type: "leave"; readonly heroId: number }
  | { readonly type: "choose"; readonly heroId: number; readonly choice: Choice }
  | { readonly type: "skipLesson" };
