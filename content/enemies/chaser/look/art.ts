import {
  ASH,
  BONE,
  enlarged,
  flat,
  INK,
  IRON,
  line,
  oval,
  part,
  shape,
  solid,
  taper,
  THORN,
  thorns,
  type Part,
  type Path,
  type Shape,
} from "../../../../client/render/look-api.ts";
import type { Strength } from "../../../../shared/protocol/names.ts";

/** Each chaser is a body, a weapon and two legs, so that a horde is cheap to draw. */

/** The art is this many px high, and a champion's parts are baked this much larger. */
export const CHASER_HEIGHT = 72;
export const CHAMPION_DETAIL = 2;

import type { ChaserVariant } from "../figures.ts";
type Spot = readonly [x: number, y: number];

/** Points are in px from the ground under it. */
interface Joints {
  readonly shoulder: Spot;
  /** Where a weak chaser's core hangs, and where a strong one's flame is rooted. */
  readonly heart: Spot;
  readonly fire: Spot;
  readonly crown: Spot;
  /** Each hip is this far from the middle, and this high. */
  readonly hip: Spot;
}

interface VariantArt extends Joints {
  readonly colour: string;
  readonly trim: string;
  /** Its colour while it is weak. */
  readonly faded: string;
  readonly hull: Path;
  /** The part that tells its outline from the other variants'. */
  readonly crest: Path;
  readonly plates: Path;
  readonly spikes: Path;
  readonly face: Path;
  readonly eyes: Path;
  readonly hollow: Path;
  readonly cracks: Path;
  /** The weapon's two parts, about the shoulder and pointing forward. */
  readonly haft: Path;
  readonly head: Path;
  readonly legWidth: number;
}

const VARIANT_ART: Readonly<Record<ChaserVariant, VariantArt>> = {
  /** A deckhand under a straw hat, with a boat hook. */
  plain: {
    ...{ colour: "#4d4a78", trim: "#b9853f", faded: "#e6d3a6", legWidth: 3.6 },
    ...{ shoulder: [2, -31], heart: [-2, -27], fire: [-13, -47], crown: [2, -66], hip: [6, 15] },
    hull: "M-16 -10 C-21 -28 -15 -50 1 -52 C16 -52 19 -32 15 -11 L9 -15 L4 -9 L-2 -15 L-9 -9 Z",
    crest: "M-24 -46 Q-8 -55 2 -67 Q12 -57 28 -51 Q2 -43 -24 -46 Z",
    plates: "M-17 -30 Q0 -24 17 -31 L16 -22 Q0 -16 -17 -21 Z",
    spikes: thorns(13, [-14, -37, 200], [-16, -25, 180]),
    face: "M-1 -48 L16 -49 Q18 -36 9 -35 Q0 -36 -1 -48 Z",
    eyes: "M2 -45 L8 -42 L3 -39 Z M10 -42 L15 -45 L14 -39 Z",
    hollow: oval(-2, -26, 11, 9),
    cracks: "M-7 -35 L-10 -40 L-7 -44 M-4 -59 L0 -54 L-3 -49",
    haft: "M-2 -2 L18 -2 L18 2 L-2 2 Z",
    head: "M15 -3 Q30 -12 33 2 Q32 9 25 12 Q29 2 24 0 Q20 0 15 3 Z",
  },
  /** A tall horned headsman, all hammer. */
  black: {
    ...{ colour: "#17141f", trim: "#2a2538", faded: "#2c2838", legWidth: 3 },
    ...{ shoulder: [3, -38], heart: [0, -34], fire: [0, -62], crown: [0, -70], hip: [4, 15] },
    hull: "M-9 -10 L-8 -22 L-18 -48 L-9 -52 L-8 -66 L9 -66 L11 -52 L18 -48 L8 -22 L9 -10 L0 -15 Z",
    crest: "M-10 -56 Q-27 -62 -18 -86 Q-16 -69 -6 -67 L7 -67 Q17 -69 19 -86 Q28 -62 11 -56 Z",
    plates: "M-14 -44 L0 -36 L14 -44 L10 -33 L0 -26 L-10 -33 Z",
    spikes: thorns(13, [-14, -47, 205], [14, -47, -25], [-9, -33, 180]),
    face: "M-5 -62 L10 -62 L9 -50 L2 -47 L-5 -51 Z",
    eyes: "M-4 -60 L2 -56 L-3 -53 Z M4 -56 L10 -60 L9 -53 Z",
    hollow: "M-11 -45 L11 -45 L4 -22 L-4 -22 Z",
    cracks: "M-2 -22 L1 -18 L-2 -15 M-9 -45 L-12 -49",
    haft: "M-4 -2 L24 -2 L24 2 L-4 2 Z",
    head: "M20 -13 L37 -15 L35 0 L37 15 L20 13 Z",
  },
  /** A crab as wide as a cart. */
  red: {
    ...{ colour: "#b3222f", trim: "#7d1626", faded: "#f09088", legWidth: 5 },
    ...{ shoulder: [20, -21], heart: [-5, -26], fire: [-8, -46], crown: [-2, -52], hip: [17, 14] },
    hull: "M-33 -14 C-38 -40 -18 -51 -1 -51 C18 -51 34 -38 31 -14 Q0 -4 -33 -14 Z",
    crest: "M-36 -30 C-32 -58 26 -60 33 -33 L22 -37 L14 -34 L5 -41 L-6 -37 L-16 -41 L-24 -33 Z",
    plates: "M-33 -22 Q0 -12 31 -22 L31 -14 Q0 -4 -33 -14 Z",
    spikes: thorns(14, [-31, -34, 205], [-22, -45, 235], [8, -49, -75], [22, -43, -45], [-32, -20, 175]),
    face: "M9 -35 L31 -35 Q32 -23 20 -23 Q9 -24 9 -35 Z",
    eyes: "M12 -33 L19 -29 L13 -26 Z M22 -29 L29 -33 L28 -26 Z",
    hollow: oval(-8, -24, 17, 10),
    cracks: "M-6 -52 L-2 -46 L-7 -40 M12 -48 L10 -42 L14 -37",
    haft: "M-3 -4 L8 -4 L8 4 L-3 4 Z",
    head: "M4 0 C3 -15 22 -17 29 -4 L16 -3 L17 2 L27 5 C20 15 4 13 4 0 Z",
  },
  /** A swordfish on legs. */
  green: {
    ...{ colour: "#1e8a4c", trim: "#125a3c", faded: "#9fe6ae", legWidth: 2.2 },
    ...{ shoulder: [4, -25], heart: [-3, -31], fire: [-15, -36], crown: [6, -46], hip: [4, 23] },
    hull: "M44 -31 L20 -36 Q4 -50 -22 -34 L-36 -47 L-31 -31 L-36 -17 L-22 -27 Q2 -14 20 -28 Z",
    crest: "M12 -40 Q4 -58 -16 -61 Q-7 -50 -11 -39 Q0 -44 12 -40 Z",
    plates: "M-12 -39 L-5 -41 L0 -32 L-5 -22 L-12 -23 L-7 -32 Z",
    spikes: thorns(11, [14, -38, -70], [-12, -25, 130]),
    face: oval(13, -33, 6, 4.6),
    eyes: "M9 -36 L18 -33 L11 -30 Z",
    hollow: oval(-5, -31, 11, 6),
    cracks: "M-2 -53 L-1 -47 L-5 -43 M-20 -34 L-22 -29",
    haft: "M-2 -1.5 L8 -1.5 L8 1.5 L-2 1.5 Z",
    head: "M6 -3 L24 0 L6 4 Z",
  },
};

