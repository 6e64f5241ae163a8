import {
  embers,
  fraction,
  put,
  stroked,
  oval,
  wrapY,
  type Painter,
  type ParticleEmitter,
  type Tones,
} from "../../../../client/render/setting-api.ts";

export const TONES: Tones = {
  past: {
    body: [0x4a2a22, 0x3a2420, 0x2e2020, 0x261e20, 0x201b1e, 0x120f12],
    rim: [0xd8702a, 0xc8642a, 0xb85a2a, 0xb0582c, 0xa8562e, 0x8a4628],
    haze: [0x8a3414, 0x6a2812, 0x4e2012, 0x381a12, 0x281412, 0x160c0c],
    light: [0xffc060, 0xffb048, 0xffa038, 0xff9430, 0xff8c28, 0xff8c28],
    cloth: [0xc85e1a, 0xc05818, 0xb85416, 0xb05014, 0xa84c12, 0xa84c12],
  },
  future: {
    body: [0x7c948c, 0x6c847c, 0x5e756e, 0x526862, 0x485c57, 0x243230],
    rim: [0xd0e4d8, 0xc4dacc, 0xb8d0c2, 0xacc6b8, 0xa2bcae, 0x8aa498],
    haze: [0x4a7a40, 0x3a6438, 0x2c4e30, 0x223c2a, 0x1a2e24, 0x101c18],
    light: [0xd0ff70, 0xc0fa58, 0xb0f446, 0xa4ee3a, 0x9ce832, 0x9ce832],
    cloth: [0x6ab82a, 0x60b026, 0x58a822, 0x50a020, 0x4a981e, 0x4a981e],
  },
};

const MATERIALS = {
  past: { gap: 0x0b0809, plate: 0x262329, worn: 0x38292a, edge: 0x6e5a54, deep: 0x3a1a0a },
  future: { gap: 0x0f1917, plate: 0x22302e, worn: 0x2a3a36, edge: 0x7f9c90, deep: 0x122a14 },
};

/** The floor's colours. `deep` is the melt, or the acid, where it is dimmest. */
export const materialsOf = ({ future }: Painter): typeof MATERIALS.past => MATERIALS[future ? "future" : "past"];

const bubbles: ParticleEmitter = {
  era: "future",
  sprite: stroked(14, 14, 1.2, () => oval(0, 0, 5)),
  count: 30,
  tint: 0xb8f470,
  move(particle, seed, { seconds, cameraX, cameraY }) {
    const age = seed.phase + seconds * 0.25;
    const y = wrapY(seed.size * 1900 - fraction(age) * 70 - cameraY);
    put(particle, seed, Math.floor(age) * 311 + Math.sin(age * 14) * 4 - cameraX, y, 0.3 + fraction(age) * 0.5);
    return 0.4 * Math.sin(fraction(age) * Math.PI);
  },
};

export const WEATHER: readonly ParticleEmitter[] = [embers("past", 60, 0xff8a30, 3), bubbles];
