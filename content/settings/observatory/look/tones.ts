import {
  embers,
  put,
  softDot,
  wrapY,
  type Painter,
  type ParticleEmitter,
  type Tones,
} from "../../../../client/render/setting-api.ts";

export const TONES: Tones = {
  past: {
    body: [0x2a5a50, 0x224a42, 0x1d3d37, 0x1a332e, 0x182b27, 0x0e1a18],
    rim: [0xb8c890, 0xb8bc7c, 0xb8b06c, 0xb8a45c, 0xb89a50, 0x9a8040],
    haze: [0x5a9a84, 0x488470, 0x386e5e, 0x2c584c, 0x22463e, 0x142a26],
    light: [0xffecb0, 0xffe49c, 0xffdc88, 0xffd478, 0xffd070, 0xffd070],
    cloth: [0x58b098, 0x50a890, 0x48a088, 0x409880, 0x3a9078, 0x3a9078],
  },
  future: {
    body: [0x45425e, 0x383750, 0x2e2e43, 0x262738, 0x202230, 0x101119],
    rim: [0xc8d0f0, 0xbcc6e8, 0xb0bce0, 0xa4b2d4, 0x98a8c8, 0x7c8aa8],
    haze: [0x7c78a4, 0x66648c, 0x525274, 0x40425e, 0x32354a, 0x1a1c28],
    light: [0xeef4ff, 0xe4eeff, 0xd8e8ff, 0xcce2ff, 0xc4dcff, 0xc4dcff],
    cloth: [0x8ca4d8, 0x849cd0, 0x7c94c8, 0x748cc0, 0x6c84b8, 0x6c84b8],
  },
};

const MATERIALS = {
  past: {
    ...{ gap: 0x0b1412, stone: 0x26332d, worn: 0x323f35, pale: 0x8c9474, metal: 0xa8863c, growth: 0x3c6a4c },
    ...{ ledge: 0x59644f, night: 0x041114, moon: 0xe6dca6 },
  },
  future: {
    ...{ gap: 0x08080e, stone: 0x1f2029, worn: 0x2a2b38, pale: 0x8a90aa, metal: 0x74829e, growth: 0xaebfdc },
    ...{ ledge: 0x4d5268, night: 0x030208, moon: 0xcfd6ee },
  },
};

/** `metal` is brass, or what the frost has left of it. `growth` is moss in the Past, and rime in the Future. */
export const materialsOf = ({ future }: Painter): typeof MATERIALS.past => MATERIALS[future ? "future" : "past"];

const snow: ParticleEmitter = {
  era: "future",
  sprite: softDot(12),
  count: 90,
  tint: 0xe4eeff,
  move(particle, seed, { seconds, cameraX, cameraY }) {
    const nearness = 1 + seed.size * 0.4;
    const drift = seconds * (20 + seed.size * 24) + Math.sin(seconds + seed.phase * 40) * 14;
    const y = wrapY(seed.phase * 1900 + seconds * (26 + seed.size * 40) - cameraY * nearness);
    put(particle, seed, drift - cameraX * nearness, y, 0.4 + seed.size * 0.5);
    return 0.35 + seed.size * 0.35;
  },
};

/** Fireflies in the Past, and snow in the Future. */
export const WEATHER: readonly ParticleEmitter[] = [embers("past", 44, 0xb0f0b0, 0.35), snow];
