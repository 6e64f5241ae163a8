import type { Phase } from "../../../shared/protocol/names.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { mixColours } from "../palette.ts";

/** The few colours that one piece of scenery is painted with. */
export interface Tone {
  readonly body: number;
  readonly shadow: number;
  /** Edges that face the light. */
  readonly rim: number;
  /** Mist on the water. */
  readonly haze: number;
  readonly light: number;
  /** Sailcloth and banners, or neon. */
  readonly cloth: number;
}

/** A setting's palette. Each ramp runs from the horizon to the lane, in even steps of parallax. */
export type Tones = Readonly<Record<Phase, Readonly<Record<Exclude<keyof Tone, "shadow">, readonly number[]>>>>;

export const HARBOUR_TONES: Tones = {
  past: {
    body: [0xa9543a, 0x6c322e, 0x4c252a, 0x3b1e24, 0x321a20, 0x1f1116],
    rim: [0xf2a45c, 0xd9814a, 0xc9703f, 0xb9623a, 0xb9623a, 0xa85733],
    haze: [0xe08c4c, 0xbd673e, 0x964b35, 0x753c30, 0x5a302c, 0x2a1618],
    light: [0xffd28a, 0xffc46e, 0xffb95c, 0xffb14f, 0xffb14f, 0xffb14f],
    cloth: [0xb85438, 0xa33f2e, 0x962f28, 0x8f2624, 0x8f2422, 0x8f2422],
  },
  future: {
    body: [0x2f3480, 0x1d2260, 0x15194a, 0x11153f, 0x0e1235, 0x090b24],
    rim: [0x4565ad, 0x2f76a6, 0x26829f, 0x218c9f, 0x2097a3, 0x2097a3],
    haze: [0x3f7fb4, 0x31579c, 0x253878, 0x1a2458, 0x11173c, 0x0a0d26],
    light: [0x7fc4e8, 0x62d5e6, 0x4fe0e0, 0x45e8de, 0x45e8de, 0x45e8de],
    cloth: [0x9a62c4, 0xc257c4, 0xdb4fbc, 0xea4cb4, 0xf04cae, 0xf04cae],
  },
};

function along(ramp: readonly number[], share: number): number {
  const place = clamp(share, 0, 1) * (ramp.length - 1);
  return mixColours(ramp[Math.floor(place)] ?? 0, ramp[Math.ceil(place)] ?? 0, place % 1);
}

export function toneAt(tones: Tones, era: Phase, parallax: number): Tone {
  const atmosphere = tones[era];
  return {
    body: along(atmosphere.body, parallax),
    shadow: along(atmosphere.body, parallax + 0.13),
    rim: along(atmosphere.rim, parallax),
    haze: along(atmosphere.haze, parallax),
    light: along(atmosphere.light, parallax),
    cloth: along(atmosphere.cloth, parallax),
  };
}
