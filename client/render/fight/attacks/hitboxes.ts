import { isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import { HitboxStrip } from "./hitbox-strip.ts";
import { drawHitboxTrail } from "./hitbox-trails.ts";
import { drawSideHitboxEdges, drawSideHitboxFill, fillOf, isLive, opacityOf } from "./side-hitboxes.ts";
import { drawTopHitboxEdges, drawTopHitboxFill } from "./top-hitboxes.ts";

/** Marks every hitbox. The `ground` layer goes under the figures, and the `air` layer over them. */
export function drawHitboxes(scene: RenderScene, layer: "ground" | "air"): void {
  for (const hitbox of scene.frame.view.hitboxes) {
    const look = scene.attackLookOf(hitbox.move, hitbox.source);
    if (!isPlane(scene)) {
      (layer === "ground" ? drawSideHitboxFill : drawSideHitboxEdges)(scene, hitbox);
      if (layer === "air") drawHitboxTrail(scene, hitbox, look);
    } else if (layer === "ground" && hitbox.shape === "ring" && look.drawCircleFill) {
      const { tick } = scene.frame.view;
      look.drawCircleFill(scene, hitbox, {
        fill: fillOf(hitbox, tick),
        alpha: opacityOf(hitbox, scene),
        isLive: isLive(hitbox, tick),
      });
    } else if (!look.hitbox || hitbox.shape !== "box")
      (layer === "ground" ? drawTopHitboxFill : drawTopHitboxEdges)(scene, hitbox);
    else if (opacityOf(hitbox, scene) > 0) look.hitbox[layer](new HitboxStrip(scene, hitbox));
  }
}
