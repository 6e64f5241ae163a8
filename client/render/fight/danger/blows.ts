import { connectDelay } from "../../../../shared/beat/grading.ts";
import { NEVER } from "../../../../shared/beat/time.ts";
import type { BlowMove } from "../../../../shared/protocol/names.ts";
import type { BlowView } from "../../../../shared/protocol/view.ts";
import { REACH_BEHIND } from "../../../../shared/space/blow.ts";
import { isLane } from "../../../../shared/space/terrain.ts";
import { LARGE, MARKS, UNIT } from "../art/marks.ts";
import { INK_TINT, NO_TINT } from "../brush.ts";
import { mix, progress, slowDown, TURN } from "../easing.ts";
import { glare, type Scene } from "../scene.ts";
import { canJump, dangerTint, drawJumpHint } from "./signs.ts";

/** A lane has no depth, so a mark on its ground is given this much, in px. */
const LANE_DEPTH = 16;
/** A warning fades over this many ticks once its blow has connected or been called off. */
const FADE_TICKS = 6;
/** A wall stands this much higher than a jump, where its blow reaches higher still. */
const ABOVE_A_JUMP = 1.35;
const THORN_GAP = 19;

/** Each blade's ribbon: the height of its centre, and how far above that it starts (or below), in px. */
const RIBBONS: Readonly<Partial<Record<BlowMove, { centre: number; rise: number }>>> = {
  swing: { centre: 18, rise: 128 },
  combo1: { centre: 30, rise: 270 },
  combo2: { centre: 190, rise: -185 },
};

/** How much of a warning is filled: none at the wind-up's start, and all of it on the beat. */
export const fillOf = (blow: BlowView, tick: number): number => progress(tick, blow.startTick, blow.landTick);

function opacityOf(blow: BlowView, { frame }: Scene): number {
  const { tick, outcome } = frame.view;
  if (outcome || tick < blow.startTick) return 0;
  const endTick = Math.min(blow.cancelTick, blow.landTick + connectDelay(frame.rules));
  return 1 - progress(tick, endTick, endTick + FADE_TICKS);
}

/** One straight run of danger, from `behind` px back of the blow's origin to its reach. `side` −1 mirrors it. */
function drawRun(scene: Scene, blow: BlowView, side: number, behind: number, alpha: number): void {
  const { brush, frame } = scene;
  const { tick, terrain } = frame.view;
  const [dirX, dirY] = [blow.dirX * side, blow.dirY * side];
  const [x, y] = [blow.x - dirX * behind, blow.y - dirY * behind];
  const angle = Math.atan2(dirY, dirX);
  const length = blow.reach + behind;
  const filled = length * fillOf(blow, tick);
  const depth = isLane(terrain) ? LANE_DEPTH : blow.halfWidth * 2;
  const isLow = canJump(blow.height, frame.rules);
  const height = isLow ? blow.height : Math.min(blow.height, frame.rules.hero.jump.height * ABOVE_A_JUMP);
  const isLive = tick >= blow.landTick && blow.cancelTick === NEVER;
  const isWeak = blow.strength === "weak";
  const tint = dangerTint(blow.strength, scene);

  if (blow.shape === "box" || isLane(terrain)) {
    brush.stamp(MARKS.bar, x, y, angle, length / UNIT, depth / UNIT, INK_TINT, 0.6 * alpha);
    brush.stamp(MARKS.bar, x, y, angle, filled / UNIT, depth / UNIT, tint, (isWeak ? 0.5 : 0.95) * alpha);
    if (isLive) brush.stamp(MARKS.bar, x, y, angle, length / UNIT, depth / UNIT, NO_TINT, glare(0.7 * alpha, scene));
    for (let edge = -0.5; edge < 1; edge++) {
      brush.stamp(
        MARKS.bar,
        x - dirY * depth * edge,
        y + dirX * depth * edge,
        angle,
        length / UNIT,
        2 / UNIT,
        tint,
        alpha,
      );
    }
  }
  const [endX, endY] = [x + dirX * length, y + dirY * length + LANE_DEPTH / 2];
  const wall = (isWeak ? 0.3 : 0.5) * alpha;
  if (isLow) {
    brush.stamp(MARKS.bar, x, y - height / 2, angle, filled / UNIT, height / UNIT, tint, wall * 0.8);
    brush.stamp(MARKS.bar, x, y - height, angle, length / UNIT, 2.5 / UNIT, tint, alpha);
    brush.stamp(MARKS.bar, endX, endY, -TURN / 4, (height + LANE_DEPTH / 2) / UNIT, 2.5 / UNIT, tint, alpha);
    for (let along = length - 30; along > 70; along -= 70)
      drawJumpHint(scene, x + dirX * along, y + dirY * along - height, alpha);
  } else {
    brush.stamp(MARKS.curtain, x, y, 0, (dirX * filled) / UNIT, height / UNIT, tint, wall);
    brush.stamp(MARKS.curtain, endX - 1.5, endY, 0, 3 / UNIT, (height * 1.5) / UNIT, tint, alpha);
    brush.stamp(
      MARKS.curtain,
      x + dirX * filled - 1,
      y + dirY * filled,
      0,
      2 / UNIT,
      height / UNIT,
      NO_TINT,
      0.9 * alpha,
    );
  }
  if (isWeak) return;
  // Thorns mark a blow that interrupts. They rise as the fill passes, and leap when it lands.
  const thorns = Math.floor(length / THORN_GAP);
  for (let thorn = 0; thorn < thorns; thorn++) {
    const along = ((thorn + 0.5) / thorns) * length;
    const size = (isLive ? 1.7 : mix(0.45, 1, progress(filled - along, 0, 20))) * alpha;
    brush.stamp(MARKS.thorn, x + dirX * along, y + dirY * along - LANE_DEPTH / 2, -TURN / 4, size, 1, tint, alpha);
  }
}

