import { connectDelay } from "../../../../shared/time/grading.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time/ticks.ts";
import type { Level1Shot, Strength } from "../../../../shared/protocol/names.ts";
import type { EnemyView, Flight, VolleyView } from "../../../../shared/protocol/view.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { enemyFlight, isShotMove } from "../../../../shared/space/enemy-flight.ts";
import { blankShot, isSpent, placeShot } from "../../../../shared/space/flight.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../../shared/space/terrain.ts";
import { seatColour } from "../../palette.ts";
import { SHAPES, SHOTS, UNIT, type ShotArt } from "../art/shapes.ts";
import { drawRingCrest } from "../../../../content/attacks/ring/look.ts";
import { drawBarrage } from "./bullet-pattern.ts";
import { NO_TINT } from "../batch.ts";
import { mix, progress, smooth } from "../easing.ts";
import { isPlane } from "../lines.ts";
import { ABILITY_EFFECTS } from "../growth/ability-effects.ts";
import { hasDecorations, type FightScene } from "../scene.ts";
import { canJump, dangerTint, drawJumpHint, edgeTint } from "./warning-style.ts";

/** In px. */
const ARROW_GAP = 24;
const DRAW_LENGTH = 56;
const HINT_DISTANCE = 150;
const SIGHT_LENGTH = 400;
const FADE_LENGTH = 30;
const GUN_LENGTH = 36;
const WALL_ROWS = 4;

function shotArtOf(move: Level1Shot | "shoot", strength: Strength | undefined): ShotArt {
  if (move !== "bolt") return SHOTS[move];
  return strength === "weak" ? SHOTS.weakBolt : SHOTS.strongBolt;
}

const shot = blankShot();

/** The way that shots will go, filling up to the beat. A shot too tall to jump has a wall of arrows, not a line. */
function drawAimLine(scene: FightScene, flight: Flight, art: ShotArt, strength: Strength, fill: number): void {
  const { batch, frame } = scene;
  const top = flight.z + flight.halfHeight;
  const isLow = canJump(top, frame.rules);
  const length = Math.min(flight.range, SIGHT_LENGTH);
  const rows = isLow ? 1 : WALL_ROWS;
  const gap = isLow ? ARROW_GAP : ARROW_GAP * 2;
  const size = isLow ? 0.75 : 1.3;
  const tint = dangerTint(strength, scene);
  const edge = edgeTint(strength, scene);
  for (let side = 1; side >= flight.turnCos; side -= 2) {
    const dirX = flight.dirX * side;
    const dirY = flight.dirY * side;
    const angle = Math.atan2(dirY, dirX);
    for (let along = DRAW_LENGTH + gap / 2; along < length; along += gap) {
      const isFilled = along <= mix(DRAW_LENGTH, length, fill);
      const alpha = (isFilled ? 1 : 0.6) * (1 - 0.7 * (along / length) ** 2);
      for (let row = 0; row < rows; row++) {
        const y = flight.y + dirY * along - top + ((row + 0.5) / rows) * flight.halfHeight * 2;
        batch.draw(SHAPES.chevron, flight.x + dirX * along, y, angle, size, size * 0.8, isFilled ? edge : tint, alpha);
      }
    }
    // It is drawn back like an arrow on a string, to the very place that it leaves from.
    const drawn = DRAW_LENGTH * (1 - smooth(fill));
    const x = flight.x + dirX * drawn;
    const y = flight.y + dirY * drawn - flight.z;
    const across = flight.radius / art.radius;
    const up = flight.halfHeight / art.halfHeight;
    batch.draw(art.body, x, y, angle, across * fill, up * fill, tint, 1);
    batch.draw(art.outline, x, y, angle, across, up, edge, progress(fill, 0, 0.25));
    if (isLow) drawJumpHint(scene, flight.x + dirX * HINT_DISTANCE, flight.y + dirY * HINT_DISTANCE - top, 1);
  }
}

/** A shot's strength is settled only at its launch, so until then its warning follows the phase. */
export function drawShotWarning(scene: FightScene, enemy: EnemyView): void {
  const { view, rules } = scene.frame;
  if (!isShotMove(enemy.act) || enemy.act === "seed" || view.outcome) return;
  const strength = strengthIn(enemy, view.phase);
  const fill = progress(view.tick, enemy.actTick, enemy.actEndTick);
  const flight = enemyFlight(enemy, enemy.act, rules);
  drawAimLine(scene, flight, shotArtOf(enemy.act, strength), strength, fill);
}

function drawShot(scene: FightScene, volley: VolleyView, art: ShotArt, tint: number): void {
  const { batch } = scene;
  const flown = distanceBetween(volley, shot);
  // A hero's shot is first seen at the gun. An enemy's can hurt from the start, so it is never hidden.
  if (!volley.strength && flown < GUN_LENGTH) return;
  const alpha = 1 - 0.8 * progress(flown, volley.range - FADE_LENGTH, volley.range);
  const angle = Math.atan2(shot.dirY - volley.climb, shot.dirX);
  const [x, y] = [shot.x, shot.y - shot.z];
  const [across, up] = [volley.radius / art.radius, volley.halfHeight / art.halfHeight];
  const tail = Math.min(volley.strength ? flown : flown - GUN_LENGTH, (volley.speed * 9) / TICKS_PER_SECOND);
  if (hasDecorations(scene))
    batch.draw(SHAPES.streak, x, y, angle, tail / UNIT, (volley.halfHeight * 1.6) / UNIT, tint, 0.7 * alpha);
  if (volley.strength === "strong" || volley.move === "stream")
    batch.draw(SHAPES.glow, x, y, 0, across, up, tint, 0.8 * alpha);
  batch.draw(art.body, x, y, angle, across, up, tint, alpha);
  // A party's hundreds of shots on the plane do without their bright hearts at low quality.
  const hasHeart = volley.strength ? volley.strength !== "weak" : hasDecorations(scene) || !isPlane(scene);
  if (hasHeart) batch.draw(art.heart, x, y, angle, across * 0.55, up * 0.6, NO_TINT, alpha);
}

export function drawVolley(scene: FightScene, volley: VolleyView): void {
  const { view, rules } = scene.frame;
  const { strength, move } = volley;
  if (view.outcome || move === "seed") return;
  if (move === "ring") return drawRingCrest(scene, volley);
  if (move === "rain" || move === "volley") return drawBarrage(scene, volley, move);
  const art = shotArtOf(move, strength);
  const friendly = volley.ability ? ABILITY_EFFECTS[volley.ability].tint : seatColour(scene.palette, volley.source - 1);
  const tint = strength ? dangerTint(strength, scene) : friendly;
  let { tick } = view;
  for (const hero of view.heroes) if (hero.id === volley.source) tick = hero.tick;
  // An enemy's shots are made on the beat and wait a moment, with their warning full.
  if (
    strength &&
    tick < volley.launchTick &&
    tick >= volley.launchTick - connectDelay(rules) &&
    !isSpent(volley.spent, 0)
  ) {
    drawAimLine(scene, volley, art, strength, 1);
  }
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, tick, shot)) continue;
    if (!isCoverBetween(volley, shot, view.terrain)) drawShot(scene, volley, art, tint);
  }
}
