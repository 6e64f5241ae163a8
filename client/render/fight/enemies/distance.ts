import type { Phase } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/actors.ts";
import { mixColours, type Palette } from "../../palette.ts";
import type { SpriteBatch } from "../batch.ts";
import { progress } from "../easing.ts";
import { drawRimLight } from "../rig/humanoid.ts";
import type { Rig } from "../rig/rig.ts";

/** A boss that sleeps in the scenery is this much smaller, and stands this many px further back. */
export const DISTANT_SHRINK = 0.2;
export const DISTANT_SETBACK = 24;
/** Nothing can touch it in its waking leap, which is drawn this much lower so that it stays in the picture. */
export const SHOWN_LEAP_SHARE = 0.4;
/** The share of that leap in which it comes out of the distance. */
const WAKING_SHARE = 0.25;
const HAZE: Readonly<Record<Phase, number>> = { past: 0x54291f, future: 0x12163f };

/** 1 while it sleeps among the scenery, falling to 0 as it leaps into the fight. */
export function distanceOf({ state, stateTick, stateEndTick }: EnemyView, tick: number): number {
  if (state === "leap") return 1 - progress(progress(tick, stateTick, stateEndTick), 0, WAKING_SHARE);
  return Number(state === "dormant");
}

/** Draws a figure faded into the colour of the distance, and edged with the era's light. */
export function drawInHaze(batch: SpriteBatch, rig: Rig, phase: Phase, palette: Palette, distance: number): void {
  drawRimLight(batch, rig, mixColours(palette.era[phase].accent, HAZE[phase], 0.35 * distance), 2.2);
  rig.draw(batch, 0.76 * distance, HAZE[phase]);
}
