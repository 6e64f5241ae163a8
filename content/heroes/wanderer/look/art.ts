import {
  arm,
  attach,
  flat,
  INK,
  leg,
  line,
  oval,
  part,
  solid,
  taper,
  WHITE,
  type Part,
  type Skin,
} from "../../../../client/render/look-api.ts";

const CLOTH = "#333a5e";
const LINEN = "#fff4dc";
const LEATHER = "#6b4636";
const STEEL = "#d3deea";
const BRASS = "#f0b94e";

const cowl = solid(
  "M-10 2 Q-15 -6 -12 -14 Q-18 -15 -23 -9 C-24 -22 -10 -29 2 -26 Q13 -23 17 -14 Q17 -4 9 3 Z",
  WHITE,
  3.5,
);
const hoodBack = part(cowl, line("M-12 -14 Q-2 -20 1 -12 Q2 -5 -1 1", 1, "#1a0f3a70"));
const hood = part(
  cowl,
  line("M-12 -14 Q-9 -20 -3 -22", 1, "#1a0f3a70"),
  flat("M16 -14 Q10 -22 3 -18 C-4 -14 -4 -3 6 3 Q16 -3 16 -14 Z", INK),
);
const eyes = part(
  flat("M2 -12 L7.4 -10 Q7 -6 4.6 -6.4 Q2 -7 2 -12 Z M10 -10 L13.4 -12 Q13.6 -7 11.8 -6.6 Q10 -6.6 10 -10 Z"),
);
const cloak = part(
  solid("M-8 -2 C-16 8 -22 24 -26 41 L-18 37 L-13 44 L-6 38 L0 42 C3 28 8 12 7 -2 Z", "#d8d8e0", 4),
  line("M-9 12 Q-14 24 -17 35 M-2 16 L-6 35", 1, "#1a0f3a60"),
);
const mantle = part(solid("M-9 -26 Q-15 -19 -16 -11 L-8 -13 L-2 -8 L4 -13 L12 -12 Q12 -21 8 -26 Z", WHITE, 2.5));
const tunic = part(
  solid("M-7 -24 L8 -24 Q10 -14 6 -5 L9 6 L-8 6 L-6 -5 Z", CLOTH),
  solid("M-7 -5 L7 -5 L7.5 -1.5 L-7.5 -1.5 Z", LEATHER, 1),
  flat("M2 -5.5 L6.5 -5.5 L6.5 -1 L2 -1 Z", BRASS),
);
const collar = part(solid("M-11 -3 Q0 3 11 -1 Q13 3 9 6 Q-2 8 -11 3 Z", LINEN, 1.6));
const thigh = part(solid(taper(16, 4.8, 3.4), CLOTH, 2));
const shin = part(solid(taper(16, 3.3, 2.2), LINEN, 1.6), line("M-3 5 L3 7 M-2.6 10 L2.6 12", 0.8, LEATHER));
const boot = part(solid("M-3.4 -3 L3 -3 L4 0 Q9 0.5 10 3 L-4 3 Z", LEATHER, 1.2));
const sleeve = part(solid(taper(13, 3.4, 2.6), CLOTH, 1.5));
const glove = part(solid(taper(11, 2.4, 2.8), LINEN, 1.4), solid(oval(0, 13, 3.2), LEATHER, 1));

/** From the hand that holds its shank to its crown, in px. */
export const ANCHOR_LENGTH = 42;
/** From that hand back to its ring. */
export const ANCHOR_RING = 7;

export const anchor = part(
  solid(`${oval(-7, 0, 4.6)} ${oval(-7, 0, 2.6)}`, BRASS, 1),
  solid("M3 -10 L6.5 -10 L6.5 10 L3 10 Z", BRASS, 1.2),
  solid(
    "M-3 -2 L31 -2.8 Q33 -10 25 -15 L23 -11 L15 -23 L30 -22 L28 -19 Q38 -13 39 -4 L43 0 L39 4 " +
      "Q38 13 28 19 L30 22 L15 23 L23 11 L25 15 Q33 10 31 2.8 L-3 2 Z",
    STEEL,
    2,
  ),
);

/** The anchor, its chain and the scarf move by themselves, so they are not attachments. */
export const frontSkin = (gun: Part): Skin => ({
  proportions: {
    height: 84,
    leg: 16,
    arm: 13,
    knees: 1,
    ankle: 3,
    neck: [1, -26],
    nearShoulder: [-3, -19],
    farShoulder: [4, -20],
  },
  attachments: [
    attach("cloak", cloak, "dyed"),
    attach("farHand", gun, "gun"),
    ...arm("far", sleeve, glove),
    ...leg("far", thigh, shin, boot),
    ...leg("near", thigh, shin, boot),
    attach("torso", tunic),
    attach("torso", mantle, "dyed"),
    ...arm("near", sleeve, glove),
    attach("head", hood, "dyed"),
    attach("head", eyes),
    attach("head", collar),
  ],
});

/** Seen from behind, the cloak hangs over the body and the hood hides the face. */
export const backSkin = ({ proportions, attachments }: Skin): Skin => ({
  proportions,
  attachments: [
    ...attachments.filter(({ bone }) => bone !== "cloak" && bone !== "head"),
    attach("cloak", cloak, "dyed", 7, 0, 0.92),
    attach("head", hoodBack, "dyed"),
    attach("head", collar),
  ],
});
