import {
  around,
  box,
  flat,
  INK,
  line,
  oval,
  paired,
  part,
  shape,
  solid,
  spike,
  symmetric,
  type Part,
  type Shape,
} from "../../../../client/render/look-api.ts";

const [BRASS, BRONZE, VERDIGRIS] = ["#dcac4c", "#96682c", "#3a8878"];
export const MOON_RADIUS = 58;

const brassLine = (path: string, width: number): Part => part(line(path, width + 3, INK), line(path, width, BRASS));

const moon = (colour: string, sea: string, ...details: Shape["steps"]): Part =>
  part(
    solid(oval(0, 0, MOON_RADIUS), colour, 11),
    flat(
      `${oval(-26, -30, 13, 9)} ${oval(30, 28, 10, 8)} ${oval(-30, 26, 7)} ${oval(22, -38, 6)} ${oval(-4, 44, 5)}`,
      sea,
    ),
    ...details,
  );

const planet = (colour: string, ...details: Shape["steps"]): Part => part(solid(oval(0, 0, 19), colour, 5), ...details);

export const ORRERY_PARTS = {
  /** The moon in each stage: asleep, waking, and staring. */
  moons: [
    moon("#ece6c8", "#c8c2a4", line("M-30 -2 Q0 20 30 -2 M-20 6 L-24 14 M0 9 L0 18 M20 6 L24 14", 3.4, INK)),
    moon(
      "#f0dca8",
      "#ccb484",
      flat("M-36 -4 L36 -4 Q0 34 -36 -4 Z", INK),
      line("M6 -57 L-2 -38 L10 -26 L4 -6", 2.4, INK),
    ),
    moon(
      "#e8704c",
      "#b84838",
      flat("M-44 0 Q0 -50 44 0 Q0 50 -44 0 Z", INK),
      line("M6 -57 L-2 -38 L6 -24 M-50 28 L-32 22 L-24 14 M34 46 L24 30 L26 16", 3, INK),
    ),
  ],
  /** The right half of the cage, hinged at its foot. */
  cage: brassLine("M0 0 C92 0 92 -136 0 -136 M0 0 C42 -10 42 -126 0 -136 M69 -68 L32 -60", 4.5),
  brokenCage: brassLine(
    "M0 0 C50 0 70 -36 69 -68 L78 -86 L66 -104 M0 0 C22 -6 32 -40 31 -62 L40 -78 M69 -68 L32 -60",
    4.5,
  ),
  finial: part(
    solid(symmetric("M0 -52 L5 -22 L16 -12 L28 2 L0 6"), VERDIGRIS, 3),
    solid("M-16 -62 C-26 -30 26 -30 16 -62 C10 -46 -10 -46 -16 -62 Z", BRASS, 2),
  ),
  pedestal: part(
    solid(symmetric("M0 -8 L58 -14 L46 12 L24 22 L18 44 L0 78"), VERDIGRIS, 7),
    solid(symmetric("M0 -10 L62 -18 L57 -4 L0 4"), BRASS, 2),
    line("M-22 24 L22 24 M-17 42 L17 42", 3.4, BRASS),
  ),
  gear: part(
    solid(
      around(10, (x, y, degrees) => spike(x, y, degrees, 13, 8), 21),
      BRONZE,
      1,
    ),
    solid(oval(0, 0, 24), BRONZE, 3),
    flat(
      around(5, (x, y) => oval(x, y, 4.5), 13),
      INK,
    ),
  ),
  /** The right half of the great ring, which is ruled in hours. */
  ring: part(
    solid("M0 -112 C149 -112 149 112 0 112 L0 98 C131 98 131 -98 0 -98 Z", BRONZE, 2),
    solid(
      [-75, -45, -15, 15, 45, 75]
        .map((degrees) =>
          spike(Math.cos((degrees * Math.PI) / 180) * 102, Math.sin((degrees * Math.PI) / 180) * 102, degrees, 30, 6),
        )
        .join(" "),
      BRASS,
      1.5,
    ),
  ),
  /** These hang from their joints. */
  arm: part(solid(box(-5, 0, 5, 104), BRASS, 2), solid(oval(0, 104, 10), VERDIGRIS, 2)),
  forearm: part(solid(box(-3.5, 0, 3.5, 52), BRASS, 1.5)),
  planets: [
    planet("#4c8cc8", line("M-17 -7 L17 -7 M-18 5 L18 5", 3, "#b8dcf0")),
    planet("#c8845c", line(oval(0, 0, 32, 7), 6, INK), line(oval(0, 0, 32, 7), 3, BRASS)),
    planet(
      "#8cb89c",
      solid(paired(`${spike(17, 0, 0, 14, 5)} ${spike(11, 13, 50, 14, 5)} ${spike(11, -13, -50, 14, 5)}`), BRASS, 1),
    ),
  ],
} as const;

export const PUPIL = shape(flat(oval(0, 0, 16)), flat(oval(0, 0, 4, 13), INK));
