import type { GateState } from "../../../shared/protocol/names.ts";
import type { BarrierStates } from "../barrier-states.ts";
import { beatsSince } from "../beats.ts";
import { coverArtOf } from "../looks.ts";
import { BLOCK } from "./art/cover.ts";
import { BOLLARD, SILL, SILL_LENGTH } from "./art/gate.ts";
import { SHAPES } from "./art/shapes.ts";
import { INK_TINT, NO_TINT } from "./batch.ts";
import { fraction, progress, TURN } from "./easing.ts";
import { drawStroke } from "./lines.ts";
import type { RenderScene } from "./scene.ts";

/** A gate's bollards rise or sink in this many beats. */
const BOLLARD_BEATS = 0.5;

/** Arrows while the way is open, and crosses while it is not. */
function drawSigns({ batch, frame, palette, beat }: RenderScene, x: number, state: GateState, alpha: number): void {
  const { top, bottom } = frame.view.terrain;
  const tint = palette.gate[state];
  for (let y = top + BLOCK / 2; y < bottom; y += BLOCK) {
    if (state === "open") batch.draw(SHAPES.chevron, x + (fraction(beat) - 0.5) * 44, y, 0, 2.4, 2.4, tint, alpha);
    else batch.draw(SHAPES.cross, x, y, state === "locked" ? TURN / 8 : 0, 2.4, 2.4, tint, alpha);
  }
}

/** A pier of the setting's own wall, with a lamp that shows the gate's state. */
function drawPier({ batch, frame, palette }: RenderScene, x: number, y: number, state: GateState): void {
  batch.draw(coverArtOf(frame)[frame.view.phase].wall, x, y, 0, 1.3, 1, NO_TINT, 1);
  batch.draw(SHAPES.disc, x, y - 28, 0, 0.62, 0.62, INK_TINT, 1);
  batch.draw(SHAPES.glow, x, y - 28, 0, 2, 2, palette.gate[state], 0.8);
  batch.draw(SHAPES.disc, x, y - 28, 0, 0.45, 0.45, palette.gate[state], 1);
}

/** A sill between two piers, with a row of bollards that sink into it while it is open. */
function drawGate(scene: RenderScene, x: number, state: GateState, stateTick: number): void {
  const { batch, frame, palette } = scene;
  const { top, bottom } = frame.view.terrain;
  const change = progress(beatsSince(frame, stateTick), 0, BOLLARD_BEATS);
  const risen = { sealed: 1, open: 1 - change, locked: change }[state];
  const count = Math.max(1, Math.round((bottom - top) / SILL_LENGTH));
  const pitch = (bottom - top) / count;
  drawPier(scene, x, top - BLOCK / 2, state);
  for (let y = top + pitch / 2; y < bottom; y += pitch) {
    batch.draw(SILL, x, y, 0, 1, pitch / SILL_LENGTH, NO_TINT, 1);
    if (risen > 0) batch.draw(BOLLARD, x, y, 0, 1, risen, palette.gate[state], 1);
  }
  if (state === "open") drawSigns(scene, x, state, change);
  drawPier(scene, x, bottom + BLOCK * 0.75, state);
}

/** Draws a level's gate, and each of its barriers as a bar across the floor. */
export function drawTopViewBarriers(scene: RenderScene, barriers: BarrierStates): void {
  const { batch, frame, palette } = scene;
  const { gate, terrain } = frame.view;
  if (gate) drawGate(scene, gate.x, gate.state, gate.stateTick);
  for (const { x, opened } of barriers.update(frame)) {
    if (opened === 0) {
      drawStroke(batch, x, terrain.top, x, terrain.bottom, 18, INK_TINT, 0.9);
      drawStroke(batch, x, terrain.top, x, terrain.bottom, 8, palette.gate.sealed, 1);
    }
    drawSigns(scene, x, opened > 0 ? "open" : "sealed", 1 - opened ** 2);
  }
}
