import {
  filled,
  fraction,
  oval,
  put,
  softDot,
  stroked,
  svg,
  TURN,
  type ParticleEmitter,
  type SceneryArt,
  type SpriteArt,
} from "../../../../client/render/setting-api.ts";

const WHALE_BODY =
  "M210 -6C196 -44 110 -58 20 -46C-50 -38 -110 -14 -166 -22C-184 -40 -200 -52 -222 -54C-212 -38 -208 -28 -200 -18C-210 -6 -218 6 -222 20C-198 16 -180 4 -166 -6C-100 20 -30 50 70 48C140 46 200 26 210 -6Z";
const WHALE_FIN = "M92 26C70 66 30 96 -12 102C10 78 30 52 40 28Z";

/** A humpback. In the Future only its bones are left, and they shine. */
export const WHALE: SceneryArt = {
  width: 460,
  height: 66,
  below: 110,
  paint(painter) {
    const { tone, future } = painter;
    const [body, fin] = [new Path2D(WHALE_BODY), new Path2D(WHALE_FIN)];
    painter.solid(body, tone.shadow);
    painter.within(body, () => {
      if (future) return;
      for (let pleat = 0; pleat < 7; pleat++)
        painter.stroke(
          svg`M214 ${-2 + pleat * 2}Q150 ${14 + pleat * 7} ${-10 + pleat * 6} ${20 + pleat * 5}`,
          1.3,
          tone.rim,
          0.6,
        );
    });
    painter.solid(fin, tone.shadow);
    painter.fill(oval(140, -2, 2.4), tone.light);
    if (!future) return;
    painter.neon(
      svg`M204 -8Q150 -38 104 -30C20 -40 -80 -8 -190 -16M204 -2Q160 26 108 14M84 28L0 94`,
      1.4,
      tone.light,
      0.8,
    );
    for (let rib = 0; rib < 15; rib++) {
      const [x, length] = [92 - rib * 16, 66 - rib * rib * 0.27];
      painter.neon(
        svg`M${x} ${-32 + rib * 1.2}q10 ${length * 0.5} -6 ${length}`,
        1,
        rib % 2 ? tone.light : tone.cloth,
        0.75,
      );
    }
  },
};

const FISH = filled(22, 10, () => new Path2D("M10 0Q2 -6 -5 -1L-10 -4V4L-5 1Q2 6 10 0Z"));
const BUBBLE = stroked(16, 16, 1.2, () => new Path2D("M6 0A6 6 0 1 1 6 -0.1M-3 -1A3 3 0 0 1 0 -3.5"));
const SPLINTER = filled(12, 30, () => new Path2D("M0 -14L4 -2L1 14L-4 2Z"));
const JELLYFISH: SpriteArt = {
  width: 44,
  height: 84,
  paint(context) {
    context.globalAlpha = 0.35;
    context.fill(new Path2D("M-18 -16C-20 -46 20 -46 18 -16Q0 -10 -18 -16Z"));
    context.globalAlpha = 1;
    context.lineWidth = 1.2;
    context.stroke(new Path2D("M-18 -16C-20 -46 20 -46 18 -16Q0 -10 -18 -16M-8 -24Q0 -36 8 -24"));
    context.globalAlpha = 0.6;
    for (const x of [-13, -5, 3, 12]) context.stroke(svg`M${x} -13q-6 14 0 26t-2 ${26 - Math.abs(x)}`);
  },
};

/** Particles come round again over this band of the screen's height, in px. */
const [BAND_TOP, BAND] = [-560, 700];
const inBand = (y: number): number => BAND_TOP + fraction(y / BAND) * BAND;

/** A shoal darts forward on each beat. */
const SHOALS: ParticleEmitter = {
  era: "past",
  sprite: FISH,
  count: 54,
  tint: 0xbfe6a4,
  move(particle, seed, { beats, cameraX, rise }) {
    const shoal = Math.floor(seed.phase * 3);
    const darted = Math.floor(beats) + 1 - (1 - fraction(beats)) ** 3;
    const along = shoal * 330 + seed.across * 150 - darted * 13;
    const y = inBand(shoal * 215 + 90 + seed.size * 46 + Math.sin(along / 60) * 20 + rise * 0.4);
    put(particle, { across: 0, phase: 0, size: 0 }, along - cameraX * 0.24, y, 0.45 + fraction(seed.phase * 3) * 0.4);
    particle.scaleX *= -1;
    return 0.5;
  },
};

/** Jellyfish squeeze on each beat. */
const SWARM: ParticleEmitter = {
  era: "future",
  sprite: JELLYFISH,
  count: 11,
  tint: 0x4fe8c0,
  move(particle, seed, { beats, pulse, cameraX, rise }) {
    const near = 0.15 + seed.size * 0.3;
    put(particle, seed, -cameraX * near, inBand(seed.phase * BAND - beats * 5 * near + rise * near), 0.35 + near * 1.5);
    particle.scaleX *= 1 - 0.2 * pulse;
    return 0.25 + near * 0.6 + 0.2 * pulse;
  },
};

const BUBBLES: ParticleEmitter = {
  era: "past",
  sprite: BUBBLE,
  count: 34,
  tint: 0xd8f6dc,
  move(particle, seed, { seconds, cameraX, rise }) {
    const y = inBand(seed.phase * BAND - seconds * (26 + seed.size * 50) + rise * 0.9);
    put(particle, seed, Math.sin(y / 26 + seed.phase * 9) * 4 - cameraX * 0.9, y, 0.25 + seed.size ** 3 * 0.8);
    return 0.45;
  },
};

/** In the Future nothing drifts, and splinters turn a step on each beat. */
const SPLINTERS: ParticleEmitter = {
  era: "future",
  sprite: SPLINTER,
  count: 16,
  tint: 0x9a7cff,
  move(particle, seed, { beats, cameraX, rise }) {
    put(particle, seed, -cameraX * 0.7, inBand(seed.phase * BAND + rise * 0.7), 0.3 + seed.size * 0.5);
    particle.rotation = (seed.size + Math.floor(beats) / 12) * TURN;
    return 0.5;
  },
};

const PLANKTON: ParticleEmitter = {
  era: "future",
  sprite: softDot(14),
  count: 36,
  tint: 0x52ffba,
  move(particle, seed, { pulse, cameraX, rise }) {
    put(particle, seed, -cameraX * 0.85, inBand(seed.phase * BAND + rise * 0.85), 0.4 + seed.size * 0.6);
    return 0.3 + 0.5 * pulse * seed.size;
  },
};

/** These are behind the ruins. */
export const FAR_LIFE = [SHOALS, SWARM];
/** These are round the fight. */
export const NEAR_LIFE = [BUBBLES, SPLINTERS, PLANKTON];
