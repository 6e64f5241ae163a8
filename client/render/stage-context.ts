import type { Point, Rect } from "../../shared/protocol/space.ts";
import type { Frame } from "../frame.ts";
import { pulse } from "./fight/easing.ts";
import type { StageOptions } from "./options.ts";
import type { Palette } from "./palette.ts";
import type { QualityLevel } from "./quality.ts";

/** One frame, with the values that every part of the stage derives from it. */
export interface StageContext {
  readonly frame: Frame;
  readonly options: StageOptions;
  readonly palette: Palette;
  readonly quality: QualityLevel;
  readonly localMs: number;
  /** The time since the last frame. */
  readonly elapsedMs: number;
  /** The picture's song time, in beats. */
  readonly beats: number;
  /** 1 on a beat, falling quickly to 0. Gentler with reduced flash. */
  readonly pulse: number;
  /** The world point that the camera looks at. */
  readonly camera: Point;
  /** How far the camera has risen with the floor in a side view, in world px. */
  readonly rise: number;
  /** How far the setting has turned the world, clockwise, in radians. */
  readonly tilt: number;
  /** How far the picture reaches to each side of the camera, in world px. */
  readonly halfWidth: number;
  /** The canvas's pixels in one world px. */
  readonly density: number;
  /** How much words and signs in the world are enlarged, so that they can be read on a small screen. */
  readonly signScale: number;
  /** The y in the world at which the HUD's upper panels end. */
  readonly clearTop: number;
  /** The y in the world at which the beat track starts. */
  readonly clearBottom: number;
  /** The part of the world that is on the screen, and a little more. */
  readonly visibleRect: Rect;
  /** Whether the anchor is held, or this player has just pressed in time and the server has yet to say so. */
  readonly anchorHeld: boolean;
}

export const pulseAt = (beats: number, reducedFlash: boolean): number => pulse(beats) * (reducedFlash ? 0.3 : 1);

/** Moves toward a target by the same share in each ms, whatever the frame rate. */
export const approach = (value: number, target: number, elapsedMs: number, lagMs: number): number =>
  target + (value - target) * Math.exp(-elapsedMs / lagMs);

/** The same frame with its world turned, which brings more of it into the screen's corners. */
export function tilted(context: StageContext, tilt: number): StageContext {
  if (tilt === 0) return context;
  const { left, right, top, bottom } = context.visibleRect;
  const [across, down] = [Math.abs(tilt) * (bottom - top), Math.abs(tilt) * context.halfWidth];
  const visibleRect = { left: left - across, right: right + across, top: top - down, bottom: bottom + down };
  return { ...context, tilt, visibleRect };
}
