import { mix, SHAPES, type EnemyFigure, type RenderScene } from "../../../../client/render/look-api.ts";
import { LINK_TINT } from "../../../../client/render/fight/enemies/boss-effects.ts";

const LINKS = 20;
/** Each chain, from a ring in the floor to the body, in px from its feet. The other side's are the mirror image. */
const CHAINS = [
  [190, 34, -44, -186],
  [150, 76, -24, -104],
] as const;

/** While the Warden sleeps, it is chained to the floor. */
export function drawChains({ batch }: RenderScene, { view: enemy, rig: { x, y, scale } }: EnemyFigure): void {
  if (enemy.state !== "dormant") return;
  for (const side of [-scale, scale]) {
    for (const [fromX, fromY, toX, toY] of CHAINS) {
      const angle = Math.atan2((toY - fromY) * scale, (toX - fromX) * side);
      batch.draw(SHAPES.ring, x + fromX * side, y + fromY * scale, 0, 0.5, 0.3, LINK_TINT, 1);
      for (let link = 0; link <= LINKS; link++) {
        const along = link / LINKS;
        const linkY = y + (mix(fromY, toY, along) + 70 * along * (1 - along)) * scale;
        const shape = link % 2 === 0 ? SHAPES.link : SHAPES.linkEdgeOn;
        batch.draw(shape, x + mix(fromX, toX, along) * side, linkY, angle, 2.6 * scale, 2.4 * scale, LINK_TINT, 1);
      }
    }
  }
}
