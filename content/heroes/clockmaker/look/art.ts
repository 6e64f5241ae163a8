import {
  around,
  attach,
  box,
  flat,
  INK,
  leg,
  line,
  oval,
  part,
  solid,
  spike,
  taper,
  WHITE,
} from "../../../../client/render/look-api.ts";

const TWEED = "#4a3a52";
const WALNUT = "#7a4a30";
const BRASS = "#f0b94e";
const IVORY = "#fff4dc";
const SKIN = "#e0b08c";

const skull = solid(oval(2, -7, 8.5), SKIN, 2);
const face = part(
  skull,
  solid("M-2 -3 Q5 -1 11 -4 Q13 6 8 15 Q0 7 -2 -3 Z", IVORY, 1.5),
  solid("M5 -11.5 L15 -12.5 L15 -5 L5 -6 Z", BRASS, 1),
  flat(oval(14.6, -8.8, 1.3, 3), "#c9fff9"),
);
const headBack = part(skull, solid("M-7 -8 Q2 -4 10 -8 Q9 2 2 2 Q-6 1 -7 -8 Z", IVORY, 1.2));
const cap = part(solid("M-8 -11 Q-7 -20 3 -19 Q10 -18 13 -13 Z", WHITE, 1.6));
/** A long-case clock, which is strapped to the torso and stands well above the head. */
const clockCase = part(
  solid("M-27 2 L-27 -36 L-31 -36 L-31 -58 L-34 -58 L-18 -70 L-2 -58 L-5 -58 L-5 -36 L-9 -36 L-9 2 Z", WALNUT, 3),
  solid(spike(-18, -69, -90, 8, 2), BRASS, 0.6),
  flat(box(-23, -31, -13, -4), INK),
  line("M-18 -31 L-18 -14", 1.2, BRASS),
  flat(oval(-18, -11, 3.6), BRASS),
  solid(oval(-18, -47, 10), IVORY, 1),
);
const hands = part(line("M0 0 L0 -7.5 M0 0 L4.5 1.5", 1.6, INK));
const key = part(solid(`${around(4, (x, y) => oval(x, y, 3.4), 5)}`, BRASS, 0.8));
const waistcoat = part(solid("M-9 -22 Q0 -27 8 -21 Q11 -10 8 3 L-8 3 Z", TWEED), line("M-8 -20 L5 -14", 2, WALNUT));
const apron = part(solid("M-8 -3 L9 -3 L12 17 L-9 15 Z", WHITE, 2.5), line("M1 3 L8 3 L8 9 L1 9 Z", 0.9, "#1a0f3a80"));
const thigh = part(solid(taper(14, 4, 3), TWEED, 1.6));
const shin = part(solid(taper(14, 2.6, 2), IVORY, 1.2));
const shoe = part(solid("M-3 -2.5 L3 -2.5 L9 0 L13 -2 L11 3 L-3.6 3 Z", WALNUT, 1));
const sleeve = part(solid(taper(13, 3.6, 3), WHITE, 1.5));
const forearm = part(solid(taper(11, 2.4, 2), IVORY, 1.2), solid(oval(0, 13, 2.8), SKIN, 1));

/** From the hand to the far edge of the pendulum's bob, and the length of one section of its rod. In px. */
export const PENDULUM_LENGTH = 40;
export const ROD_LENGTH = 28;
export const rod = part(solid(box(-3, -1.2, ROD_LENGTH - 3, 1.2), BRASS, 0.6));
export const bob = part(solid(oval(31, 0, 9), BRASS, 2.2), line(oval(31, 0, 4.6), 1, "#1a0f3a80"));

/** The small anchor that a field spreads from, standing on its crown. */
export const fieldAnchor = part(
  solid(`${oval(0, -36, 5)} ${oval(0, -36, 2.6)}`, WHITE, 0.8),
  solid(
    "M-2 -31 L2 -31 L2 -27 L8 -27 L8 -24 L2 -24 L2 -6 Q9 -7 12 -15 L16 -10 Q11 -1 0 2 Q-11 -1 -16 -10 L-12 -15 Q-9 -7 -2 -6 L-2 -24 L-8 -24 L-8 -27 L-2 -27 Z",
    WHITE,
    1.2,
  ),
);

export const BODY = [
  attach("torso", key, "wheel", -33, -20),
  attach("torso", clockCase),
  attach("torso", hands, "wheel", -18, -47),
  attach("farArm", sleeve, "dyed"),
  attach("farForearm", forearm, "far"),
  ...leg("far", thigh, shin, shoe),
  ...leg("near", thigh, shin, shoe),
  attach("torso", waistcoat),
  attach("skirt", apron, "dyed"),
  attach("nearArm", sleeve, "dyed"),
  attach("nearForearm", forearm),
];

export const HEAD = {
  front: [attach("head", face), attach("head", cap, "dyed")],
  back: [attach("head", headBack), attach("head", cap, "dyed")],
};