export interface ChaserArt extends Joints {
  readonly body: Part;
  readonly weapon: Shape;
  readonly leg: Shape;
  /** The body and the weapon at `CHAMPION_DETAIL`. */
  readonly champion: { readonly body: Shape; readonly weapon: Shape };
}

/** A pale edge, without which a dark body is lost on a dark floor. */
const RIM = "#f6e3cf";

function assemble(design: VariantArt, body: Part, weapon: Shape, leg: Shape): ChaserArt {
  const champion = { body: enlarged(body, CHAMPION_DETAIL), weapon: enlarged(weapon, CHAMPION_DETAIL) };
  return { ...design, body, weapon, leg, champion };
}

function strong(design: VariantArt): ChaserArt {
  const { hull, crest, colour, trim, hip, legWidth } = design;
  const body = part(
    line(`${hull} ${crest}`, 5.6, RIM),
    solid(design.spikes, THORN, 1.2),
    solid(hull, colour, 4),
    solid(design.plates, IRON, 1.5),
    flat(design.face, INK),
    solid(crest, trim, 2.5),
    flat(design.eyes, "#ffd75e"),
  );
  const weapon = shape(line(design.head, 4.6, RIM), solid(design.haft, IRON, 1), solid(design.head, trim, 2.5));
  return assemble(design, body, weapon, shape(solid(taper(hip[1] - 2, legWidth, legWidth * 0.8), colour, 1.2)));
}

function weak(design: VariantArt): ChaserArt {
  const { faded, hip, legWidth } = design;
  const body = part(
    line(design.crest, 5.4, BONE),
    solid(`${design.hull} ${design.hollow}`, BONE, 2),
    flat(design.hollow, "#120c1cb0"),
    flat(design.face, INK),
    solid(design.crest, faded, 2),
    line(design.cracks, 1.5, INK),
    flat(design.eyes, ASH),
  );
  const weapon = shape(line(design.head, 4.6, ASH), solid(design.haft, ASH, 1), solid(design.head, faded, 1.5));
  return assemble(design, body, weapon, shape(solid(taper(hip[1] - 2, legWidth * 0.55, 1.4), BONE, 1)));
}

const inBothStrengths = (variant: ChaserVariant): Record<"strong" | "weak", ChaserArt> => ({
  strong: strong(VARIANT_ART[variant]),
  weak: weak(VARIANT_ART[variant]),
});

export const CHASERS = {
  plain: inBothStrengths("plain"),
  black: inBothStrengths("black"),
  red: inBothStrengths("red"),
  green: inBothStrengths("green"),
} satisfies Record<ChaserVariant, unknown>;

/** A variant that has no art is drawn as the plain one. */
export const chaserArtOf = (variant: string | undefined, strength: Strength): ChaserArt =>
  CHASERS[variant && variant in CHASERS ? (variant as ChaserVariant) : "plain"][
    strength === "weak" ? "weak" : "strong"
  ];
