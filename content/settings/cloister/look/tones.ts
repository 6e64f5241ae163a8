import {
  embers,
  filled,
  oval,
  put,
  wrapY,
  type Painter,
  type ParticleEmitter,
  type Tones,
} from "../../../../client/render/setting-api.ts";

export const TONES: Tones = {
  past: {
    body: [0x6a3428, 0x642e24, 0x5c2820, 0x54241e, 0x4c201c, 0x241412],
    rim: [0xd8a060, 0xd09456, 0xc8884c, 0xc07e46, 0xb87440, 0x9a5e34],
    haze: [0x5a6238, 0x4a5430, 0x3c462a, 0x303a24, 0x26301e, 0x161c12],
    light: [0xffe0a0, 0xffd890, 0xffd080, 0xffc870, 0xffc468, 0xffc468],
    cloth: [0xe8a0a8, 0xe498a2, 0xe0909c, 0xdc8896, 0xd88090, 0xd88090],
  },
  future: {
    body: [0x3a2860, 0x342458, 0x2e2050, 0x281c46, 0x22183c, 0x120c22],
    rim: [0xa890e8, 0x9c84e0, 0x9078d8, 0x846cd0, 0x7860c8, 0x6450a8],
    haze: [0x5a3890, 0x4a2e7c, 0x3c2668, 0x301e54, 0x241840, 0x140e26],
    light: [0xe0c8ff, 0xd8b8ff, 0xd0a8ff, 0xc89cff, 0xc090ff, 0xc090ff],
    cloth: [0x8a5ce0, 0x8454dc, 0x7e4cd8, 0x7846d4, 0x7240d0, 0x7240d0],
  },
};

const MATERIALS = {
  past: { gap: 0x141a10, stone: 0x30382a, worn: 0x424430, moss: 0x3c5424, inlay: 0xa89a62 },
  future: { gap: 0x0c0716, stone: 0x1c1230, worn: 0x281842, moss: 0x3a2070, inlay: 0xa87cf4 },
};

export const materialsOf = ({ future }: Painter): typeof MATERIALS.past => MATERIALS[future ? "future" : "past"];

const petals: ParticleEmitter = {
  era: "past",
  sprite: filled(12, 8, () => oval(0, 0, 5, 2.6)),
  count: 46,
  tint: 0xf8c4cc,
  move(particle, seed, { seconds, cameraX, cameraY }) {
    const sway = Math.sin(seconds * 1.4 + seed.phase * 40);
    const y = wrapY(seed.phase * 1900 + seconds * (22 + seed.size * 20) - cameraY);
    put(particle, seed, seconds * 18 + sway * 16 - cameraX, y, 0.4 + seed.size * 0.4);
    particle.rotation = sway;
    return 0.7;
  },
};

export const WEATHER: readonly ParticleEmitter[] = [petals, embers("future", 40, 0xc8a0ff, 0.6)];
