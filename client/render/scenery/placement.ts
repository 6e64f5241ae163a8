import type { Container } from "pixi.js";
import type { StageContext } from "../stage-context.ts";
import type { ParticleEmitter } from "./ambient-particles.ts";
import type { SceneryArt } from "./painter.ts";

export interface Placement {
  readonly piece: SceneryArt;
  readonly parallax: number;
  /** The camera's x at which it stands in the middle of the screen. */
  readonly x: number;
  /** How far the camera has risen when it stands on its baseline, in world px. It is 0 if left out. */
  readonly z?: number;
  /** Its parallax as the camera rises, if that is not `parallax`. */
  readonly climb?: number;
  /** Its height above its baseline, in px. */
  readonly lift?: number;
  /**
   * `standing`, the default, has lights that pulse on the beat, and a reflection. `hanging` has only the lights, and
   * `flat` has neither. `wall` is as `hanging`, and `sky` as `flat`, but both are opaque. `water` is opaque too, and
   * lies flat, so it spreads from the horizon as the camera rises.
   */
  readonly look?: "standing" | "hanging" | "flat" | "wall" | "sky" | "water" | "cloth";
  /** It is left out at low quality. */
  readonly isDecoration?: boolean;
  /** Moves it from its place, given the song's time in beats and in bars. */
  readonly animate?: (body: Container, beats: number, bars: number, context: StageContext) => void;
  readonly shows?: (context: StageContext) => boolean;
  /** It comes round again along a lane that is longer than the stretch that it was composed for. */
  readonly repeats?: boolean;
  /** It has copies without end, this many px apart on the screen, across or up or both. They all move as one. */
  readonly every?: { readonly x?: number; readonly y?: number };
  /** It seeds the painter, and is `x` if left out. Placements with one piece, parallax and seed share a texture. */
  readonly seed?: number;
}

/** One step of a setting's depth: a piece, or particles. */
export type Layer = Placement | { readonly particles: readonly ParticleEmitter[] };

export const along = (piece: SceneryArt, parallax: number, xs: readonly number[]): Placement[] =>
  xs.map((x) => ({ piece, parallax, x }));
