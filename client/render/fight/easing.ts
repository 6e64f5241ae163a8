import { clamp } from "../../../shared/space/geometry.ts";

export type Easing = (share: number) => number;

export const TURN = Math.PI * 2;
export const DEGREE = Math.PI / 180;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** How far `value` is from `start` to `end`, held between 0 and 1. */
export const progress = (value: number, start: number, end: number): number =>
  end > start ? clamp((value - start) / (end - start), 0, 1) : Number(value >= end);

/** The part of a number past the whole one below it, so that it is never negative. */
export const fraction = (value: number): number => value - Math.floor(value);

export const linear: Easing = (share) => share;
export const smooth: Easing = (share) => share * share * (3 - 2 * share);
export const speedUp: Easing = (share) => share ** 3;
export const slowDown: Easing = (share) => 1 - (1 - share) ** 3;

/** 1 on each beat, falling away before the next. */
export const pulse = (beat: number): number => (1 - fraction(beat)) ** 3;

/**
 * A pseudo-random number from 0 to 1 that is always the same for the same two arguments, so that an effect is a
 * function of its age.
 */
export const noise = (seed: number, index: number): number =>
  fraction(Math.sin(seed * 12.9898 + index * 78.233) * 43758.5453);

/** The coordinates of a point after it is turned clockwise about the origin. */
export const turnedX = (x: number, y: number, angle: number): number => x * Math.cos(angle) - y * Math.sin(angle);
export const turnedY = (x: number, y: number, angle: number): number => x * Math.sin(angle) + y * Math.cos(angle);
