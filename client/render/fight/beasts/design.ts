import type { Phase } from "../../../../shared/protocol/names.ts";
import type { Palette } from "../../palette.ts";
import { ASH, BONE, core, flame, THORN } from "../art/strength-art.ts";
import type { Path } from "../art/paths.ts";
import { flat, INK, line, solid, type DrawStep, type Part, type Shape } from "../art/shape.ts";
import { pulse, TURN } from "../easing.ts";
import type { Rig } from "../rig/rig.ts";
import type { Repertoire, Stance } from "./stance.ts";

/** All that a design is told besides its stance. */
export interface Bearing {
  readonly isWeak: boolean;
  readonly isDormant: boolean;
  readonly beat: number;
  /** How far below the level it aims, in degrees. */
  readonly tilt: number;
  /** The Warden's. It has a fraction while the next stage's limbs unfold. */
  readonly stage: number;
  readonly phase: Phase;
  readonly palette: Palette;
}

/** How one of the Expedition's enemies is drawn. */
export interface Design extends Repertoire {
  /** It is drawn for a body this many px high. */
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** From the ground under it. */
  assemble(rig: Rig, stance: Stance, bearing: Bearing): void;
}

/** A strong one is dark and spiked, and a weak one is pale and hollow, as minions and chasers are. */
interface Hide {
  readonly main: string;
  readonly trim: string;
  readonly limb: string;
  readonly eye: string;
  spikes(path: Path): DrawStep[];
  /** Armour on a strong one. On a weak one, a hole with cracks round it. */
  chest(plates: Path, hollow: Path, cracks: Path): DrawStep[];
}

const WEAK_HIDE: Hide = {
  ...{ main: BONE, trim: "#b4c2c4", limb: ASH, eye: "#a9f0ff" },
  spikes: () => [],
  chest: (_, hollow, cracks) => [flat(hollow, INK), line(cracks, 1.3, INK)],
};

export const withSilhouettes = (parts: Readonly<Record<string, Part>>): Shape[] =>
  Object.values(parts).flatMap((part) => [part, part.silhouette]);

/** A lesser enemy's parts, cut once from each hide. */
export function tailor<Parts extends Record<string, Part>>(
  colours: Pick<Hide, "main" | "trim" | "limb">,
  cut: (hide: Hide) => Parts,
): { readonly shapes: Shape[]; worn(bearing: Bearing): Parts } {
  const weak = cut(WEAK_HIDE);
  const strong = cut({
    ...colours,
    eye: "#ffd08a",
    spikes: (path) => [solid(path, THORN, 1.2)],
    chest: (plates) => [solid(plates, colours.trim, 2)],
  });
  return {
    shapes: [...withSilhouettes(strong), ...withSilhouettes(weak)],
    worn: ({ isWeak }) => (isWeak ? weak : strong),
  };
}

const FLAME_HEART = 0xffe9a0;

export function burn(rig: Rig, { beat, palette }: Bearing, x: number, y: number, size: number): void {
  const flicker = 8 * Math.sin(beat * TURN * 2 + x);
  const swell = size * (0.85 + 0.2 * pulse(beat));
  rig.addLight(flame, palette.strong, x, y, flicker, swell);
  rig.addLight(flame, FLAME_HEART, x, y, -flicker, swell * 0.6);
}

/** A strong one's fire, which goes behind its body. */
export function crest(rig: Rig, bearing: Bearing, x: number, y: number, size: number): void {
  if (!bearing.isWeak) burn(rig, bearing, x, y, size);
}

/** A weak one's core, which goes over its hollow. */
export function heart(rig: Rig, { isWeak, beat, palette }: Bearing, x: number, y: number, size: number): void {
  if (isWeak) rig.addLight(core, palette.weak, x, y, 0, size * (0.85 + 0.2 * pulse(beat)));
}
