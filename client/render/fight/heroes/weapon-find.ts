import { FIND_BEATS, FIND_REACH, type WeaponFindView } from "../../../../shared/protocol/weapon-find.ts";
import { weaponName } from "../../../text/content.ts";
import { t } from "../../../text/text.ts";
import { beatsBetween } from "../../beats.ts";
import { weaponLook } from "../../looks.ts";
import { seatColour } from "../../palette.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { progress, pulse } from "../easing.ts";
import { drawCircle } from "../lines.ts";
import type { RenderScene } from "../scene.ts";

/** The weapon floats above the head of a hero who stands under it. In px. */
const LIFT = 150;
const GUN_SCALE = 1.7;

/** Draws a weapon in a shaft of light, over a ring that fills while a hero rests in it. */
export function drawWeaponFind(scene: RenderScene, { x, y, weapon, takerId, sinceTick }: WeaponFindView): void {
  const { batch, above, labels, frame, palette, beat, options } = scene;
  const taker = frame.view.heroes.find(({ id }) => id === takerId);
  const filled = taker ? (FIND_REACH * progress(beatsBetween(frame, sinceTick, taker.tick), 0, FIND_BEATS)) / UNIT : 0;
  batch.draw(SHAPES.curtain, x - FIND_REACH, y, 0, (2 * FIND_REACH) / UNIT, LIFT / UNIT, palette.energy, 0.35);
  batch.draw(SHAPES.disc, x, y, 0, FIND_REACH / UNIT, FIND_REACH / UNIT, INK_TINT, 0.6);
  if (taker) batch.draw(SHAPES.disc, x, y, 0, filled, filled, seatColour(palette, takerId - 1), 0.8);
  drawCircle(batch, x, y, FIND_REACH, 3 + 2 * pulse(beat), palette.energy, 1);
  const gunY = y - LIFT - 4 * pulse(beat);
  above.draw(SHAPES.glow, x, gunY, 0, 2, 1.6, palette.energy, 0.7);
  above.draw(weaponLook(weapon).gun, x - 12 * GUN_SCALE, gunY, -0.15, GUN_SCALE, GUN_SCALE, NO_TINT, 1);
  if (!options.hud) return;
  labels.write(weaponName(weapon), "word", x, y - LIFT - 44 * options.signScale, 1.1, NO_TINT, 1);
  labels.write(t("fight.restToSwap"), "word", x, y + FIND_REACH + 16 * options.signScale, 0.9, palette.energy, 1);
}
