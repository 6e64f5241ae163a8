import type { Level1Kind, Phase } from "../../../../shared/protocol/names.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";
import { drawAnchor } from "../../../../content/heroes/wanderer/gear.ts";
import { clipsOf } from "../poses/choose.ts";
import { HERO_CLIPS } from "../../../../content/heroes/wanderer/clips.ts";
import type { Skin } from "../rig/skin.ts";
import { samplePose, type Clip } from "../rig/pose.ts";
import { Puppet } from "../rig/puppet.ts";
import { HERO } from "../../../../content/heroes/wanderer/art.ts";
import { box } from "./paths.ts";
import { paintShape, part, type DrawStep, type Shape } from "./shape.ts";
import { costumeOf } from "./wardrobe.ts";

/** Ghosts are faint and brief, so they are baked this much smaller than they are stamped. */
export const GHOST_SHRINK = 1.5;

/** A stamp as a coat of paint in a larger shape. */
function coatOf(shape: Shape, x: number, y: number, angle: number, scale: number): DrawStep {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const corners = [shape.left, shape.right].flatMap((u) => [shape.top, shape.bottom].map((v) => [u, v] as const));
  const xs = corners.map(([u, v]) => x + u * cos - v * sin);
  const ys = corners.map(([u, v]) => y + u * sin + v * cos);
  return {
    path: box(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)),
    spread: 0,
    paint(context) {
      context.save();
      context.transform(cos, sin, -sin, cos, x, y);
      paintShape(context, shape);
      context.restore();
    },
  };
}

/** A whole figure as one flat shape. Faded piece by piece, it would show every overlap. */
function ghost(skin: Skin, clip: Clip): Shape {
  const coats: DrawStep[] = [];
  const batch: SpriteBatch = { draw: (shape, x, y, angle, scale) => coats.push(coatOf(shape, x, y, angle, scale)) };
  const puppet = new Puppet(skin);
  puppet.scale = 1 / GHOST_SHRINK;
  samplePose(clip, 0, puppet.pose);
  puppet.solve();
  puppet.drawSilhouette(batch, NO_TINT, 1);
  if (skin === HERO) drawAnchor(batch, puppet, 0);
  return part(...coats).silhouette;
}

function enemyGhost(kind: Level1Kind, phase: Phase): Shape {
  const { dash, idle } = clipsOf(kind, phase);
  return ghost(costumeOf(kind, phase), dash ?? idle);
}

const inBothPhases = (kind: Level1Kind): Record<Phase, Shape> => ({
  past: enemyGhost(kind, "past"),
  future: enemyGhost(kind, "future"),
});

/** For after-images and spawn warnings. */
export const HERO_GHOST = ghost(HERO, HERO_CLIPS.dash);
export const ENEMY_GHOSTS = {
  melee: inBothPhases("melee"),
  ranged: inBothPhases("ranged"),
  boss: inBothPhases("boss"),
};
