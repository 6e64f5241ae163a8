import {
  arm,
  attach,
  box,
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

const OILSKIN = "#2d3f4a";
const IRON = "#8d9aa8";
const BRASS = "#f0b94e";
const TIMBER = "#6b4636";
const FLAME = "#fff0b0";

const dome = solid("M-10 2 L-11 -10 C-11 -22 11 -22 11 -10 L11 2 Z", IRON, 3);
const brim = solid("M-21 -3 Q-17 -11 -11 -13 C-9 -24 9 -24 11 -14 L18 -11 L17 -9 L-9 -9 L-17 0 Z", WHITE, 2.5);
const helm = part(dome, flat("M1 -8 L11 -8 L11 -3.5 L1 -3.5 Z", INK), flat("M5 -7 L10 -7 L10 -4.6 L5 -4.6 Z", FLAME));
const helmBack = part(dome);
const hat = part(brim);
const coat = part(
  solid("M-15 -30 Q0 -36 14 -29 Q19 -14 14 2 L-14 2 Q-21 -14 -15 -30 Z", OILSKIN, 4),
  solid(box(-14.5, -5, 14.5, 0), TIMBER, 1),
  flat(box(4, -5.5, 9, 0.5), BRASS),
);
const skirts = part(solid("M-14 -1 L14 -1 L17 15 L4 16 L1 9 L-2 16 L-20 14 Z", OILSKIN, 3));
const cape = part(solid("M-13 -33 Q0 -37 12 -32 Q17 -26 16 -20 Q-3 -14 -22 -18 Q-21 -28 -13 -33 Z", WHITE, 3));
const thigh = part(solid(taper(14, 6, 5), OILSKIN, 2));
const shin = part(solid(taper(14, 5, 4.4), IRON, 2));
const boot = part(solid("M-5.5 -4 L5 -4 L6 -1 Q12 0 12 3 L-6 3 Z", TIMBER, 1.2));
const sleeve = part(solid(taper(13, 5, 4), OILSKIN, 2));
const gauntlet = part(solid(taper(11, 3.4, 4.4), IRON, 1.6), solid(oval(0, 13, 4), TIMBER, 1));

/** The lighthouse's door, about its middle. Its white bands take the wearer's colour. */
export const door = part(
  solid("M-12 30 L-12 -22 C-12 -38 12 -38 12 -22 L12 30 L0 35 Z", WHITE, 3.5),
  flat(`${box(-12, -6, 12, 4)} ${box(-12, 14, 12, 24)}`, "#1a0f3a80"),
);
export const porthole = part(solid(oval(0, -18, 6.5), BRASS, 1.2), flat(oval(0, -18, 3.8), FLAME));

/** From the hand to the top of the lantern, in px. */
export const STAFF_LENGTH = 52;
export const staff = part(solid(box(-16, -1.8, 34, 1.8), TIMBER, 1));
export const lantern = part(
  solid("M32 -6 L35 -8.5 L46 -8.5 L53 0 L46 8.5 L35 8.5 L32 6 Z", BRASS, 1.6),
  flat(box(36, -6, 45, 6), FLAME),
  line("M36 0 L45 0", 1.2, INK),
);

export const BODY = [
  ...arm("far", sleeve, gauntlet),
  ...leg("far", thigh, shin, boot),
  ...leg("near", thigh, shin, boot),
  attach("skirt", skirts),
  attach("torso", coat),
  ...arm("near", sleeve, gauntlet),
  attach("torso", cape, "dyed"),
];

export const HEAD = {
  front: [attach("head", helm), attach("head", hat, "dyed")],
  back: [attach("head", helmBack), attach("head", hat, "dyed")],
};
