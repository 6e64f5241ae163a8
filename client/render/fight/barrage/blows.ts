import type { MeleeMove } from "../../../../shared/protocol/names.ts";
import type { MeleeHitboxView } from "../../../../shared/protocol/view.ts";
import { mixColours } from "../../palette.ts";
import { ATTACK_MARKS } from "../art/attack-marks.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { opacityOf } from "../attacks/side-hitboxes.ts";
import { drawTopHitboxFill } from "../attacks/top-hitboxes.ts";
import { drawJumpHint, edgeTint } from "../attacks/warning-style.ts";
import { fraction, mix, noise, progress, slowDown, TURN } from "../easing.ts";
import { flashAlpha, hasDecorations, particleCount, type FightScene } from "../scene.ts";
import { HitboxStrip } from "../attacks/hitbox-strip.ts";

/** In px. */
const CHEVRON_GAP = 76;
const SPOUT_GAP = 70;
const FOAM_TINT = 0x9fdcf0;
const RUSH_TINT = 0xff8a4a;

interface BlowLook {
  /** Under the figures. */
  ground(strip: HitboxStrip): void;
  /** Over them. */
  air(strip: HitboxStrip): void;
}

/** It fills from its middle line out to its edges, and then blazes white. */
const beam: BlowLook = {
  ground(strip) {
    const { scene, fill, alpha } = strip;
    const { danger } = scene.palette;
    if (strip.isLive) {
      strip.band(SHAPES.bar, 1, danger, scene.options.reducedFlash ? 0.6 : 0.95);
      strip.band(ATTACK_MARKS.blaze, 0.75 * alpha, NO_TINT, flashAlpha(1, scene));
      return;
    }
    if (hasDecorations(scene)) strip.band(SHAPES.bar, 1, danger, 0.14);
    strip.band(SHAPES.bar, fill, danger, mix(0.35, 0.6, fill));
    strip.band(ATTACK_MARKS.blaze, mix(0.02, 0.07, fill), edgeTint("strong", scene), 0.9);
  },
  air(strip) {
    const { scene, hitbox } = strip;
    if (!strip.isLive) strip.outline(4, scene.palette.danger);
    for (let spark = strip.isLive ? particleCount(strip.length / 40, scene) : 0; spark > 0; spark--) {
      const along = strip.length * fraction(noise(hitbox.id, spark) + scene.beat * 0.6);
      strip.put(SHAPES.spark, along, (noise(hitbox.id, spark + 50) - 0.5) * 2 * hitbox.halfWidth, 4, 1.2, NO_TINT, 1);
    }
  },
};

/** A dark lane of arrowheads, which light up from the body to the tip. It has no red field, so it is never a Beam. */
const lunge: BlowLook = {
  ground(strip) {
    const { scene, hitbox, length, fill } = strip;
    const size = (hitbox.halfWidth * 0.86) / ATTACK_MARKS.chevron.bottom;
    strip.band(SHAPES.bar, 1, INK_TINT, 0.5);
    for (let along = length - CHEVRON_GAP; along > 0 && !strip.isLive; along -= CHEVRON_GAP) {
      const lit = progress(length * fill - along, -CHEVRON_GAP / 2, CHEVRON_GAP / 2);
      strip.put(ATTACK_MARKS.chevron, along, 0, size, size, mixColours(RUSH_TINT, NO_TINT, lit * 0.8), 0.8 + 0.2 * lit);
    }
    for (let line = -3; line <= 3 && strip.isLive; line++) {
      const tip = length - Math.abs(line) * 26;
      strip.put(
        SHAPES.streak,
        tip,
        line * hitbox.halfWidth * 0.28,
        tip / UNIT,
        0.6,
        line % 2 === 0 ? NO_TINT : RUSH_TINT,
        flashAlpha(1, scene),
      );
    }
  },
  air: (strip) => strip.outline(2.5, mixColours(RUSH_TINT, NO_TINT, 0.7)),
};

/** The grate reddens and bubbles, and then spouts. It can be jumped. */
const geyser: BlowLook = {
  ground(strip) {
    if (strip.isLive) strip.band(SHAPES.bar, 1, FOAM_TINT, 0.5);
    else drawTopHitboxFill(strip.scene, strip.hitbox);
  },
  air(strip) {
    const { scene, hitbox, length, fill, alpha } = strip;
    const { batch, frame, beat } = scene;
    const [columns, rows] = [Math.round(length / SPOUT_GAP), Math.round((hitbox.halfWidth * 2) / SPOUT_GAP)];
    const risen = slowDown(progress(frame.view.tick - hitbox.landTick, -2, 4));
    strip.outline(2.5, edgeTint("strong", scene));
    for (let spout = 0; spout < columns * rows; spout++) {
      const along = (((spout % columns) + 0.3 + 0.4 * noise(spout, 1)) / columns) * length;
      const aside = ((Math.floor(spout / columns) + 0.7) / rows - 0.5) * 2 * hitbox.halfWidth;
      const [x, y] = [strip.xAt(along, aside), strip.yAt(along, aside)];
      const age = fraction(beat * 2 + noise(spout, 0));
      const bubble = fill * (0.8 + 1.4 * age);
      if (risen > 0)
        batch.draw(
          ATTACK_MARKS.spout,
          x,
          y,
          0,
          spout % 2 === 0 ? 1 : -1,
          risen * mix(0.5, 0.85 + 0.35 * noise(spout, 2), alpha),
          NO_TINT,
          alpha,
        );
      else
        batch.draw(
          SHAPES.puff,
          x,
          y - 22 * age * fill,
          spout * TURN * 0.3,
          bubble,
          bubble,
          NO_TINT,
          0.7 * (1 - age) * alpha,
        );
    }
    if (!strip.isLive) drawJumpHint(scene, strip.xAt(length / 2, 0), hitbox.y + 12, alpha);
  },
};

const LOOKS: Readonly<Partial<Record<MeleeMove, BlowLook>>> = { beam, lunge, geyser };

/** Returns false, drawing nothing, for a blow that has no look of its own. */
export function drawOwnLook(scene: FightScene, hitbox: MeleeHitboxView, layer: keyof BlowLook): boolean {
  const look = LOOKS[hitbox.move];
  if (look && opacityOf(hitbox, scene) > 0) look[layer](new HitboxStrip(scene, hitbox));
  return look !== undefined;
}
