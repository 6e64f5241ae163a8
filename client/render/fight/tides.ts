import { flowOf } from "../../../shared/space/currents.ts";
import { SHAPES } from "./art/shapes.ts";
import { fraction, noise } from "./easing.ts";
import { cellsOf, drawnArea, fillRect, isNearHeroes } from "./level-areas.ts";
import type { RenderScene } from "./scene.ts";

/** Water has one arrow in each cell of this side, in px. */
const CELL = 110;
const TINTS = { past: { water: 0x1f6470, foam: 0xe0f0e0 }, future: { water: 0x0a3468, foam: 0x8fe0ff } };

/** Draws the currents that look like water and are running, with arrows that move at their speed. */
export function drawTides(scene: RenderScene): void {
  const { batch, frame } = scene;
  const { features } = frame.view.terrain;
  const { water, foam } = TINTS[frame.view.phase];
  for (const current of features?.currents ?? []) {
    const flow = features && current.look === "water" && flowOf(current, features, frame.tempo, frame.view.tick);
    if (!flow || !isNearHeroes(scene, current)) continue;
    const area = drawnArea(scene, current);
    const angle = Math.atan2(current.speedY * flow, current.speedX * flow);
    const cellsRun = (Math.hypot(current.speedX, current.speedY) * Math.abs(flow) * scene.nowMs) / 1000 / CELL;
    fillRect(batch, area.left, area.top, area.right, area.bottom, water, 0.62);
    cellsOf(area, CELL).forEach(({ x, y, width, depth }, index) => {
      const age = fraction(cellsRun + noise(index, 0));
      const [atX, atY] = [x + Math.cos(angle) * (age - 0.5) * width, y + Math.sin(angle) * (age - 0.5) * depth];
      const alpha = 0.5 * Math.sin(age * Math.PI);
      batch.draw(SHAPES.streak, atX, atY, angle, 1.8, 0.3, foam, alpha);
      batch.draw(SHAPES.chevron, atX, atY, angle, 1.8, 1.8, foam, alpha);
    });
  }
}
