import type { SITES } from "../sites.ts";
import { block, ellipse, line, polygon, repeat, roof, type Shape } from "./shapes.ts";

// Each landmark is drawn about its site, with y growing downward, and leaves the ground in front clear for its stop.

type Landmark = (isFuture: boolean) => Shape[];

/** A battened sail, whose mast stands on this point. */
const sail = (x: number, y: number, height: number): Shape[] => [
  ["accent", `M${x} ${y - 8}v${-height}q${height * 0.62} ${height * 0.18} ${height * 0.56} ${height}z`],
  [
    "ropeLine",
    `M${x} ${y}v${-height - 16}${repeat(4, (at) => `M${x} ${y - 8 - (height * (at + 1)) / 5}l${height * (0.55 - at * at * 0.02)} ${at * 2}`)}`,
  ],
];

const quay: Landmark = (isFuture) => [
  ["cliff", repeat(7, (post) => block(140 + post * 19, -22, 5, 24))],
  ["wall", "M120-58h140l-8 14H126z"],
  ...sail(196, -78, 66),
  ...sail(162, -78, 44),
  ["iron", "M138-92l14 10h84l22-16-12 34h-92z"],
  ["edgeLine", "M138-92l14 10h84l22-16"],
  ["glow", ellipse(0, -70, 110, 80)],
  [
    "wall",
    [-66, 66].map((x) => block(x, -26, 10, 62)).join("") + [-28, 28].map((x) => block(x, -26, 12, 104)).join(""),
  ],
  ["shade", block(0, -70, 142, 8) + block(0, -108, 68, 18) + block(0, -22, 168, 6)],
  ["roof", roof(-54, -86, 50, 16, isFuture) + roof(54, -86, 50, 16, isFuture) + roof(0, -128, 92, 26, isFuture)],
  ["light", block(0, -112, 26, 10) + ellipse(-47, -60, 5, 7) + ellipse(47, -60, 5, 7)],
  ["edgeLine", `M0-98v30M-9-90h18M-14-78q14 20 28 0`],
];

const market: Landmark = (isFuture) => {
  const stalls = [-92, -32, 28, 88].map((x, index) => ({ x, base: index % 3 ? -24 : -32 }));
  const sag = (x: number): number => -112 + 26 * Math.sin((Math.abs(x) / 120) * Math.PI);
  return [
    ["glow", ellipse(0, -64, 150, 84)],
    ["wall", block(0, -56, 70, 46) + block(0, -108, 46, 30)],
    [
      "roof",
      roof(0, -100, 76, 16, isFuture) +
        roof(0, -136, 52, 20, isFuture) +
        block(-120, -26, 4, 90) +
        block(120, -26, 4, 90),
    ],
    ["light", block(0, -116, 22, 12)],
    ["shade", stalls.map(({ x, base }) => block(x, base, 46, 28)).join("")],
    ["light", stalls.map(({ x, base }) => block(x, base - 10, 36, 11)).join("")],
    [
      "roof",
      stalls
        .map(({ x, base }) =>
          polygon([
            [x - 29, base - 24],
            [x - 20, base - 42],
            [x + 20, base - 42],
            [x + 29, base - 24],
          ]),
        )
        .join(""),
    ],
    [
      "accent",
      stalls
        .map(({ x, base }) =>
          repeat(3, (at) =>
            polygon([
              [x - 29 + at * 23, base - 24],
              [x - 20 + at * 16, base - 42],
              [x - 12 + at * 16, base - 42],
              [x - 17 + at * 23, base - 24],
            ]),
          ),
        )
        .join(""),
    ],
    ["ropeLine", line(Array.from({ length: 25 }, (_, at) => [at * 10 - 120, sag(at * 10 - 120)]))],
    [
      "light",
      repeat(10, (at) =>
        isFuture
          ? block(at * 24 - 108, sag(at * 24 - 108) + 14, 5, 13)
          : ellipse(at * 24 - 108, sag(at * 24 - 108) + 7, 4.5, 6),
      ),
    ],
  ];
};

const ferry: Landmark = (isFuture) => [
  ["rippleLine", "M-150-24h60M-176-16h70M84-22h44M-120-9h36M70-12h70"],
  ["haze", ellipse(-44, -146, 16, 8) + ellipse(-76, -160, 24, 9)],
  [
    "iron",
    polygon([
      [-30, -84],
      [-34, -134],
      [-18, -134],
      [-16, -84],
    ]),
  ],
  ["wall", block(-4, -48, 128, 24) + block(14, -78, 66, 22)],
  ["roof", roof(-4, -72, 134, 12, isFuture) + roof(14, -98, 70, 15, isFuture)],
  ["light", repeat(7, (at) => block(at * 17 - 55, -55, 8, 10)) + repeat(3, (at) => block(at * 18 - 4, -84, 9, 9))],
  ["iron", "M-98-62l16 14H78l34-22-26 46H-78z"],
  ["edgeLine", "M-98-62l16 14H78l34-22M92-58v-46"],
  ["accent", `M92-104l26 7-26 8z${ellipse(-50, -40, 23)}`],
  ["iron", ellipse(-50, -40, 18)],
  ["edgeLine", "M-68-40h36M-50-58v36M-63-53l26 26M-37-53l-26 26"],
];

