import {
  arm,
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
  type Part,
  type Proportions,
  type Skin,
} from "../../../../client/render/look-api.ts";
import type { Phase } from "../../../../shared/protocol/names.ts";

// A tall woman in a bicorne and a greatcoat, with a ship's wheel for a halo and the harbour's anchor for a weapon.

interface Colours {
  readonly coat: string;
  readonly lining: string;
  readonly trim: string;
  readonly hair: string;
  readonly face: string;
}

const COLOURS: Readonly<Record<Phase, Colours>> = {
  past: { coat: "#b02f3c", lining: "#2b2444", trim: "#f2c15a", hair: "#eef0e6", face: "#e9c9a6" },
  future: { coat: "#e4e6f4", lining: "#35276b", trim: "#ff6fb0", hair: "#a88cff", face: "#241a44" },
};

const BUILD: Proportions = {
  height: 256,
  leg: 56,
  arm: 44,
  knees: 1,
  ankle: 10,
  neck: [4, -86],
  nearShoulder: [-18, -72],
  farShoulder: [22, -72],
};

const [IRON, BRASS] = ["#6a7390", "#f2c15a"];

/** It is the same in both eras. Its ring is at the origin, and its crown points right. */
const ANCHOR = part(
  solid(`${oval(-30, 0, 17)} ${oval(-30, 0, 9)}`, BRASS, 2),
  solid("M-16 -6 L150 -10 L150 10 L-16 6 Z", IRON, 4),
  solid("M16 -44 L28 -44 L30 0 L28 44 L16 44 L14 0 Z", IRON, 4),
  solid(`${oval(22, -46, 9)} ${oval(22, 46, 9)}`, BRASS, 2),
  solid(
    "M182 0 Q172 -52 124 -68 L130 -84 L82 -70 L112 -38 L117 -52 Q142 -38 144 0 Q142 38 117 52 L112 38 L82 70 L130 84 L124 68 Q172 52 182 0 Z",
    IRON,
    7,
  ),
  line("M126 -62 Q164 -46 172 0 Q164 46 126 62", 2.6, BRASS),
);

/** In the Future her halo has burst into shards. */
function haloOf({ trim }: Colours, phase: Phase): Part {
  if (phase === "future")
    return part(
      solid(
        around(12, (x, y, degrees) => spike(x, y, degrees + 14, degrees % 60 ? 22 : 40, 7), 54),
        trim,
        2,
      ),
    );
  return part(
    solid(
      around(12, (x, y, degrees) => spike(x, y, degrees, 66, 3.4), 14),
      "#8a5a34",
      1,
    ),
    solid(`${oval(0, 0, 60)} ${oval(0, 0, 51)}`, "#8a5a34", 2),
    solid(
      around(12, (x, y) => oval(x, y, 4.5), 76),
      trim,
      1,
    ),
  );
}

