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

/** Each ramp runs from the horizon to the lane, in even steps of parallax. */
const AIR = {
  past: {
    body: [0xc4683e, 0x7d3b30, 0x53282a, 0x391c20, 0x261318, 0x1a0d12],
    rim: [0xf2a45c, 0xd9814a, 0xc9703f, 0xb9623a, 0xb9623a, 0xa85733],
    haze: [0xf5a55a, 0xd97c45, 0xa85638, 0x753c30, 0x4a2626, 0x2a1618],
    light: [0xffd28a, 0xffc46e, 0xffb95c, 0xffb14f, 0xffb14f, 0xffb14f],
    cloth: [0xcf6a40, 0xb5502f, 0xa23f29, 0x933224, 0x8f2a22, 0x8f2a22],
  },
  future: {
    body: [0x2f3480, 0x1d2260, 0x15194a, 0x0f1238, 0x0a0c27, 0x07081c],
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

export function toneAt(era: Phase, parallax: number): Tone {
  const air = AIR[era];
  return {
    body: along(air.body, parallax),
    shadow: along(air.body, parallax + 0.13),
    rim: along(air.rim, parallax),
    haze: along(air.haze, parallax),
    light: along(air.light, parallax),
    cloth: along(air.cloth, parallax),
  };
}
