import type { Strength } from "../../../../shared/protocol/names.ts";
import type { Path } from "../art/paths.ts";
import { flat, INK, line, solid, type DrawStep, type Part } from "../art/shape.ts";
import { ASH, BONE, core, flame, FLAME_CENTRE, THORN } from "../art/strength-art.ts";
import { pulse, TURN } from "../easing.ts";
import type { Rig } from "../rig/rig.ts";
import type { Appearance } from "./enemy-look.ts";

/** The colours and details that differ with strength. A strong enemy is dark and spiked, and a weak one pale and hollow. */
interface StrengthStyle {
  readonly main: string;
  readonly trim: string;
  readonly limb: string;
  readonly eye: string;
  /** Only a strong enemy has these. */
  spikes(path: Path): DrawStep[];
  /** A strong enemy has `plates` of armour. A weak one has a `hollow` with `cracks` round it. */
  chest(plates: Path, hollow: Path, cracks: Path): DrawStep[];
}

const WEAK_STYLE: StrengthStyle = {
  ...{ main: BONE, trim: "#b4c2c4", limb: ASH, eye: "#a9f0ff" },
  spikes: () => [],
  chest: (_, hollow, cracks) => [flat(hollow, INK), line(cracks, 1.3, INK)],
};

/** Draws an enemy's parts twice from one description, in the strong style and the weak. */
export function partsByStrength<Parts extends Record<string, Part>>(
  colours: Pick<StrengthStyle, "main" | "trim" | "limb">,
  draw: (style: StrengthStyle) => Parts,
): Readonly<Record<Strength, Parts>> {
  const strong = draw({
    ...colours,
    eye: "#ffd08a",
    spikes: (path) => [solid(path, THORN, 1.2)],
    chest: (plates) => [solid(plates, colours.trim, 2)],
  });
  return { strong, weak: draw(WEAK_STYLE), boss: strong };
}

export function addFire(rig: Rig, { beat, palette }: Appearance, x: number, y: number, size: number): void {
  const flicker = 8 * Math.sin(beat * TURN * 2 + x);
  const swell = size * (0.85 + 0.2 * pulse(beat));
  rig.addLight(flame, palette.strong, x, y, flicker, swell);
  rig.addLight(flame, FLAME_CENTRE, x, y, -flicker, swell * 0.6);
}

/** The flame that shows an enemy to be strong. Add it before the body. */
export function addStrongFlame(rig: Rig, appearance: Appearance, x: number, y: number, size: number): void {
  if (appearance.strength === "strong") addFire(rig, appearance, x, y, size);
}

/** The core that shows an enemy to be weak. Add it over the hollow in the chest. */
export function addWeakCore(
  rig: Rig,
  { strength, beat, palette }: Appearance,
  x: number,
  y: number,
  size: number,
): void {
  if (strength === "weak") rig.addLight(core, palette.weak, x, y, 0, size * (0.85 + 0.2 * pulse(beat)));
}