const tower: Landmark = (isFuture) => {
  const storeys = [0, 1, 2].map((at) => ({ base: -52 - at * 40, width: 62 - at * 8 }));
  return [
    ["near", "M-120-14l44-26 30-16h92l34 20 44 22z"],
    ["glow", ellipse(0, -196, 84)],
    [
      "wall",
      storeys.map(({ base, width }) => block(0, base, width, 40)).join("") +
        block(-22, -172, 6, 46) +
        block(22, -172, 6, 46),
    ],
    ["shade", storeys.map(({ base, width }) => block(width * 0.36, base, width * 0.28, 40)).join("")],
    ["light", storeys.map(({ base }) => block(-3, base - 8, 9, 15)).join("")],
    [
      "roof",
      storeys.map(({ base, width }) => roof(0, base - 32, width + 12, 15, isFuture)).join("") +
        roof(0, -216, 62, 28, isFuture) +
        block(0, -228, 3, 44),
    ],
    ["light", "M-15-182q5-4 5-17a10 12 0 0 1 20 0q0 13 5 17z"],
    ["edgeLine", `${ellipse(0, -258, 5)}M-48-208q-7 12 0 24M48-208q7 12 0 24M-60-214q-10 18 0 36M60-214q10 18 0 36`],
  ];
};

const foundry: Landmark = () => {
  const chimneys = [
    [-62, 138],
    [-26, 172],
    [10, 150],
  ] as const;
  const tooth = (at: number): string => {
    const [x, y] = [Math.cos((at * Math.PI) / 5), Math.sin((at * Math.PI) / 5)];
    return polygon([
      [84 - 6 * y, -82 + 6 * x],
      [84 + 42 * x - 5 * y, -82 + 42 * y + 5 * x],
      [84 + 42 * x + 5 * y, -82 + 42 * y - 5 * x],
      [84 + 6 * y, -82 - 6 * x],
    ]);
  };
  return [
    [
      "haze",
      chimneys
        .map(([x, height]) =>
          repeat(3, (at) => ellipse(x + 12 + at * 30, -height - 40 - at * 15, 13 + at * 8, 7 + at * 2)),
        )
        .join(""),
    ],
    ["glow", ellipse(0, -52, 150, 90)],
    [
      "iron",
      chimneys
        .map(([x, height]) =>
          polygon([
            [x - 11, -60],
            [x - 7, -26 - height],
            [x + 7, -26 - height],
            [x + 11, -60],
          ]),
        )
        .join(""),
    ],
    ["accent", chimneys.map(([x, height]) => block(x, -height - 10, 16, 6)).join("")],
    ["iron", repeat(10, tooth)],
    ["iron", ellipse(84, -82, 33)],
    ["edgeLine", ellipse(84, -82, 20)],
    ["wall", block(-6, -26, 190, 48)],
    [
      "roof",
      repeat(5, (at) =>
        polygon([
          [at * 38 - 103, -72],
          [at * 38 - 103, -102],
          [at * 38 - 61, -72],
        ]),
      ),
    ],
    ["light", `M-28-26v-20a22 20 0 0 1 44 0v20z${[-84, -62, 42, 64].map((x) => block(x, -44, 11, 16)).join("")}`],
  ];
};

/** The chain leaves the anchor's ring, and rises out of the picture. */
const links = (isEdgeOn: boolean): string =>
  repeat(19, (at) => (isEdgeOn ? `M0 ${-252 - at * 56}v-30` : `M-9 ${-228 - at * 56}v-22l6-8h6l6 8v22l-6 8h-6z`));

const ANCHOR =
  "M-8-186v12h-42l-8 8 8 8h42v100c-26-2-44-12-54-28l14-6-40-26v50l11-8c16 28 50 36 79 54c29-18 63-26 79-54l11 8v-50l-40 26 14 6c-10 16-28 26-54 28v-100h42l8-8-8-8h-42v-12z";

const chain: Landmark = () => [
  ["glow", ellipse(0, -110, 160, 140)],
  ["rippleLine", ellipse(0, -26, 170, 34) + ellipse(0, -26, 128, 24)],
  ["shoreLine", ellipse(0, -26, 84, 14)],
  ["linkLine", links(false) + links(true) + ellipse(0, -204, 18)],
  ["edgeLine", links(false) + ellipse(0, -204, 18)],
  ["iron", ANCHOR],
  ["edgeLine", ANCHOR],
];

export const LANDMARKS: Record<keyof typeof SITES, Landmark> = { tower, market, foundry, ferry, quay, chain };
