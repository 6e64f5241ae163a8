import { arcHeight } from "../../../../shared/space/geometry.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import type { Shape } from "../art/shape.ts";
import { NO_TINT } from "../batch.ts";
import { mix, TURN } from "../easing.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";
import type { RenderScene } from "../scene.ts";

/**
 * For `drawWindUp`: a thing flies from an enemy's head to each place that this wind-up has marked, and arrives as it
 * lands. It rises `arc` px on the way, and tumbles so many `turns`.
 */
export function drawThrown(
  { above, frame }: RenderScene,
  { view: enemy, x, headY }: EnemyFigure,
  share: number,
  thing: Shape,
  { arc, turns }: { readonly arc: number; readonly turns: number },
): void {
  for (const mark of frame.view.hitboxes) {
    if (mark.source !== enemy.id || mark.landTick !== enemy.actEndTick || mark.cancelTick !== NEVER) continue;
    const y = mix(headY, mark.y - mark.z - thing.bottom, share) - arcHeight(share, arc);
    above.draw(thing, mix(x, mark.x, share), y, share * turns * TURN * (mark.x < x ? -1 : 1), 1, 1, NO_TINT, 1);
  }
}