function skinOf(phase: Phase): Skin {
  const colours = COLOURS[phase];
  const { coat, lining, trim, hair, face } = colours;
  const tresses = part(
    solid(
      "M-2 -34 C-40 -42 -46 -6 -74 -10 C-92 -12 -100 6 -118 -2 C-106 22 -88 8 -76 14 C-92 26 -98 40 -114 42 C-84 54 -70 30 -56 32 C-60 46 -68 56 -80 64 C-40 62 -22 30 -4 0 Z",
      hair,
      7,
    ),
    line("M-16 -22 C-40 -14 -50 6 -78 2 M-16 -8 C-32 8 -44 20 -66 22", 1.3, INK),
  );
  const head = part(
    solid("M-7 6 L-7 -10 L9 -10 L9 6 Z", face, 2),
    solid("M-14 -36 L19 -36 L20 -24 L24 -17 L19 -15 Q18 -2 8 -1 Q-12 -4 -14 -20 Z", face, 3),
    solid("M-17 -38 L8 -38 Q0 -22 -6 -4 Q-20 -12 -17 -38 Z", hair, 3),
    line("M12 -9 L18 -9.5", 1.6, coat),
    flat("M5 -29 L20 -27 L19 -21 L7 -22 Z", INK),
    solid("M-54 -28 Q-34 -40 -22 -62 Q2 -78 24 -60 Q34 -40 56 -30 Q2 -42 -54 -28 Z", lining, 5),
    line("M-48 -32 Q-30 -44 -20 -60 Q2 -74 22 -58 Q32 -42 50 -33", 2.6, trim),
    solid(oval(4, -52, 7), trim, 2),
  );
  const eye = part(flat("M8 -27 L18.5 -25.5 L18 -23 L9 -23.5 Z"));
  const torso = part(
    solid("M-20 -76 L-28 -104 L-6 -88 Z", lining, 2),
    solid("M-17 2 Q-12 -28 -27 -72 Q2 -92 29 -72 Q36 -50 20 -30 L20 2 Z", coat, 8),
    solid("M0 -84 L16 -82 Q28 -56 14 -30 L14 0 L4 0 Q6 -44 0 -84 Z", lining, 3),
    flat([-66, -54, -42, -30].map((y) => oval(-4, y, 2.6)).join(" "), trim),
    solid(box(-19, -12, 22, 0), lining, 2),
    solid(oval(10, -6, 8), trim, 2),
  );
  const watch = part(flat(oval(0, 0, 8)), line("M0 -6 L0 0 L4 3", 1.8, INK));
  const tails = part(
    solid("M-16 -2 L18 -2 Q26 40 20 84 L-30 80 Z", lining, 6),
    solid("M-18 -2 L6 -2 Q2 50 -16 92 L-34 82 L-46 98 L-58 80 L-80 84 Q-40 52 -18 -2 Z", coat, 8),
    line("M2 4 Q-2 50 -18 86 M-16 20 Q-28 56 -44 86", 2.2, trim),
  );
  const epaulette = part(
    line("M-14 4 L-17 20 M-6 6 L-7 23 M2 6 L2 23 M10 4 L12 20", 3, trim),
    solid(oval(-1, 0, 18, 8), trim, 3),
  );
  const sleeve = part(solid(taper(44, 11, 8), coat, 4));
  const cuff = part(
    solid(taper(34, 8, 8), coat, 3),
    solid("M-9 20 L9 20 L14 36 L-14 36 Z", trim, 2),
    solid(oval(0, 44, 9), lining, 2),
  );
  const thigh = part(solid(taper(56, 14, 10), lining, 5));
  const boot = part(
    solid("M-12 -6 L14 -10 L9 14 L7 56 L-8 56 L-11 14 Z", "#1f1a30", 4),
    line("M-11 4 L12 1", 2.4, trim),
  );
  const foot = part(solid("M-9 -6 L8 -6 Q16 2 30 6 L30 10 L2 10 L-2 6 L-3 10 L-10 10 Z", "#1f1a30", 2));
  return {
    proportions: BUILD,
    attachments: [
      attach("torso", haloOf(colours, phase), "wheel", -6, -112),
      attach("cloak", tresses),
      ...arm("far", sleeve, cuff),
      attach("torso", epaulette, "far", 26, -76, 0.85),
      ...leg("far", thigh, boot, foot),
      ...leg("near", thigh, boot, foot),
      attach("skirt", tails),
      attach("torso", torso),
      attach("torso", watch, "lit", 15, -54),
      attach("head", head),
      attach("head", eye, "lit"),
      attach("weapon", ANCHOR, "plain", -4, 0, 0.92),
      ...arm("near", sleeve, cuff),
      attach("torso", epaulette, "plain", -20, -76),
    ],
  };
}

export const SKINS: Readonly<Record<Phase, Skin>> = { past: skinOf("past"), future: skinOf("future") };

/** One link of the chain, seen flat and from its edge. Both lie along x. */
export const LINK = part(
  solid(
    "M-14 -17 L14 -17 C37 -17 37 17 14 17 L-14 17 C-37 17 -37 -17 -14 -17 Z M-13 -7 C-23 -7 -23 7 -13 7 L13 7 C23 7 23 -7 13 -7 Z",
    "#6a7390",
    3,
  ),
);
export const LINK_EDGE = part(solid("M-27 -5 L27 -5 C34 -5 34 5 27 5 L-27 5 C-34 5 -34 -5 -27 -5 Z", "#57607a", 2));
