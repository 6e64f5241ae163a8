import {
  BACKDROP_WIDTH,
  HORIZON_Y,
  mixColours,
  oval,
  OVERLAP,
  polygon,
  polyline,
  svg,
  TOP_Y,
  TURN,
  ZENITH_Y,
  type ColourStop,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";

const HEIGHT = HORIZON_Y - TOP_Y;
const LEFT = -BACKDROP_WIDTH / 2 - 1;
const WIDTH = BACKDROP_WIDTH + 2;
export const SUN_X = -210;
const SUN_Y = -170;

// prettier-ignore
const PAST_SKY: ColourStop[] = [[0, 0x456f70], [0.35, 0x638f89], [0.7, 0x92b7a6], [1, 0xb0ccb8]];
// prettier-ignore
const FUTURE_SKY: ColourStop[] = [[0, 0x0a0b12], [0.4, 0x191a29], [0.78, 0x35344f], [1, 0x62688a]];

/** A bank of round-topped cloud across the whole sky. */
function cloudBank(painter: Painter, y: number, size: number, body: number, lit: number, alpha: number): void {
  const bank = new Path2D();
  for (let x = LEFT; x < -LEFT + size; x += size * painter.detail.between(0.7, 1.3))
    bank.addPath(
      oval(x, y + painter.detail.between(-0.4, 0.4) * size, size * painter.detail.between(1, 1.7), size * 0.62),
    );
  painter.at(0, -2, () => painter.fillUnion(bank, lit, alpha * 0.7));
  painter.fillUnion(bank, painter.fading(y - size * 0.3, y + size, body), alpha);
}

/** A white sun in a ring, seen through mist. */
function mistySky(painter: Painter): void {
  painter.glow(SUN_X, SUN_Y, 380, 0xe9f0cf, 0.5);
  painter.stroke(oval(SUN_X, SUN_Y, 118), 9, 0xeef3d8, 0.1);
  painter.stroke(oval(SUN_X, SUN_Y, 118), 1.5, 0xeef3d8, 0.25);
  painter.fill(oval(SUN_X, SUN_Y, 30), 0xf3f4dc, 0.9);
  for (let band = 0; band < 16; band++) {
    const [x, y] = [painter.detail.between(LEFT, -LEFT), painter.detail.between(-340, -60)];
    painter.fill(oval(x, y, painter.detail.between(110, 260), painter.detail.between(3, 9)), 0xcfe0c8, 0.16);
  }
  cloudBank(painter, -38, 34, 0xbfd6c0, 0xd9e6cc, 0.4);
}

/** The storm's eye stands where the sun did, and its cloud turns round it. */
function stormSky(painter: Painter): void {
  painter.glow(SUN_X, SUN_Y - 30, 330, 0x8f7ad0, 0.4);
  for (let ring = 0; ring < 110; ring++) {
    const radius = 46 + ring * 6.5;
    const arc = new Path2D();
    const from = painter.detail.between(0, TURN);
    arc.ellipse(
      SUN_X,
      SUN_Y - 30 - ring * 0.5,
      radius,
      radius * 0.27,
      -0.07,
      from,
      from + painter.detail.between(1.2, 3),
    );
    painter.context.lineCap = "round";
    const isLit = ring % 3 === 0;
    const colour = isLit ? mixColours(0xa79be0, 0x34324f, Math.min(1, ring / 70)) : 0x10111c;
    painter.stroke(arc, isLit ? 2 + ring * 0.06 : 4 + ring * 0.16, colour, isLit ? 0.55 : 0.4);
  }
  painter.glow(SUN_X, SUN_Y - 30, 70, 0xd8f7a0, 0.6);
  // A waterspout hangs from it.
  const spout = svg`M${SUN_X - 44} ${SUN_Y - 26}q38 50 44 96t-14 100h20q24 -50 12 -102t26 -94z`;
  painter.fill(spout, painter.fading(20, SUN_Y - 50, 0x1c1d2e), 0.85);
  cloudBank(painter, -26, 26, 0x2b2d44, 0x77779f, 0.5);
}

export const SKY: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: HEIGHT,
  below: 1,
  paint(painter) {
    painter.rect(
      LEFT,
      -HEIGHT - 1,
      WIDTH,
      HEIGHT + 3,
      painter.vertical(-HEIGHT, 0, painter.future ? FUTURE_SKY : PAST_SKY),
    );
    (painter.future ? stormSky : mistySky)(painter);
  },
};

/** The sky above that, for a portrait window. */
export const ZENITH: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: TOP_Y - ZENITH_Y,
  below: OVERLAP,
  paint(painter) {
    const [high, low, lit] = painter.future ? [0x06060b, 0x0a0b12, 0x26263c] : [0x28464e, 0x456f70, 0x6d968f];
    const top = ZENITH_Y - TOP_Y;
    // prettier-ignore
    painter.rect(LEFT, top - 1, WIDTH, OVERLAP + 2 - top, painter.vertical(top, 0, [[0, high], [1, low]]));
    for (const y of [-520, -340, -170]) cloudBank(painter, y, 70, mixColours(low, lit, 0.3), lit, 0.3);
  },
};

