import { mixColours, type Painter, type Tones } from "../../../../client/render/setting-api.ts";

export const TONES: Tones = {
  past: {
    body: [0x1d5a58, 0x134044, 0x0e2f36, 0x0c252e, 0x0b1e27, 0x08151c],
    rim: [0x5fb39a, 0x4a9c88, 0x3f8c7c, 0x46897a, 0x5a8f7c, 0x6a9c84],
    haze: [0x3c8f7c, 0x2a7068, 0x1d5352, 0x153e42, 0x102e34, 0x0a1a20],
    light: [0xffd9a0, 0xffc880, 0xffbc68, 0xffb45c, 0xffb45c, 0xffb45c],
    cloth: [0x9c5a50, 0xa04640, 0xa23a34, 0xa0302c, 0x9c2a28, 0x9c2a28],
  },
  future: {
    body: [0x5c2470, 0x3e1858, 0x2c1144, 0x220d37, 0x1b0a2d, 0x12071f],
    rim: [0xb050b0, 0xa843a8, 0xa03ca0, 0x9c3a9c, 0xa03ea0, 0xb048ac],
    haze: [0xb8449c, 0x8a3088, 0x5e2168, 0x411850, 0x2c103c, 0x180a26],
    light: [0xd8f0a0, 0xc8f078, 0xbcf05c, 0xb4f050, 0xb4f050, 0xb4f050],
    cloth: [0xff8ad0, 0xff6ec8, 0xff5cc0, 0xff52bc, 0xff52bc, 0xff52bc],
  },
};

const DYES = { past: [0x9c2a28, 0x1f6a6c, 0xa8742a, 0x4a3a7c], future: [0xff52bc, 0xb4f050, 0x58c8ff, 0xffa23c] };

/** One of the market's four colours: a dye for cloth in the Past, and a neon in the Future. */
export const dye = ({ future }: Painter, index: number): number => DYES[future ? "future" : "past"][index % 4] ?? 0;

/** A colour as it looks in the dark, where `share` of it is left. */
export const dimmed = ({ tone }: Painter, colour: number, share: number): number =>
  mixColours(tone.shadow, colour, share);
