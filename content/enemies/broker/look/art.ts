import {
  around,
  box,
  flat,
  INK,
  line,
  oval,
  part,
  shape,
  solid,
  type Part,
} from "../../../../client/render/look-api.ts";

interface Colours {
  readonly silk: string;
  readonly lining: string;
  readonly metal: string;
  readonly face: string;
  readonly hair: string;
  readonly paper: string;
  readonly sand: string;
}

const PAST: Colours = {
  ...{ silk: "#6a2a7a", lining: "#d8443c", metal: "#eab648", face: "#f4e9dc" },
  ...{ hair: "#241a30", paper: "#e85a3a", sand: "#ffe39a" },
};
const FUTURE: Colours = {
  ...{ silk: "#e6e9f4", lining: "#26304e", metal: "#4fe8e0", face: "#1a2038" },
  ...{ hair: "#8f9cc4", paper: "#17697c", sand: "#b8fff4" },
};

/** A coin with a square hole. */
export const coinPath = (x: number, y: number, radius: number): string =>
  `${oval(x, y, radius)} ${box(x - radius * 0.3, y - radius * 0.3, x + radius * 0.3, y + radius * 0.3)}`;

const glassPath = (x: number, y: number, half: number, tall: number): string => {
  const [left, right, top, bottom] = [x - half, x + half, y - tall, y + tall];
  return `M${left} ${top} L${right} ${top} Q${right} ${y - tall / 3} ${x + 1} ${y} Q${right} ${y + tall / 3} ${right} ${bottom} L${left} ${bottom} Q${left} ${y + tall / 3} ${x - 1} ${y} Q${left} ${y - tall / 3} ${left} ${top} Z`;
};

const hourglass = ({ metal, sand }: Colours, half: number, tall: number): Part =>
  part(
    solid(glassPath(0, 0, half, tall), "#5a6c8c", 1),
    flat(
      `M${-half + 1} ${tall} Q0 ${-tall / 5} ${half - 1} ${tall} Z M${-half * 0.7} ${-tall / 2} L${half * 0.7} ${-tall / 2} L0 0 Z`,
      sand,
    ),
    solid(`${box(-half - 2, -tall - 3, half + 2, -tall)} ${box(-half - 2, tall, half + 2, tall + 3)}`, metal, 1),
  );

const RIBS = [-88, -46, 0, 46, 88].map((x) => `M0 -44 Q${x * 0.7} -34 ${x} 2`).join(" ");

/** Her waist is as narrow as an hourglass's, and the gown spreads from it. The parasol's origin is where its ribs meet. */
const partsOf = (colours: Colours): Record<PartName, Part> => {
  const { silk, lining, metal, face, hair, paper } = colours;
  return {
    gown: part(
      solid("M-10 0 L12 0 C34 40 36 90 58 134 L-104 134 C-56 116 -40 50 -10 0 Z", lining, 6),
      solid("M-11 0 L12 0 C26 30 22 84 20 134 L-88 130 C-50 108 -38 48 -11 0 Z", silk, 12),
      line("M12 2 C26 30 22 84 20 132 M-84 125 L18 128", 3, metal),
      flat([coinPath(-12, 56, 8), coinPath(-32, 100, 10), coinPath(0, 102, 7), coinPath(-2, 26, 5)].join(" "), metal),
    ),
    bodice: part(
      solid("M-20 -56 L-34 -92 Q-10 -84 -2 -66 L16 -84 L18 -56 Z", lining, 3),
      solid("M-26 -58 Q0 -68 26 -58 Q26 -28 11 -4 L-10 -4 Q-22 -30 -26 -58 Z", silk, 7),
      line("M-10 -63 Q10 -44 18 -26 M10 -63 L2 -52", 2.5, metal),
      solid("M-12 -12 L-44 -28 L-38 -4 L-48 16 L-11 0 Z", metal, 3),
      solid(box(-13, -16, 15, 3), lining, 2),
    ),
    head: part(
      line("M-44 -56 L22 -40 M-38 -32 L12 -66", 2.5, metal),
      flat(`${oval(-45, -56, 4)} ${oval(13, -67, 4)} ${oval(-39, -31, 3.5)}`, lining),
      solid(oval(-14, -48, 15, 14), hair, 4),
      solid(box(-4, -8, 5, 6), face, 1),
      solid("M-12 -30 Q0 -44 15 -32 L17 -20 L21 -14 L16 -12 Q14 -2 7 -1 Q-10 -6 -12 -30 Z", face, 3),
      solid("M17 -31 Q8 -48 -12 -41 Q-24 -28 -12 -8 Q-6 -18 -3 -29 Q8 -28 17 -31 Z", hair, 3),
      flat("M10 -9 L16 -9 L13 -6 Z", "#e8303c"),
      line(`${oval(9, -21, 6)} M4 -18 Q-2 -4 -1 4`, 1.4, metal),
    ),
    sleeve: part(
      solid("M-9 -4 Q0 -13 9 -4 L10 54 L-40 66 Q-16 36 -9 -4 Z", silk, 7),
      solid("M10 48 L10 56 L-42 68 L-34 57 Z", metal, 1.5),
      solid("M-2 57 L7 56 L9 72 L2 76 L-3 68 Z", face, 1.5),
    ),
    shaft: part(solid(box(-2, -118, 2, 22), hair, 1), solid(oval(0, 24, 4.5), metal, 1)),
    canopy: part(
      solid("M-3 -42 L0 -68 L3 -42 Z", metal, 1),
      solid(
        "M-104 6 Q-70 -38 0 -46 Q70 -38 104 6 Q78 -2 66 8 Q44 -2 23 9 Q0 -1 -23 9 Q-44 -2 -66 8 Q-78 -2 -104 6 Z",
        paper,
        8,
      ),
      line("M-82 -12 Q0 -34 82 -12", 5, metal),
      line(RIBS, 1.3, INK),
    ),
    charm: hourglass(colours, 6, 10),
    abacus: part(
      line(`${box(-20, 0, 20, 28)} M-20 9 L20 9`, 5, INK),
      line(`${box(-20, 0, 20, 28)} M-20 9 L20 9`, 2.5, metal),
      flat(
        [-12, -4, 4, 12].map((x, rod) => `${oval(x, 4.5, 3, 2.2)} ${oval(x, 14 + (rod % 3) * 4, 3, 3.6)}`).join(" "),
        paper,
      ),
    ),
  };
};

type PartName = "gown" | "bodice" | "head" | "sleeve" | "shaft" | "canopy" | "charm" | "abacus";

export const BROKER_PARTS = { past: partsOf(PAST), future: partsOf(FUTURE) };

export const BROKER_LIGHTS = {
  eye: shape(flat("M4 -22 L14 -22.5 Q11 -18 6 -19.5 Z")),
  /** A ring of coins that turns behind her head. */
  halo: shape(line(oval(0, 0, 58), 1.2), flat(around(12, (x, y) => coinPath(x, y, 7), 58))),
  thrownGlass: hourglass(PAST, 15, 24),
};
