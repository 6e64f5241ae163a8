import { rectOf } from "../../../shared/levels/level-layout.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { Rect } from "../../../shared/protocol/space.ts";
import { rubbleAt } from "../../../shared/space/breakables.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { levelOf } from "../level-info.ts";
import { BLOCK, RUBBLE } from "./art/cover.ts";
import { SHAPES, UNIT } from "./art/shapes.ts";
import type { Fixture } from "./attacks/attack-look.ts";
import { INK_TINT, NO_TINT } from "./batch.ts";
import { fraction, mix, noise, pulse } from "./easing.ts";
import { cellsOf, drawDashedRect, drawnArea, isNearHeroes } from "./level-areas.ts";
import { drawStroke, isPlane } from "./lines.ts";
import type { RenderScene } from "./scene.ts";

/** On a lane, rubble is heaped so many blocks high. */
const LANE_HEAP = 3;
/** From one spark on a cable to the next, in px. */
const SPARK_GAP = 90;

/** The breakables that stand, each with its name in the level. */
function standing({ frame }: RenderScene): { readonly id: string; readonly enemy: EnemyView }[] {
  const { terrain, enemies } = frame.view;
  return (terrain.features?.breakables ?? []).flatMap(({ id, enemyId }) => {
    const enemy = enemies.find((each) => each.id === enemyId);
    return enemy ? [{ id, enemy }] : [];
  });
}

/** Sparks run along it on the beat, from the breakable to what it drives. */
function drawCable({ batch, beat, palette }: RenderScene, enemy: EnemyView, area: Rect): void {
  const [x, y] = [enemy.x, enemy.y - enemy.floorZ];
  const [toX, toY] = [clamp(x, area.left, area.right), clamp(y, area.top, area.bottom)];
  const length = Math.hypot(toX - x, toY - y);
  const { accent, glow } = palette.era.future;
  drawStroke(batch, x, y, toX, toY, 8, INK_TINT, 0.8);
  drawStroke(batch, x, y, toX, toY, 2.5, accent, 0.55);
  for (let along = fraction(beat) * SPARK_GAP; along < length; along += SPARK_GAP)
    batch.draw(SHAPES.glint, mix(x, toX, along / length), mix(y, toY, along / length), 0, 0.3, 0.3, glow, 0.9);
  batch.draw(SHAPES.disc, toX, toY, 0, 0.2, 0.2, accent, 0.9);
}

function drawRubble(scene: RenderScene, heap: Rect, isThere: boolean): void {
  const { batch, palette } = scene;
  if (!isThere) return drawDashedRect(batch, drawnArea(scene, { z: 0, ...heap }), palette.era.past.accent, 0.4);
  const area = isPlane(scene) ? heap : { ...heap, top: heap.bottom - LANE_HEAP * BLOCK };
  for (const { x, y, width, depth } of cellsOf(area, BLOCK))
    batch.draw(RUBBLE, x, y, 0, (noise(x, y) < 0.5 ? width : -width) / BLOCK, depth / BLOCK, NO_TINT, 1);
}

/** Draws rubble, the cables from each breakable, and the outline of each hazard that one will have built in the other era. */
export function drawBreakableGround(scene: RenderScene, fixtures: readonly Fixture[]): void {
  const { batch, frame, palette } = scene;
  const { features } = frame.view.terrain;
  const level = levelOf(frame);
  if (!features || !level?.breakables) return;
  const isThere = rubbleAt(features, frame.view.tick).length > 0;
  for (const heap of features.rubble) if (isNearHeroes(scene, heap)) drawRubble(scene, heap, isThere);
  for (const { id, enemy } of standing(scene)) {
    const walls = level.breakables.find((each) => each.id === id)?.walls ?? [];
    for (const wall of walls) drawCable(scene, enemy, rectOf(wall, level, frame.rules));
    for (const { hazard, state } of fixtures) {
      if (hazard.needs !== id) continue;
      const area = drawnArea(scene, hazard);
      drawCable(scene, enemy, area);
      if (state === "otherEra" && hazard.era) drawDashedRect(batch, area, palette.era[hazard.era].accent, 0.45);
    }
  }
}

/** In the Future, a bubble with a shield on it says that a breakable cannot be hurt. */
export function drawBreakableShields(scene: RenderScene): void {
  const { batch, frame, palette, beat } = scene;
  if (frame.view.phase !== "future") return;
  for (const { enemy } of standing(scene)) {
    const [y, radius] = [enemy.y - enemy.z - enemy.height / 2, enemy.height * 0.68];
    const { glow } = palette.era.future;
    batch.draw(SHAPES.ring, enemy.x, y, 0, radius / UNIT, radius / UNIT, glow, 0.3 + 0.2 * pulse(beat));
    batch.draw(SHAPES.shield, enemy.x, y - radius, 0, 2, 2, glow, 1);
  }
}