/** Under the figures. On the ground it covers exactly the places where a hero's centre would be hit. */
export function drawBlowWarning(scene: Scene, blow: BlowView): void {
  const alpha = opacityOf(blow, scene);
  if (alpha <= 0) return;
  if (blow.shape === "box") {
    drawRun(scene, blow, 1, REACH_BEHIND, alpha);
    return;
  }
  const { brush, frame } = scene;
  if (!isLane(frame.view.terrain)) {
    const tint = dangerTint(blow.strength, scene);
    const filled = (blow.reach * fillOf(blow, frame.view.tick)) / UNIT;
    brush.stamp(MARKS.shock, blow.x, blow.y, 0, blow.reach / LARGE, blow.reach / LARGE, tint, alpha);
    brush.stamp(MARKS.disc, blow.x, blow.y, 0, filled, filled, tint, 0.5 * alpha);
  }
  drawRun(scene, blow, 1, 0, alpha);
  drawRun(scene, blow, -1, 0, alpha);
}

/** Over the figures, from the beat on which it falls. */
export function drawBlowFalling(scene: Scene, blow: BlowView): void {
  const { brush, frame } = scene;
  const age = (frame.view.tick - blow.landTick + 1) / (connectDelay(frame.rules) + FADE_TICKS);
  if (age < 0 || age >= 1 || blow.cancelTick < blow.landTick || frame.view.outcome) return;
  const tint = dangerTint(blow.strength, scene);
  const facing = blow.dirX < 0 ? -1 : 1;
  const ribbon = RIBBONS[blow.move];
  if (ribbon) {
    const across = (facing * blow.reach) / LARGE;
    const y = blow.y - ribbon.centre;
    if (blow.strength !== "weak")
      brush.stamp(MARKS.ribbon, blow.x, y, 0, across, ribbon.rise / LARGE, tint, 0.9 * (1 - age));
    brush.stamp(
      MARKS.ribbonEdge,
      blow.x,
      y,
      0,
      across,
      ribbon.rise / LARGE,
      blow.strength === "weak" ? tint : NO_TINT,
      1 - age * age,
    );
  } else if (blow.shape === "ring") {
    const size = (blow.reach * mix(0.5, 1, slowDown(age))) / LARGE;
    brush.stamp(MARKS.dome, blow.x, blow.y, 0, size, blow.height / LARGE, NO_TINT, 1 - age);
    brush.stamp(MARKS.shock, blow.x, blow.y, 0, size, 0.2, tint, 1 - age);
  } else {
    const [x, y] = [blow.x + blow.dirX * blow.reach, blow.y + blow.dirY * blow.reach - 66];
    const angle = Math.atan2(blow.dirY, blow.dirX);
    brush.stamp(MARKS.lance, x, y, angle, blow.reach / LARGE, 4 * (1 - age), tint, 0.9);
    brush.stamp(MARKS.lance, x, y, angle, blow.reach / LARGE, 1.4 * (1 - age), NO_TINT, 1);
  }
}
