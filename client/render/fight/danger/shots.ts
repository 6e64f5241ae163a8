import { connectDelay } from "../../../../shared/beat/grading.ts";
import { TICKS_PER_SECOND } from "../../../../shared/beat/time.ts";
import type { Strength } from "../../../../shared/protocol/names.ts";
import type { EnemyView, Flight, VolleyView } from "../../../../shared/protocol/view.ts";
import { strengthOf } from "../../../../shared/rules/strength.ts";
import { enemyFlight, isShotMove } from "../../../../shared/space/enemy-flight.ts";
import { blankShot, isSpent, placeShot } from "../../../../shared/space/flight.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../../shared/space/terrain.ts";
import { seatColour } from "../../palette.ts";
import { MARKS, SHOTS, UNIT, type ShotArt } from "../art/marks.ts";
import { NO_TINT } from "../brush.ts";
import { mix, progress } from "../easing.ts";
import type { Scene } from "../scene.ts";
import { canJump, dangerTint, drawJumpHint } from "./signs.ts";

/** In px. */
const DASH_GAP = 22;
const SIGHT_LENGTH = 400;
const FADE_LENGTH = 30;

export function shotArtOf(move: VolleyView["move"], strength: Strength | undefined): ShotArt {
  if (move !== "bolt") return SHOTS[move];
  return strength === "weak" ? SHOTS.weakBolt : SHOTS.strongBolt;
}

const shot = blankShot();

/** The line that shots will take, filling up to the beat, and the outline of the shot at its true height. */
function drawSights(scene: Scene, flight: Flight, art: ShotArt, tint: number, muzzle: number, fill: number): void {
  const { brush, frame } = scene;
  const isLow = canJump(flight.z + flight.halfHeight, frame.rules);
  const length = Math.min(flight.range, SIGHT_LENGTH);
  for (let side = 1; side >= flight.turnCos; side -= 2) {
    const [dirX, dirY] = [flight.dirX * side, flight.dirY * side];
    const angle = Math.atan2(dirY, dirX);
    const y = flight.y - flight.z;
    for (let along = muzzle + DASH_GAP; along < length; along += isLow ? DASH_GAP : DASH_GAP * 2) {
      const isFilled = along <= mix(muzzle, length, fill);
      const alpha = (isFilled ? 1 : 0.4) * (1 - 0.6 * (along / length));
      const x = flight.x + dirX * along;
      if (isLow) brush.stamp(MARKS.chevron, x, y + dirY * along, angle, 0.8, isFilled ? 0.6 : 0.35, tint, alpha);
      else
        brush.stamp(
          art.outline,
          x,
          y + dirY * along,
          angle,
          0.5,
          flight.halfHeight / art.halfHeight,
          tint,
          alpha * (isFilled ? 0.6 : 0.35),
        );
    }
    const [x, muzzleY] = [flight.x + dirX * muzzle, y + dirY * muzzle];
    const [across, up] = [flight.radius / art.radius, flight.halfHeight / art.halfHeight];
    const closing = mix(34, 9, fill) / UNIT;
    brush.stamp(art.outline, x, muzzleY, angle, across, up, tint, 1);
    brush.stamp(art.body, x, muzzleY, angle, across * fill, up * fill, tint, 1);
    if (!isLow) continue;
    brush.stamp(MARKS.ring, x, muzzleY, 0, closing, closing, NO_TINT, fill);
    drawJumpHint(scene, flight.x + dirX * (muzzle + 60), y + dirY * (muzzle + 60) - flight.halfHeight, 1);
  }
}

const muzzleOf = (move: VolleyView["move"]): number => (move === "bolt" ? 62 : 120);

/** A shot's strength is settled only at its launch, so until then its warning follows the phase. */
export function drawShotWarning(scene: Scene, enemy: EnemyView): void {
  const { view, rules } = scene.frame;
  if (!isShotMove(enemy.act) || view.outcome) return;
  const strength = strengthOf(enemy.kind, view.phase);
  const fill = progress(view.tick, enemy.actTick, enemy.actEndTick);
  drawSights(
    scene,
    enemyFlight(enemy, enemy.act, rules),
    shotArtOf(enemy.act, strength),
    dangerTint(strength, scene),
    muzzleOf(enemy.act),
    fill,
  );
}

function drawShot(scene: Scene, volley: VolleyView, art: ShotArt, tint: number): void {
  const { brush } = scene;
  const flown = distanceBetween(volley, shot);
  const alpha = 1 - 0.8 * progress(flown, volley.range - FADE_LENGTH, volley.range);
  const angle = Math.atan2(shot.dirY - volley.climb, shot.dirX);
  const [x, y] = [shot.x, shot.y - shot.z];
  const [across, up] = [volley.radius / art.radius, volley.halfHeight / art.halfHeight];
  const tail = Math.min(flown, (volley.speed * 9) / TICKS_PER_SECOND);
  brush.stamp(MARKS.streak, x, y, angle, tail / UNIT, (volley.halfHeight * 1.6) / UNIT, tint, 0.7 * alpha);
  if (volley.strength === "strong" || volley.move === "stream")
    brush.stamp(MARKS.glow, x, y, 0, across, up, tint, 0.8 * alpha);
  brush.stamp(art.body, x, y, angle, across, up, tint, alpha);
  if (volley.strength !== "weak") brush.stamp(art.heart, x, y, angle, across * 0.55, up * 0.6, NO_TINT, alpha);
}

export function drawVolley(scene: Scene, volley: VolleyView): void {
  const { view, rules } = scene.frame;
  if (view.outcome) return;
  const { strength, move } = volley;
  const art = shotArtOf(move, strength);
  const tint = strength ? dangerTint(strength, scene) : seatColour(scene.palette, volley.source - 1);
  let { tick } = view;
  for (const hero of view.heroes) if (hero.id === volley.source) tick = hero.tick;
  // An enemy's shots are made on the beat and wait a moment, with their warning full.
  if (
    strength &&
    tick < volley.launchTick &&
    tick >= volley.launchTick - connectDelay(rules) &&
    !isSpent(volley.spent, 0)
  ) {
    drawSights(scene, volley, art, tint, muzzleOf(move), 1);
  }
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, tick, shot)) continue;
    if (!isCoverBetween(volley, shot, view.terrain)) drawShot(scene, volley, art, tint);
  }
}
