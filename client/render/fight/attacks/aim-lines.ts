import type { Flight } from "../../../../shared/protocol/attacks.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";
import { SHAPES } from "../art/shapes.ts";
import { mix, progress, smooth } from "../easing.ts";
import { isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import type { PlannedShots, ShotArt } from "./attack-look.ts";
import { canJump, dangerTint, drawJumpHint, edgeTint } from "./warning-style.ts";

/** In px. */
const ARROW_GAP = 24;
const DRAW_LENGTH = 56;
const HINT_DISTANCE = 150;
const LONGEST_LINE = 400;
const WALL_ROWS = 4;
const MOST_LINES = 12;

/** The different directions in which a flight's shots leave. */
function directionsOf({ dirX, dirY, turnCos, turnSin, count }: Flight): Point[] {
  const directions: Point[] = [];
  for (let [x, y] = [dirX, dirY]; directions.length < Math.min(count, MOST_LINES);) {
    directions.push({ x, y });
    [x, y] = [x * turnCos - y * turnSin, x * turnSin + y * turnCos];
    if (lengthOf(x - dirX, y - dirY) < 0.01) break;
  }
  return directions;
}

/** The scale of a shot's art across its heading. That is its height in the side view, and its width in the top view. */
export const shotBreadth = (scene: RenderScene, flight: Flight, art: ShotArt): number =>
  (isPlane(scene) ? flight.radius : flight.halfHeight) / art.halfHeight;

/** Arrows along the way that shots will go, which fill up to the beat. In the side view, a shot too tall to jump has a wall of them. */
export function drawAimLines(scene: RenderScene, { flight, strength, fill }: PlannedShots, art: ShotArt): void {
  const { batch, frame } = scene;
  const top = flight.z + flight.halfHeight;
  const isLow = canJump(top, frame);
  const length = Math.min(flight.range, LONGEST_LINE);
  const rows = isLow || isPlane(scene) ? 1 : WALL_ROWS;
  const [gap, size] = isLow ? [ARROW_GAP, 0.75] : [ARROW_GAP * 2, 1.3];
  const [tint, edge] = [dangerTint(strength, scene), edgeTint(strength, scene)];
  const [across, up] = [flight.radius / art.radius, shotBreadth(scene, flight, art)];
  for (const { x: dirX, y: dirY } of directionsOf(flight)) {
    const angle = Math.atan2(dirY, dirX);
    for (let along = DRAW_LENGTH + gap / 2; along < length; along += gap) {
      const isFilled = along <= mix(DRAW_LENGTH, length, fill);
      const alpha = (isFilled ? 1 : 0.6) * (1 - 0.7 * (along / length) ** 2);
      for (let row = 0; row < rows; row++) {
        const y = flight.y + dirY * along - top + ((row + 0.5) / rows) * flight.halfHeight * 2;
        batch.draw(SHAPES.chevron, flight.x + dirX * along, y, angle, size, size * 0.8, isFilled ? edge : tint, alpha);
      }
    }
    // The shot is drawn back like an arrow on a string, to the very place that it leaves from.
    const drawn = DRAW_LENGTH * (1 - smooth(fill));
    const [x, y] = [flight.x + dirX * drawn, flight.y + dirY * drawn - flight.z];
    batch.draw(art.body, x, y, angle, across * fill, up * fill, tint, 1);
    batch.draw(art.outline, x, y, angle, across, up, edge, progress(fill, 0, 0.25));
    if (isLow) drawJumpHint(scene, flight.x + dirX * HINT_DISTANCE, flight.y + dirY * HINT_DISTANCE - top, 1);
  }
}
