import {
  BACKDROP_WIDTH,
  BOTTOM_Y,
  HORIZON_Y,
  OVERLAP,
  oval,
  polygon,
  svg,
  type ColourStop,
  type Painter,
  type SceneryArt,
  type Tones,
} from "../../../../client/render/setting-api.ts";

export const TONES: Tones = {
  past: {
    body: [0x16645c, 0x0f4d4c, 0x0b3c40, 0x092f36, 0x08272e, 0x061c23],
    rim: [0x3f9c7c, 0x46a077, 0x55a873, 0x62ac6e, 0x6fb06a, 0x7fb86c],
    haze: [0x1d7566, 0x18665c, 0x135852, 0x0f4846, 0x0c393a, 0x09292d],
    light: [0xb9e29a, 0xcfe694, 0xe3e48c, 0xf0dc84, 0xf4d67c, 0xf4d67c],
    cloth: [0x3f8f5c, 0x43904e, 0x4a8f40, 0x4f8a36, 0x47792c, 0x2c5423],
  },
  future: {
    body: [0x0c0920, 0x080618, 0x060513, 0x05040f, 0x05040d, 0x04030a],
    rim: [0x241a52, 0x2f1f68, 0x3b247e, 0x472a94, 0x5230a6, 0x5e38b8],
    haze: [0x150e34, 0x120c2e, 0x0f0a28, 0x0c0820, 0x090618, 0x060410],
    light: [0x2a8f86, 0x2fb096, 0x38d0a4, 0x44ecb0, 0x52ffba, 0x52ffba],
    cloth: [0x4a3aa0, 0x5c44c0, 0x7050dc, 0x845ef0, 0x966eff, 0x966eff],
  },
};

/** The sun's place on the screen, and the height of the sea's surface over the horizon, in px. */
export const SUN_X = -230;
export const DEPTH = 640;
const SURFACE = -540;
const LEFT = -BACKDROP_WIDTH / 2;
const BELOW = BOTTOM_Y - HORIZON_Y + OVERLAP;

// prettier-ignore
const PAST_WATER: ColourStop[] = [[0, 0xc9b866], [0.11, 0x86ae6c], [0.2, 0x3f9470], [0.4, 0x1f7866], [0.62, 0x135a56], [0.74, 0x1a6a5e], [0.84, 0x0f4644], [1, 0x08282c]];
// prettier-ignore
const FUTURE_WATER: ColourStop[] = [[0, 0x120c30], [0.16, 0x060414], [0.5, 0x020108], [0.66, 0x090520], [0.74, 0x170e3a], [0.82, 0x080518], [1, 0x020108]];

/** The surface from under it: ripples round the sun, and the hulls of the harbour's boats. In the Future it has frozen and cracked. */
function surface(painter: Painter): void {
  const { shape, future, tone } = painter;
  if (!future) painter.glow(SUN_X, SURFACE - 30, 420, 0xffe9a0, 0.75);
  for (let ripple = 0; ripple < 130; ripple++) {
    const [x, near, half] = [shape.between(LEFT, -LEFT), shape.next(), shape.between(12, 52)];
    const y = SURFACE + 46 - near * near * 140;
    const alpha = 0.5 - Math.abs(x - SUN_X) / 2000;
    if (future) painter.line([x - half, y, x, y - 9 * near, x + half * 0.6, y + 5 * near], 0.8, tone.cloth, 0.5);
    else painter.fill(oval(x, y, half * (0.5 + near), 0.6 + near * 2), 0xfff2bc, alpha);
  }
  for (const [x, y, half] of [
    [90, 14, 62],
    [300, 30, 36],
    [-400, 26, 44],
  ] as const) {
    painter.fill(
      svg`M${x - half} ${SURFACE + y}q${half * 0.3} ${half * 0.4} ${half} ${half * 0.36}t${half} ${-half * 0.4}q${-half} -8 ${-half * 2} 2z`,
      tone.body,
      0.85,
    );
    painter.line(
      [x + half * 0.6, SURFACE + y + 8, x + half * 1.1, SURFACE + y + 150],
      0.8,
      painter.fading(SURFACE + y, SURFACE + y + 150, tone.body),
    );
  }
}

/** Shafts of light fan out from the sun. In the Future they are the faint edges of cracks in time. */
function shafts(painter: Painter): void {
  const { shape, future, tone } = painter;
  for (let shaft = 0; shaft < 13; shaft++) {
    const lean = -0.3 + shaft * 0.11 + shape.between(-0.04, 0.04);
    const [width, foot] = [shape.between(0.012, 0.045), shape.between(-160, 40)];
    const xAt = (slope: number, y: number): number => SUN_X + slope * (y - SURFACE + 260);
    const beam = (half: number): Path2D =>
      polygon([
        xAt(lean - half, -DEPTH),
        -DEPTH,
        xAt(lean + half, -DEPTH),
        -DEPTH,
        xAt(lean + half, foot),
        foot,
        xAt(lean - half, foot),
        foot,
      ]);
    const light = painter.fading(-DEPTH, foot, future ? tone.cloth : 0xe9f0a8);
    if (future) painter.fill(beam(0.0012), light, 0.35);
    else for (const share of [1, 0.6]) painter.fill(beam(width * share), light, 0.13);
  }
}

function specks(painter: Painter): void {
  const { detail, tone } = painter;
  for (let speck = 0; speck < 420; speck++) {
    const [x, y] = [detail.between(LEFT, -LEFT), detail.between(SURFACE + 60, 30)];
    // Most of them gather along slow curves, as plankton does.
    const drifted =
      speck % 3 === 0
        ? y
        : Math.round(y / 190) * 190 + Math.sin(x / 130 + Math.round(y / 190)) * 44 + detail.normal(0, 9);
    painter.fill(
      oval(x, drifted, detail.between(0.4, 1.3)),
      speck % 4 ? tone.light : tone.cloth,
      detail.between(0.25, 0.9),
    );
  }
}

/** All the water, from above the surface down to the foot of the screen. */
export const WATER_COLUMN: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: DEPTH,
  below: BELOW,
  paint(painter) {
    const colours = painter.vertical(-DEPTH, BELOW, painter.future ? FUTURE_WATER : PAST_WATER);
    painter.rect(LEFT - 1, -DEPTH - 1, BACKDROP_WIDTH + 2, DEPTH + BELOW + 2, colours);
    shafts(painter);
    surface(painter);
    if (painter.future) specks(painter);
    const top = (painter.future ? FUTURE_WATER : PAST_WATER)[0]?.[1] ?? 0;
    painter.rect(LEFT - 1, -DEPTH - 1, BACKDROP_WIDTH + 2, 50, painter.fading(-DEPTH + OVERLAP, -DEPTH + 48, top));
  },
};

/** It carries the water's top colour on up a portrait window, in copies. */
export const ABOVE_WATER: SceneryArt = {
  width: 128,
  height: 800,
  below: OVERLAP,
  paint: (painter) => painter.rect(-65, -801, 130, 806, (painter.future ? FUTURE_WATER : PAST_WATER)[0]?.[1] ?? 0),
};
