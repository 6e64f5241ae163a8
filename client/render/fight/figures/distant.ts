import type { Phase } from "../../../../shared/protocol/names.ts";
import { mixColours, type Palette } from "../../palette.ts";
import type { SpriteBatch } from "../batch.ts";
import type { Puppet } from "../rig/puppet.ts";

/** The sleeping boss is this much smaller, stands this many px further back, and fades into the distance's colour. */
export const DISTANT_SHRINK = 0.2;
export const DISTANT_SETBACK = 24;
const HAZE: Readonly<Record<Phase, number>> = { past: 0x54291f, future: 0x12163f };

/** A statue among the roofs, edged with the era's light. `distance` is 1 there, and 0 in the fight. */
export function drawInHaze(batch: SpriteBatch, puppet: Puppet, form: Phase, palette: Palette, distance: number): void {
  puppet.wash = 0.76 * distance;
  puppet.washTint = HAZE[form];
  puppet.drawRim(batch, mixColours(palette.era[form].accent, HAZE[form], 0.35 * distance), 2.2);
  puppet.draw(batch);
}
