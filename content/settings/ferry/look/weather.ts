import {
  baselineAt,
  filled,
  fraction,
  put,
  QUAY_BACK,
  TOP_Y,
  TURN,
  type ParticleEmitter,
  type Tones,
} from "../../../../client/render/setting-api.ts";

export const SEA_TONES: Tones = {
  past: {
    body: [0x86ab9f, 0x5c8880, 0x426b66, 0x33514e, 0x2b3d3a, 0x1e2927],
    rim: [0xc3dbc4, 0xb2cfb9, 0xa3c2ab, 0x9ab59c, 0x93a98e, 0x879a80],
    haze: [0xb0ccb8, 0x93b8a8, 0x6fa094, 0x4d857c, 0x356862, 0x204744],
    light: [0xf3f0cf, 0xf3eabc, 0xf2e2a6, 0xf0d994, 0xf0d48a, 0xf0d48a],
    cloth: [0xc5d2bb, 0xc6cdb1, 0xc7c6a5, 0xc4bd98, 0xbfb48c, 0xb8aa80],
  },
  future: {
    body: [0x2c3442, 0x222836, 0x1b1f2b, 0x171a24, 0x14161f, 0x0d0e15],
    rim: [0x6d6c98, 0x7470a8, 0x7c73b6, 0x8377c2, 0x8a7acb, 0x8a7acb],
    haze: [0x56587a, 0x414563, 0x30354e, 0x23283b, 0x1a1d2c, 0x10121c],
    light: [0xd8f7a0, 0xcdf585, 0xc4f26e, 0xbcf05c, 0xbcf05c, 0xbcf05c],
    cloth: [0x8f7ad0, 0x9a7be0, 0xa47df0, 0xab80fa, 0xb085ff, 0xb085ff],
  },
};

const DROP = filled(6, 6, () => new Path2D("M0 -2.6L2 0L0 2.6L-2 0Z"));

/** The bow throws spray over the far rail on each bar's first beat. */
const spray = (era: ParticleEmitter["era"], tint: number): ParticleEmitter => ({
  era,
  sprite: DROP,
  count: 46,
  tint,
  move(particle, seed, { beats, cameraX, rise }) {
    const age = fraction(beats / 4) * 2 - seed.phase * 0.25;
    const height = Math.sin(Math.min(1, Math.max(0, age)) * Math.PI) * (30 + seed.size * 110);
    const y = baselineAt(QUAY_BACK) + rise * QUAY_BACK - 36 - height;
    put(particle, seed, -age * 150 - cameraX * QUAY_BACK, y, 0.5 + seed.phase * 0.8);
    return age > 0 && age < 1 ? 0.75 * (1 - age ** 2) : 0;
  },
});

/** Gulls and spray in the Past. In the Future the rain is driven almost level by the ship's speed. */
const GULLS: ParticleEmitter = {
  era: "past",
  sprite: "gull",
  count: 9,
  tint: 0xf4f7ea,
  move(particle, seed, { seconds, beats, cameraX }) {
    const y = -350 + seed.phase * 150 + Math.sin(seconds * 0.7 + seed.size * 9) * 14;
    put(particle, seed, Math.sin(seconds * 0.2 + seed.phase * 7) * 90 - cameraX * 0.3, y, 0.6 + seed.size * 0.8);
    particle.scaleY *= 0.4 + Math.cos((beats / 2 + seed.size) * TURN);
    return 0.9;
  },
};

const DRIVING_RAIN: ParticleEmitter = {
  era: "future",
  sprite: "rain",
  count: 110,
  tint: 0xc9c4f2,
  move(particle, seed, { seconds, cameraX }) {
    const y = TOP_Y + fraction(seed.phase + seconds * (0.7 + seed.size * 0.6)) * (60 - TOP_Y);
    put(particle, seed, -y * 1.9 - cameraX * (0.5 + seed.size), y, 0.6 + seed.size * 0.9);
    particle.rotation = 1.08;
    return 0.14 + seed.size * 0.22;
  },
};

export const SEA_WEATHER: readonly ParticleEmitter[] = [
  spray("past", 0xeaf7ec),
  spray("future", 0xc5bdf5),
  GULLS,
  DRIVING_RAIN,
];
