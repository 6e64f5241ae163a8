import type { Current } from "../../../shared/protocol/features.ts";
import type { Rect } from "../../../shared/protocol/space.ts";
import { flowOf } from "../../../shared/space/currents.ts";
import { SHAPES } from "./art/shapes.ts";
import { INK_TINT } from "./batch.ts";
import { fraction, TURN } from "./easing.ts";
import { drawnArea, fillRect, isNearHeroes } from "./level-areas.ts";
import type { RenderScene } from "./scene.ts";

/** In px. */
const SLAT_GAP = 40;
const RAIL = 8;
const ARROW_GAP = 4 * SLAT_GAP;

const TINTS = {
  past: { bed: 0x33241c, slat: 0x5c4230, rail: 0x8a6a44, arrow: 0xd9a35c },
  future: { bed: 0x11181b, slat: 0x2c3a3f, rail: 0xc9b23a, arrow: 0x9fd94a },
};

/** How many beats' worth of its full speed a belt has run by a beat, which may be fractional. */
function beatsRun({ pattern }: Current, beat: number): number {
  const within = fraction(beat / pattern.length) * pattern.length;
  const cycles = Math.floor(beat / pattern.length);
  return pattern.reduce((sum, flow, index) => sum + flow * (cycles + Math.max(0, Math.min(1, within - index))), 0);
}

/** `flow` is the factor on its speed just now. Its arrows are dim while it rests, and point the way that it will go. */
function drawBelt(scene: RenderScene, belt: Current, area: Rect, flow: number): void {
  const { batch, frame, beat } = scene;
  const { left, right, top, bottom } = area;
  const tints = TINTS[frame.view.phase];
  const isAcross = Math.abs(belt.speedX) >= Math.abs(belt.speedY);
  const speed = isAcross ? belt.speedX : belt.speedY;
  const [start, end, near, far] = isAcross ? [left, right, top, bottom] : [top, bottom, left, right];
  const fill = (from: number, to: number, low: number, high: number, tint: number): void =>
    isAcross ? fillRect(batch, from, low, to, high, tint, 1) : fillRect(batch, low, from, high, to, tint, 1);
  const now = Math.floor(beat);
  const coming = belt.pattern.map((_, ahead) => belt.pattern[(now + ahead) % belt.pattern.length]).find(Boolean) ?? 1;
  const isStopped = belt.era !== undefined && belt.era !== frame.view.phase;
  const moved = isStopped ? 0 : (beatsRun(belt, beat) * speed * frame.tempo.beatMs(now)) / 1000;
  const angle = (isAcross ? 0 : TURN / 4) + (speed * coming < 0 ? TURN / 2 : 0);
  const size = Math.min(3.4, (far - near) / 18);
  fill(start, end, near, far, tints.bed);
  for (let at = start + fraction(moved / SLAT_GAP) * SLAT_GAP; at < end - 4; at += SLAT_GAP)
    fill(at, at + 4, near, far, tints.slat);
  for (let at = start + fraction(moved / ARROW_GAP) * ARROW_GAP; at < end; at += ARROW_GAP) {
    const [x, y] = isAcross ? [at, (near + far) / 2] : [(near + far) / 2, at];
    const alpha = (flow === 0 ? 0.3 : 0.8) * Math.min(1, (at - start) / SLAT_GAP, (end - at) / SLAT_GAP);
    batch.draw(SHAPES.chevron, x, y, angle, size, size, tints.arrow, alpha);
  }
  const rail = Math.min(RAIL, (far - near) / 5);
  for (const edge of [near, far - rail]) {
    fill(start, end, edge, edge + rail, tints.rail);
    for (let at = start; at < end - SLAT_GAP / 2; at += SLAT_GAP) fill(at, at + 14, edge, edge + rail, INK_TINT);
  }
  for (const edge of [start, end - RAIL]) fill(edge, edge + RAIL, near, far, INK_TINT);
}

/** Draws the currents that look like belts, in either view. */
export function drawBelts(scene: RenderScene): void {
  const { view, tempo } = scene.frame;
  const { features } = view.terrain;
  for (const belt of features?.currents ?? []) {
    if (features && belt.look === "belt" && isNearHeroes(scene, belt))
      drawBelt(scene, belt, drawnArea(scene, belt), flowOf(belt, features, tempo, view.tick));
  }
}
