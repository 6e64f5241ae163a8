import {
  box,
  mixColours,
  oval,
  polygon,
  polyline,
  svg,
  TURN,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";

/** Paints `count` times round the origin. */
function round(painter: Painter, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) painter.at(0, 0, () => paint(index), { turn: (index * TURN) / count });
}

/** A bell that hangs from the origin, and is 100 px tall. */
export function paintBell(painter: Painter): void {
  const { tone } = painter;
  const body = svg`M-8 12Q-26 13 -27 36C-28 62 -32 76 -46 90V95H46V90C32 76 28 62 27 36Q26 13 8 12Z`;
  // prettier-ignore
  const metal = painter.horizontal(-46, 46, [[0, tone.shadow], [0.62, tone.cloth], [0.72, mixColours(tone.cloth, tone.light, 0.3)], [1, tone.body]]);
  painter.fill(oval(0, 96, 7), tone.shadow);
  painter.solid(box(-20, 0, 40, 12));
  painter.fill(body, metal);
  painter.within(body, () => {
    for (const y of [30, 35, 80, 86]) painter.rect(-50, y, 100, 1.4, painter.future ? tone.light : tone.shadow, 0.55);
    if (!painter.future) painter.glow(-16, 62, 26, 0x3c8c74, 0.5);
  });
}

export const bell = (scale: number): SceneryArt => ({
  width: 100 * scale,
  height: 2,
  below: 106 * scale,
  paint: (painter) => painter.at(0, 0, () => paintBell(painter), { scale }),
});

/** A bell rope with its woollen grip. It hangs from the origin. */
export const ROPE: SceneryArt = {
  width: 24,
  height: 0,
  below: 270,
  paint(painter) {
    const { tone, future } = painter;
    painter.stroke(svg`M0 0V232C-12 262 12 262 0 232`, 2, tone.rim, 0.8);
    for (let band = 0; band < 6; band++)
      painter.fill(oval(0, 170 + band * 8, 4.5, 5.5), band % 2 ? tone.rim : future ? tone.light : 0x3c7c68);
  },
};

/** A toothed wheel of the clock. In the Future it needs no spokes. */
export const gear = (radius: number): SceneryArt => ({
  width: 2 * radius + 24,
  height: radius + 12,
  below: radius + 12,
  paint(painter) {
    const { tone, future } = painter;
    const metal = mixColours(tone.body, tone.cloth, 0.75);
    const tooth = polygon([-7, 2 - radius, -4, -radius - 10, 4, -radius - 10, 7, 2 - radius]);
    round(painter, Math.round(radius / 4), () => painter.fill(tooth, metal));
    painter.stroke(oval(0, 0, radius - 6), 14, metal);
    painter.stroke(oval(0, 0, radius - 10), 1.4, future ? tone.light : tone.shadow, 0.7);
    const spoke = future ? polygon([-8, -26, 0, 22 - radius, 8, -26]) : box(-5, 8 - radius, 10, radius - 8);
    round(painter, future ? 3 : 6, () => painter.fill(spoke, metal));
    painter.fill(oval(0, 0, 17), metal);
    painter.fill(oval(0, 0, 6), future ? tone.light : tone.shadow);
  },
});

const DIAL_RADIUS = 170;

/** The clock's face from behind, with the day coming through it. Every fourth mark has been taken out. */
export const DIAL: SceneryArt = {
  width: 2 * DIAL_RADIUS + 40,
  height: DIAL_RADIUS + 20,
  below: DIAL_RADIUS + 20,
  paint(painter) {
    const { tone } = painter;
    const glass = (share: number): number => mixColours(tone.haze, tone.light, share);
    // prettier-ignore
    painter.fill(oval(0, 0, DIAL_RADIUS), painter.radial(-30, -40, DIAL_RADIUS * 1.3, [[0, glass(0.55)], [1, glass(0.08)]]));
    for (const radius of [52, 112, 152]) painter.stroke(oval(0, 0, radius), 3.5, tone.shadow);
    round(painter, 60, () => painter.rect(-1, -168, 2, 16, tone.shadow));
    round(painter, 12, (hour) => {
      painter.line([0, -52, 0, -112], 2, tone.shadow);
      for (let bar = 0; bar < (hour + 1) % 4; bar++)
        painter.rect(bar * 10 - ((hour + 1) % 4) * 5 + 2, -146, 6, 28, tone.shadow);
    });
    painter.beam(oval(0, 0, DIAL_RADIUS + 6), 18);
    painter.stroke(oval(0, 0, DIAL_RADIUS), 4, tone.cloth);
  },
};

export const DIAL_HAND: SceneryArt = {
  width: 40,
  height: 150,
  below: 50,
  paint(painter) {
    painter.fill(polygon([0, -148, 10, -100, 3, -92, 6, 46, -6, 46, -3, -92, -10, -100]), painter.tone.shadow);
    painter.fill(oval(0, 0, 15), painter.tone.shadow);
  },
};

/** It hangs from the origin. */
export const PENDULUM: SceneryArt = {
  width: 100,
  height: 10,
  below: 400,
  paint(painter) {
    const { tone } = painter;
    for (const x of [-7, 0, 7]) painter.beam(polyline([x, 0, x, 320]), 3);
    painter.solid(oval(0, 350, 44), tone.cloth);
    painter.stroke(oval(0, 350, 30), 2, painter.future ? tone.light : tone.shadow, 0.6);
  },
};

/** The frame on the roof that carries the great bell. Its beam is `BELFRY_HEIGHT` over its baseline. */
export const BELFRY_HEIGHT = 290;
export const BELFRY: SceneryArt = {
  width: 640,
  height: 440,
  paint(painter) {
    const { tone } = painter;
    const top = -BELFRY_HEIGHT;
    for (const side of [-1, 1]) {
      const legs = painter.future
        ? svg`M${side * 290} 0C${side * 280} -260 ${side * 60} -320 0 -430M${side * 160} 0Q${side * 170} -230 ${side * 110} ${top}`
        : polyline(
            [290, 0, 250, top, 160, top, 160, 0, 270, -140, 160, -200, 90, top].map((at, axis) =>
              axis % 2 ? at : at * side,
            ),
          );
      painter.beam(legs, 14);
      if (painter.future) painter.neon(legs, 1.6, tone.light, 0.8);
    }
    if (!painter.future) painter.solid(svg`M-316 ${top - 6}Q-110 ${top - 30} 0 -430Q110 ${top - 30} 316 ${top - 6}Z`);
    painter.solid(box(-276, top - 8, 552, 16));
  },
};
