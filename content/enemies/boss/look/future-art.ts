import {
  arm,
  around,
  attach,
  flat,
  INK,
  line,
  oval,
  part,
  solid,
  spike,
  taper,
  type Skin,
} from "../../../../client/render/look-api.ts";
import { BOSS_BUILD } from "./past-art.ts";

/** In the Future the boss has the same horns and dial on a thin frame of blades. It hovers, and carries a rail gun. */

const SHELL = "#cfc8f4";
const FRAME = "#40386e";
const GOLD = "#e8b04a";

const dial = part(
  flat(around(12, (x, y, degrees) => spike(x, y, degrees, degrees % 90 === 0 ? 28 : 13, 3.5), 62)),
  line(oval(0, 0, 56), 2.5),
);
const helm = part(
  solid("M-10 -30 L-46 -22 L-14 -14 L-32 0 L0 -6 Z", FRAME, 3),
  solid("M-12 -34 Q6 -48 22 -32 L25 -14 L13 10 L-8 -10 Z", SHELL, 4),
  flat("M-3 -27 L12 -22 L24 -28 L24 -16 L15 -12 L13 2 L10 -12 L-1 -17 Z", INK),
  solid("M10 -32 L-16 -46 L-22 -82 L-8 -53 L11 -42 L28 -53 L38 -80 L36 -46 Z", GOLD, 2.5),
);
const visor = part(flat("M0 -24 L12 -19 L22 -24 L22 -19 L13.5 -15 L12.6 -6 L11 -15 L1 -19 Z"));
const chest = part(
  solid("M-7 2 L-12 -52 L4 -110 L18 -110 L16 -52 L8 2 Z", FRAME, 4),
  line("M-9 -14 L9 -14 M-10 -25 L11 -25 M-10 -36 L13 -36", 1.5, INK),
  solid("M-38 -94 L-6 -102 L8 -92 L24 -102 L44 -92 L32 -62 L8 -40 L-22 -60 Z", SHELL, 8),
  solid(oval(9, -72, 17), GOLD, 2),
  flat(oval(9, -72, 13), INK),
);
const reactor = part(flat(oval(0, 0, 11)), line("M0 -9 L0 0 L6 4", 2.4, INK));
const fins = part(
  solid("M-14 -6 L-58 58 L-12 22 Z M16 -6 L44 50 L12 22 Z", FRAME, 4),
  solid("M-20 -10 L0 -3 L22 -10 L14 14 L1 30 L-13 14 Z", SHELL, 4),
  solid("M-21 -12 L0 -5 L23 -12 L21 -4 L0 4 L-19 -4 Z", GOLD, 2),
);
const wing = part(solid("M0 4 L-76 14 L-22 22 Z", FRAME, 3), solid("M16 -6 L-8 -18 L-74 -44 L-30 4 L4 14 Z", SHELL, 5));
const wingLight = part(flat("M2 -4 L-10 -10 L-50 -29 L-14 -2 Z"));
const upperArm = part(solid(taper(46, 7, 4.5), FRAME, 3));
const forearm = part(solid("M0 -18 L10 6 L5 42 L0 54 L-5 42 L-10 6 Z", SHELL, 3.5));
const thigh = part(solid(taper(46, 12, 6), FRAME, 4));
const blade = part(solid("M5 -20 L12 4 L0 62 L-9 6 Z", SHELL, 4));
const railGun = part(
  solid("M-34 -4 L-12 -13 L34 -11 L34 11 L-14 13 Z", FRAME, 4),
  solid("M8 -18 L56 -16 L116 -5 L22 -5 Z M8 18 L56 16 L116 5 L22 5 Z", SHELL, 3),
);
const rail = part(flat("M-10 -2.5 L104 -1.2 L104 1.2 L-10 2.5 Z"));

export const BOSS_FUTURE: Skin = {
  proportions: BOSS_BUILD,
  attachments: [
    attach("torso", dial, "halo", -4, -124),
    attach("torso", wing, "far", 22, -104, 0.9),
    ...arm("far", upperArm, forearm),
    attach("farThigh", thigh, "far"),
    attach("farShin", blade, "far"),
    attach("nearThigh", thigh),
    attach("nearShin", blade),
    attach("torso", chest),
    attach("skirt", fins),
    attach("torso", reactor, "lit", 9, -72),
    attach("head", helm),
    attach("head", visor, "lit"),
    ...arm("near", upperArm, forearm),
    attach("weapon", railGun),
    attach("weapon", rail, "lit"),
    attach("torso", wing, "plain", -32, -92),
    attach("torso", wingLight, "lit", -32, -92),
  ],
};