/** It reaches far enough under the deck's back edge to stay behind it as that tilts. */
const SEA_DEPTH = 124;

export const SEA: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: 0,
  below: SEA_DEPTH,
  paint(painter) {
    const [far, near] = painter.future ? [0x3d425e, 0x10131e] : [0x8db5a6, 0x275a58];
    // prettier-ignore
    painter.rect(LEFT, -1, WIDTH, SEA_DEPTH + 2, painter.vertical(0, SEA_DEPTH * 0.6, [[0, far], [1, near]]));
    for (let wave = 0; wave < 260; wave++) {
      const y = painter.shape.next() ** 2 * 60;
      painter.fill(oval(painter.shape.between(LEFT, -LEFT), y, 6 + y * 0.5, 0.5), painter.tone.rim, 0.3);
    }
  },
};

export const SWELL_LENGTH = 480;

/** One length of a row of waves, whose crests lean astern. Its foot fades into the sea. */
export const swell = (
  crests: number,
  height: number,
  depth: number,
  colours: [past: number, future: number],
): SceneryArt => ({
  width: SWELL_LENGTH,
  height: height + 4,
  below: depth,
  paint(painter) {
    const step = SWELL_LENGTH / crests;
    const heights = Array.from({ length: crests }, () => height * painter.shape.between(0.55, 1));
    const body = colours[painter.future ? 1 : 0];
    const foam = painter.future ? 0x9a93d6 : 0xdcebd8;
    for (let crest = -1; crest <= crests; crest++) {
      const top = -(heights[(crest + crests) % crests] ?? 0) * (painter.future ? 1 : 0.75);
      const x = (crest + 0.4) * step - SWELL_LENGTH / 2;
      const back = svg`M${x - step * 0.5} 0Q${x} 0 ${x - step * 0.04} ${top * 0.8}l${-step * 0.05} ${-top * 0.06}
        Q${x - step * 0.04} ${top * 1.1} ${x + step * 0.12} ${top * 0.86}Q${x + step * 0.42} 0 ${x + step * 0.8} 0V1H${x - step * 0.5}z`;
      painter.fill(back, body);
      const cap = svg`M${x - step * 0.09} ${top * 0.74}Q${x - step * 0.04} ${top * 1.12} ${x + step * 0.12} ${top * 0.88}
        L${x + step * 0.34} ${top * 0.34}l${-step * 0.16} ${top * 0.22}l${-step * 0.02} ${-top * 0.1}l${-step * 0.08} ${top * 0.28}
        l${-step * 0.04} ${-top * 0.1}l${-step * 0.05} ${top * 0.16}z`;
      painter.fill(cap, foam, 0.7);
    }
    painter.rect(-SWELL_LENGTH, 0, SWELL_LENGTH * 2, depth, painter.fading(depth * 0.4, depth, body));
  },
});

/** Stacks of rock that the ferry passes. In the Future each has a wind turbine. */
export const STACKS: SceneryArt = {
  width: 300,
  height: 150,
  paint(painter) {
    // prettier-ignore
    for (const [x, half, top] of [[-96, 20, -52], [-40, 26, -96], [18, 13, -40], [92, 22, -68]] as const) {
      painter.solid(polygon([x - half * 1.6, 0, x - half, top * 0.3, x - half * 0.8, top * 0.9, x - half * 0.2, top, x + half * 0.7, top * 0.94, x + half, top * 0.4, x + half * 1.7, 0]));
      if (!painter.future) painter.fill(oval(x, top - 2, half * 0.9, 4), painter.tone.shadow);
      else painter.at(x, top - 28, () => {
        painter.line([0, 0, 0, 30], 1.6);
        painter.stroke(svg`M0 0l4 -20M0 0l15 13M0 0l-19 7`, 1.6);
        painter.fill(oval(0, 0, 1.6), painter.tone.light);
      });
    }
    painter.mist(70);
  },
};

/** A forked bolt, from the cloud to the horizon. The Past has none. */
export const LIGHTNING: SceneryArt = {
  width: 150,
  height: 250,
  paint(painter) {
    if (!painter.future) return;
    const fork = (x: number, y: number, end: number, width: number): void => {
      const points = [x, y];
      while (y < end) {
        x = Math.max(-62, Math.min(62, x + painter.detail.between(-15, 15)));
        y = Math.min(end, y + painter.detail.between(10, 26));
        points.push(x, y);
        if (width > 1 && painter.detail.chance(0.3)) fork(x, y, Math.min(end, y + 60), 0.8);
      }
      painter.neon(polyline(points), width, 0xd9ceff, 0.85);
    };
    fork(0, -240, 0, 2);
  },
};
