import type { Strength } from "../../../shared/protocol/names.ts";
import type { Flight, Point, VolleyView } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { enemyFlight } from "../../../shared/space/enemy-flight.ts";
import { blankShot, flightEndTick, isSpent, placeShot } from "../../../shared/space/flight.ts";
import { clamp, lengthOf } from "../../../shared/space/geometry.ts";
import { CHASER_MARKS } from "./affix-art.ts";
import { SHAPES, UNIT } from "../../../client/render/fight/art/shapes.ts";
import { INK_TINT } from "../../../client/render/fight/batch.ts";
import { mix, progress, pulse } from "../../../client/render/fight/easing.ts";
import { drawCircle } from "../../../client/render/fight/lines.ts";
import { hasDecorations, type FightScene } from "../../../client/render/fight/scene.ts";
import { dangerTint, edgeTint } from "../../../client/render/fight/attacks/warning-style.ts";

/** In px. */
const BURR_RADIUS = 24;
const ARROW_GAP = 34;
/** From a seed's edge to the player's hero, in px. Its ring is whole within the first, and gone at the second. */
const UNDERFOOT = 50;
const NEAR = 110;
/** It withers over its last so many ticks. */
const WITHER_TICKS = 40;
/** More would bury the horde that sows them. */
const MOST_AIM_LINES = 8;

interface Seed {
  readonly volley: VolleyView;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** From its edge to the nearest hero that is watched, in px. */
  readonly gap: number;
}

interface Sowing {
  readonly flight: Flight;
  readonly strength: Strength;
  readonly fill: number;
}

/** The player's hero, or for a spectator all of them. */
function watchedHeroes({ frame: { view, heroId } }: FightScene): readonly Point[] {
  const own = view.heroes.find(({ id }) => id === heroId);
  return own ? [own] : view.heroes;
}

const shot = blankShot();

/** Those to draw, newest first. Away from the hero, one that lies on top of a newer one is left out. */
export function seedsIn(scene: FightScene): Seed[] {
  const { volleys, tick, outcome } = scene.frame.view;
  const heroes = watchedHeroes(scene);
  const seeds: Seed[] = [];
  const takenCells = new Set<number>();
  for (const volley of outcome ? [] : volleys.toReversed()) {
    if (volley.move !== "seed" || isSpent(volley.spent, 0) || !placeShot(volley, 0, tick, shot)) continue;
    const { x, y, z } = shot;
    const gap = Math.min(...heroes.map((hero) => lengthOf(hero.x - x, hero.y - y))) - volley.radius;
    const cell = Math.floor(x / volley.radius) * 65_536 + Math.floor(y / volley.radius);
    if (gap < NEAR || !takenCells.has(cell)) seeds.push({ volley, x, y, z, gap });
    takenCells.add(cell);
  }
  return seeds;
}

/** It rolls out, and lies beating until it withers. */
export function drawSeed(scene: FightScene, { volley, x, y, z, gap }: Seed): void {
  const { batch, frame, beat } = scene;
  const size = (volley.radius / BURR_RADIUS) * (0.92 + 0.1 * pulse(beat));
  const alpha = mix(0.35, 1, progress(flightEndTick(volley) - frame.view.tick, 0, WITHER_TICKS));
  const rolled = (x - volley.x + y - volley.y) / volley.radius;
  if (hasDecorations(scene))
    batch.draw(
      CHASER_MARKS.shadow,
      x,
      y,
      0,
      size * 1.5,
      size * 0.7,
      INK_TINT,
      0.5 * alpha * (1 - progress(gap, UNDERFOOT, NEAR)),
    );
  batch.draw(CHASER_MARKS.burr, x, y - z, rolled, size, size, dangerTint(volley.strength ?? "strong", scene), alpha);
}

/** Over the horde, so that a seed underfoot is never a surprise. */
export function drawSeedEdge({ batch, palette }: FightScene, { volley, x, y, z, gap }: Seed): void {
  const size = (volley.radius / UNIT) * 1.08;
  batch.draw(SHAPES.ring, x, y - z, 0, size, size, palette.danger, 0.85 * (1 - progress(gap, UNDERFOOT, NEAR)));
}

function distanceFromPath({ x, y, dirX, dirY, range }: Flight, point: Point): number {
  const along = clamp((point.x - x) * dirX + (point.y - y) * dirY, 0, range);
  return lengthOf(x + dirX * along - point.x, y + dirY * along - point.y);
}

/** Each wind-up, and each seed that has been made and waits to leave. */
function sowingsIn({ frame: { view, rules } }: FightScene): Sowing[] {
  const windUps = view.enemies
    .filter(({ act }) => act === "seed")
    .map((enemy) => ({
      flight: enemyFlight(enemy, "seed", rules),
      strength: strengthIn(enemy, view.phase),
      fill: progress(view.tick, enemy.actTick, enemy.actEndTick),
    }));
  const waiting = view.volleys
    .filter(({ move, launchTick, spent }) => move === "seed" && view.tick < launchTick && !isSpent(spent, 0))
    .map((flight) => ({ flight, strength: flight.strength ?? "strong", fill: 1 }));
  return view.outcome ? [] : [...windUps, ...waiting];
}

/** The way that a seed will roll, filling up to the beat, and where it will lie. */
function drawAimLine(scene: FightScene, { flight: { x, y, dirX, dirY, range, radius }, strength, fill }: Sowing): void {
  const { batch } = scene;
  const tint = dangerTint(strength, scene);
  for (let along = ARROW_GAP; along < range - radius; along += ARROW_GAP) {
    const alpha = along <= range * fill ? 1 : 0.35;
    batch.draw(SHAPES.chevron, x + dirX * along, y + dirY * along, Math.atan2(dirY, dirX), 0.8, 0.8, tint, alpha);
  }
  drawCircle(batch, x + dirX * range, y + dirY * range, radius, 2.5, edgeTint(strength, scene), mix(0.4, 1, fill), 0.6);
}

/** For the seeds that will pass nearest the hero. */
export function drawSeedWarnings(scene: FightScene): void {
  const heroes = watchedHeroes(scene);
  const nearestFirst = sowingsIn(scene)
    .map((sowing) => ({ sowing, miss: Math.min(...heroes.map((hero) => distanceFromPath(sowing.flight, hero))) }))
    .sort((a, b) => a.miss - b.miss);
  for (const { sowing } of nearestFirst.slice(0, MOST_AIM_LINES)) drawAimLine(scene, sowing);
}
