import type { Platform, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Rect } from "../../../shared/protocol/space.ts";
import { eraAt, floorHeightAt, isLift } from "../../../shared/space/floors.ts";
import { mixColours } from "../palette.ts";
import { SHAPES, UNIT } from "./art/shapes.ts";
import { TERRAIN_SIGNS } from "./art/terrain-signs.ts";
import { INK_TINT, NO_TINT, type SpriteBatch } from "./batch.ts";
import { fraction, pulse, TURN } from "./easing.ts";
import { drawCircle, drawStroke, isPlane } from "./lines.ts";
import { flashAlpha, type RenderScene } from "./scene.ts";

/** In px. */
const [DECK_DEPTH, DASH, SIGN_GAP] = [16, 22, 300];
/** The radius of the ring round a place to reach in the top view, in px. */
const GOAL_RING = 70;

function drawDashed(batch: SpriteBatch, { left, right, top, bottom }: Rect, tint: number, alpha: number): void {
  for (const [width, ink] of [
    [7, INK_TINT],
    [3, tint],
  ] as const) {
    const opacity = ink === tint ? alpha : alpha * 0.7;
    for (let x = left; x < right; x += DASH * 2)
      for (const y of [top, bottom]) drawStroke(batch, x, y, Math.min(right, x + DASH), y, width, ink, opacity);
    for (let y = top; y < bottom; y += DASH * 2)
      for (const x of [left, right]) drawStroke(batch, x, y, x, Math.min(bottom, y + DASH), width, ink, opacity);
  }
}

function drawSigns(
  { batch, palette }: RenderScene,
  { left, right, top }: Rect,
  era: Phase,
  size: number,
  alpha: number,
): void {
  const count = Math.ceil((right - left) / SIGN_GAP);
  for (let sign = 0; sign < count; sign++) {
    const x = left + ((sign + 0.5) / count) * (right - left);
    batch.draw(TERRAIN_SIGNS[era], x, top + DECK_DEPTH / 2 + 4, 0, size, size, palette.era[era].accent, alpha);
  }
}

/** Marks a floor that belongs to one era: as an outline while it is away, with a warning while a flip is due, and in red as it goes. */
function drawEraMarks(scene: RenderScene, floor: Platform, era: Phase, features: TerrainFeatures): void {
  const { batch, palette, beat, frame } = scene;
  const { tick, terrain, anchor } = frame.view;
  const { left, right } = floor;
  const top = terrain.top - floorHeightAt(floor, features, frame.tempo, tick);
  const box = { left, right, top, bottom: floor.solid ? terrain.top : top + DECK_DEPTH };
  const [isHere, isStaying] = [eraAt(features, tick) === era, features.era === era];
  const { accent } = palette.era[era];
  const fill = (tint: number, alpha: number): void =>
    batch.draw(SHAPES.bar, left, top + DECK_DEPTH / 2, 0, (right - left) / UNIT, DECK_DEPTH / UNIT, tint, alpha);
  if (isLift(floor)) return drawSigns(scene, box, era, isHere ? 0.8 + 0.2 * pulse(beat) : 1, isHere ? 1 : 0.7);
  // An anchor that is due puts every such floor at stake.
  const isAtStake = anchor !== undefined && !anchor.held;
  const warning = mixColours(palette.danger, NO_TINT, 0.5);
  if (!isHere) {
    fill(accent, isStaying ? 0.45 : 0.16);
    drawDashed(batch, box, accent, isStaying ? 1 : 0.85);
  } else if (isStaying) {
    if (isAtStake) drawDashed(batch, box, warning, 0.6 + flashAlpha(0.4 * pulse(beat), scene));
    else drawStroke(batch, left, top, right, top, 2, accent, 0.9);
  } else {
    fill(palette.danger, 0.35 + flashAlpha(0.5 * pulse(beat * 2), scene));
    drawDashed(batch, box, warning, 1);
    for (let x = left + DASH; x < right; x += DASH * 3)
      batch.draw(SHAPES.chevron, x, top + DECK_DEPTH + 6 + 14 * fraction(beat * 2), TURN / 4, 1, 1, palette.danger, 1);
  }
  drawSigns(scene, box, era, 0.85 + (isAtStake ? 0.35 * pulse(beat) : 0), isHere ? 1 : 0.8);
}

/** A flag stands on the place that the party has to reach. A gate marks itself. */
function drawGoalPlace(scene: RenderScene): void {
  const { batch, palette, beat, frame } = scene;
  const { goal, gate, outcome } = frame.view;
  if (!goal.place || gate?.state === "open" || outcome) return;
  const [x, y, tint] = [goal.place.x, goal.place.y - goal.place.z, palette.gate.open];
  if (isPlane(scene)) drawCircle(batch, x, y, GOAL_RING, 3, tint, 0.5 + 0.5 * pulse(beat), 0.6);
  else batch.draw(SHAPES.footRing, x, y + 1, 0, 1 + fraction(beat), 1 + fraction(beat), tint, 1 - fraction(beat));
  batch.draw(SHAPES.curtain, x - 20, y, 0, 40 / UNIT, 150 / UNIT, tint, 0.25 + 0.2 * pulse(beat));
  batch.draw(TERRAIN_SIGNS.flag, x, y, 0, 1, 1, tint, 1);
}

/** Draws what the terrain means for play. It looks the same in every setting, and goes over the setting's own art. */
export function drawTerrainMarks(scene: RenderScene): void {
  const { features } = scene.frame.view.terrain;
  for (const floor of features?.platforms ?? [])
    if (features && floor.era) drawEraMarks(scene, floor, floor.era, features);
  drawGoalPlace(scene);
}
