import {
  anchorEmblem,
  box,
  GATE_HALF_WIDTH,
  GATE_OPENING,
  GATE_SLANT,
  mixColours,
  oval,
  polygon,
  polyline,
  svg,
  TURN,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";

export const RAIL_LENGTH = 192;

/** One length of the far rail: turned posts and a life ring, or a bare wire with running lights. */
export const RAIL: SceneryArt = {
  width: RAIL_LENGTH,
  height: 40,
  below: 5,
  paint(painter) {
    const { tone, future } = painter;
    painter.rect(-97, -11, 194, 16, tone.body);
    painter.rect(-97, -11, 194, 1.2, tone.rim, 0.7);
    for (let x = -84; x < 96; x += 24) {
      if (!future) painter.solid(svg`M${x - 2} -11q-3 -7 1 -13v-9h2v9q4 6 1 13z`);
      else if (x % 48 === 12 || x % 48 === -36) painter.line([x + 5, -11, x - 5, -34], 3);
    }
    painter.rect(-97, -37, 194, future ? 2 : 5, tone.body);
    painter.rect(-97, -38, 194, 1.3, future ? tone.cloth : tone.rim);
    if (future) for (const x of [-60, 36]) painter.neon(polyline([x, -4, x + 22, -4]), 1.4);
    else {
      painter.stroke(oval(0, -20, 9), 5, tone.cloth);
      painter.stroke(svg`M-11.5 -20h5M6.5 -20h5M0 -31.5v5M0 -13.5v5`, 3.4, tone.shadow);
    }
  },
};

/** Shrouds that spread down from (0, top) to the rail, with ratlines between them. */
function shrouds(painter: Painter, top: number, bottom: number, near: number, far: number): void {
  for (const foot of [near, (near + far) / 2, far]) painter.line([0, top, foot, bottom], 1.1, painter.tone.body, 0.85);
  for (let y = top + 40; y < bottom; y += 15) {
    const share = (y - top) / (bottom - top);
    painter.line([near * share, y, far * share, y], 0.8, painter.tone.body, 0.8);
  }
}

/** A patched square sail, full of wind. */
function canvasSail(painter: Painter, top: number, bottom: number, half: number): void {
  const { tone } = painter;
  const sail = svg`M${-half * 0.8} ${top + 6}L${half * 0.8} ${top - 6}Q${half * 1.3} ${(top + bottom) / 2} ${half} ${bottom - 12}
    Q${half * 0.2} ${bottom - 30} ${-half * 0.85} ${bottom + 4}Q${-half * 0.55} ${(top + bottom) / 2} ${-half * 0.8} ${top + 6}z`;
  // prettier-ignore
  painter.fill(sail, painter.horizontal(-half, half, [[0, mixColours(tone.cloth, tone.body, 0.5)], [0.7, tone.cloth], [1, mixColours(tone.cloth, tone.body, 0.2)]]));
  painter.within(sail, () => {
    for (let x = -half * 0.6; x < half; x += half * 0.28)
      painter.stroke(
        svg`M${x} ${top - 10}Q${x + half * 0.36} ${(top + bottom) / 2} ${x + half * 0.08} ${bottom}`,
        0.9,
        tone.body,
        0.35,
      );
    painter.rect(-half * 0.3, (top + bottom) / 2, 18, 14, tone.body, 0.18);
  });
  painter.beam(polyline([-half * 0.95, top + 7, half * 0.95, top - 7]), 4.5);
}

/** A rigid wing in place of a sail, under a coil that draws the lightning. */
function wingSail(painter: Painter): void {
  const { tone } = painter;
  const wing = svg`M8 -150Q16 -270 4 -372L-34 -362Q-66 -260 -92 -158z`;
  painter.solid(wing, mixColours(tone.body, tone.haze, 0.7));
  painter.within(wing, () => {
    for (let y = -350; y < -150; y += 28) painter.line([-100, y + 8, 20, y], 1, tone.rim, 0.45);
  });
  painter.neon(svg`M-34 -362Q-66 -260 -92 -158`, 1.4, tone.cloth);
  for (const [y, half] of [[-384, 16], [-393, 12], [-401, 8]] as const) painter.neon(oval(0, y, half, 2.6), 1.1); // prettier-ignore
}

export const MAST: SceneryArt = {
  width: 220,
  height: 430,
  paint(painter) {
    painter.solid(polygon([-6, 0, -3, -424, 3, -424, 6, 0]));
    if (painter.future) {
      wingSail(painter);
      for (const foot of [-70, 80]) painter.line([0, -150, foot, -34], 1.2);
      return;
    }
    shrouds(painter, -300, -34, -34, -78);
    canvasSail(painter, -392, -318, 56);
    canvasSail(painter, -306, -178, 86);
    for (const foot of [-74, 86]) painter.line([foot, -184, foot * 1.15, -36], 0.9);
  },
};

/** A line of signal flags between two masts, or a cable with lamps. */
export const SIGNALS: SceneryArt = {
  width: 560,
  height: 4,
  below: 74,
  paint(painter) {
    const { tone, future } = painter;
    painter.stroke(svg`M-280 0Q0 104 280 0`, 1);
    for (let x = -240; x <= 240; x += 32) {
      const y = 52 * (1 - (x / 280) ** 2);
      const colour = [tone.cloth, tone.body, tone.light][(x + 240) % 3] ?? tone.cloth;
      if (future) painter.glow(x, y + 2, 6, tone.light, 0.9);
      else painter.fill(polygon([x - 8, y, x + 8, y, x - 5, y + 19]), colour, 0.9);
    }
  },
};

export const WHEEL_RADIUS = 128;

/** The paddle wheel, about its axle. The Future's is a ducted turbine. */
export const PADDLE_WHEEL: SceneryArt = {
  width: WHEEL_RADIUS * 2 + 12,
  height: WHEEL_RADIUS + 6,
  below: WHEEL_RADIUS + 6,
  paint(painter) {
    const { tone, future } = painter;
    for (let spoke = 0; spoke < 12; spoke++) {
      const blade = (): void => {
        if (future) return painter.solid(svg`M14 -4Q70 -30 116 -16L118 4Q64 -6 14 5z`);
        painter.line([0, 0, WHEEL_RADIUS, 0], 4);
        painter.solid(box(WHEEL_RADIUS - 44, -9, 43, 18), mixColours(tone.body, 0x8a4a34, 0.55));
        painter.line([52, 0, 85, 49], 1.4);
      };
      painter.at(0, 0, blade, { turn: (spoke * TURN) / 12 });
    }
    for (const radius of future ? [120] : [52, 92, 116]) painter.beam(oval(0, 0, radius), future ? 12 : 4.5);
    if (future) painter.neon(oval(0, 0, 113), 1.2, tone.cloth);
    painter.solid(oval(0, 0, 17));
    painter.fill(oval(0, 0, 6), tone.light, 0.9);
  },
};

/** The guard round the foot of a wheel, over which the water boils. */
export const WHEEL_GUARD: SceneryArt = {
  width: 310,
  height: 104,
  paint(painter) {
    const { tone, future, shape } = painter;
    for (let splash = 0; splash < 26; splash++)
      painter.fill(
        oval(shape.between(-132, 132), shape.between(-88, -70), shape.between(5, 14)),
        future ? 0x6f68a8 : 0xd5e8d6,
        0.6,
      );
    const guard = future
      ? polygon([-150, 0, -136, -76, 110, -76, 152, 0])
      : svg`M-150 0Q-150 -60 -132 -76H132Q150 -60 150 0z`;
    painter.solid(guard, mixColours(tone.body, tone.haze, 0.2));
    painter.within(guard, () => {
      for (let ray = -6; ray <= 6; ray++) painter.line([ray * 9, -24, ray * 22, -66], 4, tone.shadow);
    });
    painter.line([-134, -73, future ? 110 : 134, -73], 2, tone.cloth, 0.7);
  },
};

/** A deckhouse with a raked funnel. The Future's has a radome. */
export const DECKHOUSE: SceneryArt = {
  width: 230,
  height: 250,
  paint(painter) {
    const { tone, future } = painter;
    const wall = mixColours(tone.body, tone.haze, 0.35);
    if (future) {
      painter.solid(polygon([-40, -80, -62, -170, -44, -170, 6, -80]));
      painter.solid(oval(-54, -184, 20), wall);
      painter.solid(polygon([-108, 0, -92, -84, 44, -84, 110, -28, 110, 0]), wall);
      painter.neon(polyline([-80, -62, 44, -62, 72, -40]), 3, tone.cloth, 0.8);
      return;
    }
    for (let puff = 0; puff < 6; puff++)
      painter.fill(oval(-26 - puff * 13, -200 - puff * 5, 11 + puff * 2, 8 + puff), tone.body, 0.3 - puff * 0.04);
    painter.solid(polygon([-18, -80, -34, -190, -4, -194, 16, -80]));
    painter.fill(polygon([-30, -162, -32, -176, -1, -180, 1, -166]), tone.cloth, 0.8);
    painter.solid(box(-92, -80, 184, 80), wall);
    painter.solid(svg`M-106 -76Q0 -98 106 -76v5H-106z`);
    for (let x = -66; x < 80; x += 44) {
      painter.fill(oval(x, -50, 10), tone.shadow);
      painter.fill(oval(x, -50, 7), tone.light, 0.55);
    }
  },
};

const HELM_RADIUS = 74;

/** The ship's wheel, about its axle. */
export const HELM: SceneryArt = {
  width: HELM_RADIUS * 2 + 40,
  height: HELM_RADIUS + 20,
  below: HELM_RADIUS + 20,
  paint(painter) {
    for (let spoke = 0; spoke < 8; spoke++)
      painter.at(0, 0, () => painter.solid(svg`M0 -2.5H${HELM_RADIUS}q16 -6 17 2.5t-17 2.5H0z`), {
        turn: (spoke * TURN) / 8,
      });
    painter.beam(oval(0, 0, HELM_RADIUS - 8), 10);
    painter.neon(oval(0, 0, HELM_RADIUS - 8), 1, painter.tone.light, 0.7);
    painter.solid(oval(0, 0, 20));
    painter.at(0, 0, () => painter.stroke(anchorEmblem(), 7, painter.tone.light), { scale: 0.28 });
  },
};

export const HELM_POST: SceneryArt = {
  width: 70,
  height: 130,
  paint: (painter) => painter.solid(polygon([-32, 0, -12, -24, -8, -126, 8, -126, 12, -24, 32, 0])),
};

/** A crow's nest, about its floor, with the mast above and below it. */
export const LOOKOUT_MAST: SceneryArt = {
  width: 190,
  height: 230,
  below: 212,
  paint(painter) {
    const { tone } = painter;
    for (const side of [-1, 1]) shrouds(painter, 14, 208, side * 52, side * 90);
    painter.solid(box(-7, 14, 14, 196));
    painter.solid(polygon([-6, -4, -3, -226, 3, -226, 6, -4]));
    painter.solid(polygon([-60, 14, 60, 14, 7, 44, -7, 44]));
    painter.fill(svg`M-3 -224q-30 -4 -66 12q36 0 66 10z`, tone.cloth);
  },
};

/** The gate: two davits that meet over a ship's bell. */
export const GANGWAY: SceneryArt = {
  width: 170,
  height: GATE_OPENING + 96,
  below: GATE_HALF_WIDTH * GATE_SLANT + 1,
  paint(painter) {
    const top = -GATE_OPENING;
    for (const x of [-GATE_HALF_WIDTH, GATE_HALF_WIDTH]) {
      const foot = x * GATE_SLANT;
      painter.beam(svg`M${x} ${foot}V${top}Q${x} ${top - 80} 0 ${top - 80}`, 12);
      painter.solid(box(x - 13, foot - 22, 26, 22));
      for (let y = -70; y > -110; y -= 6) painter.line([x - 7, y, x + 7, y - 3], 2.6, painter.tone.cloth, 0.8);
    }
    painter.beam(polyline([-76, top - 12, 76, top + 2]), 9);
    painter.solid(svg`M-17 ${top - 28}q7 -8 7 -24a10 12 0 0 1 20 0q0 16 7 24z`, painter.tone.light);
    painter.line([0, top - 78, 0, top - 62], 3);
  },
};

/** The flagstaff at each end of the deck. */
export const STAFF: SceneryArt = {
  width: 110,
  height: 190,
  below: 4,
  paint(painter) {
    painter.solid(polygon([-26, 3, -18, -46, 18, -46, 26, 3]));
    painter.solid(box(-24, -54, 48, 9));
    painter.beam(polyline([0, -54, 0, -182]), 4);
    painter.fill(svg`M-2 -180q-26 8 -50 2l10 15l-10 17q24 4 50 -4z`, painter.tone.cloth);
    painter.glow(0, -26, 14, painter.tone.light, 0.9);
  },
};
