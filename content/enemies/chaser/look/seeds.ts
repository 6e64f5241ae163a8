import {
  dangerTint,
  drawCircle,
  edgeTint,
  hasDecorations,
  INK_TINT,
  mix,
  progress,
  pulse,
  SHAPES,
  UNIT,
  type AttackLook,
  type RenderScene,
  type PlannedShots,
  type ShotGroup,
} from "../../../../client/render/look-api.ts";
import type { Flight, VolleyView } from "../../../../shared/protocol/attacks.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { blankShot, flightEndTick, isSpent, placeShot } from "../../../../shared/space/flight.ts";
import { clamp, lengthOf } from "../../../../shared/space/geometry.ts";
import { AFFIX_ART, SOFT_SHADOW } from "./affix-art.ts";

/** In px. */
const BURR_RADIUS = 24;
const ARROW_GAP = 34;
/**
 * Distances from a seed's edge to the player's hero, in px. A seed's ring is whole within the first, and gone at the
 * second.
 */
const UNDERFOOT = 50;
const NEAR = 110;
/** A seed withers over its last so many ticks. */
const WITHER_TICKS = 40;
/** More lines than this would hide the horde that sows the seeds. */
const MOST_AIM_LINES = 8;

interface Seed {
  readonly volley: VolleyView;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** From its edge to the nearest hero that is watched, in px. */
  readonly gap: number;
}

/** The player's hero, or for a spectator all of them. */
function watchedHeroes({ frame: { view, heroId } }: RenderScene): readonly Point[] {
  const own = view.heroes.find(({ id }) => id === heroId);
  return own ? [own] : view.heroes;
}

const shot = blankShot();

/** The seeds to draw, newest first. Away from the hero, a seed that lies under a newer one is left out. */
function seedsIn(scene: RenderScene, { volleys }: ShotGroup): Seed[] {
  const { tick } = scene.frame.view;
  const heroes = watchedHeroes(scene);
  const seeds: Seed[] = [];
  const takenCells = new Set<number>();
  for (const volley of volleys.toReversed()) {
    if (isSpent(volley.spent, 0) || !placeShot(volley, 0, tick, shot)) continue;
    const { x, y, z } = shot;
    const gap = Math.min(...heroes.map((hero) => lengthOf(hero.x - x, hero.y - y))) - volley.radius;
    const cell = Math.floor(x / volley.radius) * 65_536 + Math.floor(y / volley.radius);
    if (gap < NEAR || !takenCells.has(cell)) seeds.push({ volley, x, y, z, gap });
    takenCells.add(cell);
  }
  return seeds;
}

/** A seed rolls out, and then lies pulsing until it withers. */
function drawSeed(scene: RenderScene, { volley, x, y, z, gap }: Seed): void {
  const { batch, frame, beat } = scene;
  const size = (volley.radius / BURR_RADIUS) * (0.92 + 0.1 * pulse(beat));
  const alpha = mix(0.35, 1, progress(flightEndTick(volley) - frame.view.tick, 0, WITHER_TICKS));
  const rolled = (x - volley.x + y - volley.y) / volley.radius;
  if (hasDecorations(scene))
    batch.draw(
      SOFT_SHADOW,
      x,
      y,
      0,
      size * 1.5,
      size * 0.7,
      INK_TINT,
      0.5 * alpha * (1 - progress(gap, UNDERFOOT, NEAR)),
    );
  batch.draw(AFFIX_ART.burr, x, y - z, rolled, size, size, dangerTint(volley.strength ?? "strong", scene), alpha);
}

/** Goes over the horde, so that a seed underfoot is never a surprise. */
function drawSeedEdge({ batch, palette }: RenderScene, { volley, x, y, z, gap }: Seed): void {
  const size = (volley.radius / UNIT) * 1.08;
  batch.draw(SHAPES.ring, x, y - z, 0, size, size, palette.danger, 0.85 * (1 - progress(gap, UNDERFOOT, NEAR)));
}

function distanceFromPath({ x, y, dirX, dirY, range }: Flight, point: Point): number {
  const along = clamp((point.x - x) * dirX + (point.y - y) * dirY, 0, range);
  return lengthOf(x + dirX * along - point.x, y + dirY * along - point.y);
}

/** Shows the way that a seed will roll, filling up to the beat, and where it will lie. */
function drawAimLine(
  scene: RenderScene,
  { flight: { x, y, dirX, dirY, range, radius }, strength, fill }: PlannedShots,
): void {
  const { batch } = scene;
  const tint = dangerTint(strength, scene);
  for (let along = ARROW_GAP; along < range - radius; along += ARROW_GAP) {
    const alpha = along <= range * fill ? 1 : 0.35;
    batch.draw(SHAPES.chevron, x + dirX * along, y + dirY * along, Math.atan2(dirY, dirX), 0.8, 0.8, tint, alpha);
  }
  drawCircle(batch, x + dirX * range, y + dirY * range, radius, 2.5, edgeTint(strength, scene), mix(0.4, 1, fill), 0.6);
}

/** Warns of the seeds that will pass nearest the hero. */
function drawSeedWarnings(scene: RenderScene, { planned }: ShotGroup): void {
  const heroes = watchedHeroes(scene);
  const nearestFirst = planned
    .map((sowing) => ({ sowing, miss: Math.min(...heroes.map((hero) => distanceFromPath(sowing.flight, hero))) }))
    .sort((a, b) => a.miss - b.miss);
  for (const { sowing } of nearestFirst.slice(0, MOST_AIM_LINES)) drawAimLine(scene, sowing);
}

/** A Sowing chaser's lingering shot. */
export const SEEDS: AttackLook = {
  shots: {
    ground: (scene, group) => seedsIn(scene, group).forEach((seed) => drawSeed(scene, seed)),
    warnings(scene, group) {
      for (const seed of seedsIn(scene, group)) if (seed.gap < NEAR) drawSeedEdge(scene, seed);
      drawSeedWarnings(scene, group);
    },
  },
};
