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
} from "../../../../client/render/look-api.ts";

const SILK = "#fff4dc";
const LACQUER = "#2a2040";
const GOLD = "#f0b94e";

const hair = solid(`${oval(0, -8, 8.5)}`, LACQUER, 2);
const bun = solid(oval(-4, -18, 4.6), LACQUER, 1.4);
const pin = line("M-12 -15 L4 -21", 1.4, GOLD);
const face = part(
  bun,
  pin,
  hair,
  solid("M1 -13 Q9 -14 9.5 -7 Q9 0 4 1 Q-1 -3 1 -13 Z", SILK, 1),
  flat("M3.4 -9 L8.6 -7.6 L4.4 -6.2 Z", INK),
);
const headBack = part(bun, pin, hair);
/** An opera headdress's pheasant feather, from its root. */
export const plume = part(solid("M0 0 C-1 -22 -18 -34 -42 -20 C-20 -28 -6 -20 -2.4 0 Z", WHITE, 0.8));
const bodice = part(
  solid("M-5 -21 L6 -21 Q7 -13 3.4 -6 L4.5 1 L-4.5 1 L-3.4 -7 Z", SILK, 1.8),
  solid("M-4.4 -8 L4.4 -8 L4.8 -2 L-4.8 -2 Z", LACQUER, 0.8),
);
const skirt = part(
  solid("M-5 -2 L5 -2 Q14 4 21 13 L12 12 L8 18 L1 14 L-6 19 L-11 13 L-23 14 Q-14 4 -5 -2 Z", WHITE, 2.5),
  line("M-2 2 L-10 12 M1 2 L1 13 M3 2 L11 11", 0.8, "#1a0f3a60"),
);
const thigh = part(solid(taper(19, 3.4, 2.4), LACQUER, 1.4));
const shin = part(solid(taper(19, 2.4, 1.5), SILK, 1));
const slipper = part(solid("M-2 -2 L2 -2 Q6 0 8 3 L-2.4 3 Z", GOLD, 0.8));
const sleeve = part(solid(taper(13, 2.4, 2), SILK, 1));
const cuff = part(solid("M-2 0 L2 0 L3 12 L-7 10 Z", SILK, 1.2));

/** From a fan's pivot to its edge, in px. */
export const FAN_LENGTH = 24;
export const fan = part(
  solid("M0 0 L13 -18 Q25 -11 24 0 Q25 11 13 18 Z", WHITE, 1.5),
  line("M0 0 L21 -9 M0 0 L23 0 M0 0 L21 9", 0.8, "#1a0f3a90"),
);

export const BODY = [
  ...arm("far", sleeve, cuff),
  ...leg("far", thigh, shin, slipper),
  ...leg("near", thigh, shin, slipper),
  attach("skirt", skirt, "dyed"),
  attach("torso", bodice),
  ...arm("near", sleeve, cuff),
];

export const HEAD = { front: [attach("head", face)], back: [attach("head", headBack)] };
