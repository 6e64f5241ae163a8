import {
  around,
  box,
  fadeOutward,
  flat,
  INK,
  line,
  oval,
  paired,
  part,
  shape,
  solid,
  spike,
  star,
  symmetric,
  taper,
  type Part,
} from "../../../../client/render/look-api.ts";

/** The Warden is an idol made of the harbour's lighthouse. It is seen from the front. */

const NIGHT = "#232a55";
const SEA = "#2c6a86";
const FOAM = "#e6f1ee";
const GOLD = "#e8b04a";
const PORCELAIN = "#f4ecdc";
const LACQUER = "#9c2538";
const CINDER = "#2a1c2c";

const FACE = symmetric("M0 -44 L21 -42 Q26 -20 19 -8 L10 -4 L0 -4");
const SOCKETS = paired("M3 -23 L22 -33 L20 -20 L7 -17 Z");
const CUIRASS = symmetric("M0 -82 L22 -84 L50 -72 Q52 -40 28 -18 L24 4 L0 8");
const SAIL = "M0 0 L40 -112 Q110 -150 188 -140";
const BATTENS = "M0 0 L188 -140 M0 0 L196 -76 M0 0 L172 -18 M0 0 L126 24 M0 0 L110 -134";

const sail = (cloth: string, trim: string, edge: string, holes: string): Part =>
  part(
    solid(`${SAIL} ${edge} Z ${holes}`, cloth, 9),
    line("M30 -76 Q96 -82 92 -10 L78 14", 15, trim),
    line("M24 -58 Q76 -62 72 -8 L62 10", 3, trim),
    line(BATTENS, 5.5, INK),
    line(BATTENS, 2.6, GOLD),
    solid(`M-3 0 L36 -116 L30 -140 L47 -119 Q112 -156 204 -144 Q112 -142 44 -108 L5 2 Z`, NIGHT, 2),
  );

export const WARDEN_PARTS = {
  /** A ship's wheel, about its hub. */
  wheel: part(
    solid(
      around(12, (x, y, degrees) => spike(x, y, degrees, degrees % 60 === 0 ? 20 : 34, 6), 88),
      GOLD,
      2,
    ),
    line(
      around(12, (x, y) => `M${(x * 0.7).toFixed(1)} ${(y * 0.7).toFixed(1)} L${x.toFixed(1)} ${y.toFixed(1)}`, 82),
      3,
      GOLD,
    ),
    solid(`${oval(0, 0, 92)} ${oval(0, 0, 78)}`, NIGHT, 2),
    line(`${oval(0, 0, 90)} ${oval(0, 0, 79)} ${oval(0, 0, 57)}`, 2.4, GOLD),
  ),
  socket: part(solid(oval(0, 0, 16), GOLD, 2), flat(oval(0, 0, 13), INK)),
  sail: sail("#d6e2dc", SEA, "Q172 -104 196 -76 Q166 -52 172 -18 Q138 -8 126 24", ""),
  tornSail: sail(
    LACQUER,
    CINDER,
    "L150 -100 L176 -98 L162 -82 L196 -76 L132 -38 L156 -36 L172 -18 L104 0 L126 24",
    "M104 -112 L136 -124 L122 -100 L98 -88 Z M96 -58 L130 -70 L112 -50 Z",
  ),
  /** It hangs from the waist, and breaks into waves at the hem. */
  robe: part(
    solid(symmetric("M0 -4 L26 -4 C34 40 50 70 76 96 Q40 116 0 116"), NIGHT, 14),
    line(paired("M20 14 Q26 56 44 88"), 1.6, INK),
    solid(
      symmetric("M0 98 Q10 82 24 90 Q16 94 24 100 Q36 78 54 84 Q44 90 52 96 Q66 70 90 76 Q74 84 84 98 Q50 120 0 120"),
      SEA,
      5,
    ),
    line(paired("M2 97 Q11 84 22 90 M26 98 Q37 80 51 84 M54 94 Q67 73 86 76"), 3, FOAM),
    solid(paired("M14 0 L30 -4 Q42 26 58 36 Q44 48 24 46 Z"), SEA, 5),
    line(paired("M26 43 Q42 44 53 36"), 2.4, GOLD),
    solid(symmetric("M0 0 L13 0 L16 66 L0 82"), LACQUER, 4),
    line(`M0 28 L0 62 M-6 35 L6 35 M-10 50 Q-8 62 0 62 Q8 62 10 50 ${oval(0, 24, 3.5)}`, 2.4, GOLD),
    solid(symmetric("M0 -8 L29 -8 L30 4 L10 6 L0 15"), GOLD, 3),
  ),
  /** These stand on the waist. */
  chest: part(
    solid(CUIRASS, SEA, 11),
    line(paired("M46 -66 Q30 -70 16 -58 M42 -46 Q30 -50 20 -42 M26 -16 L8 -10"), 2.4, GOLD),
    solid(symmetric("M0 -72 L16 -88 L27 -84 L0 -60"), GOLD, 2),
    solid(oval(0, -40, 19), GOLD, 3),
    flat(oval(0, -40, 14.5), INK),
  ),
  openChest: part(
    solid(CUIRASS, CINDER, 9),
    flat(symmetric("M0 -74 L14 -66 L34 -68 L30 -50 L36 -40 L20 -26 L14 -8 L0 -4"), "#ff6a2c"),
    flat(oval(0, -40, 21, 24), "#ffd88a"),
    ...[-64, -48, -32].map((y, rib) =>
      solid(
        paired(`M${46 - rib * 6} ${y - 4} Q28 ${y - 8} 15 ${y + 6} Q28 ${y} ${43 - rib * 7} ${y + 4} Z`),
        PORCELAIN,
        1.5,
      ),
    ),
  ),
  /** A dragon boat's prow, on the right shoulder. */
  pauldron: part(
    solid("M-14 8 L30 6 Q34 20 44 24 Q20 32 -8 22 Z", LACQUER, 4),
    solid("M-20 -6 C-6 -22 22 -14 34 -18 Q44 -24 42 -42 C62 -22 52 10 24 13 L-16 12 Z", NIGHT, 6),
    line("M-14 9 L24 10 C46 8 56 -16 45 -35", 2.8, GOLD),
    solid(oval(10, -3, 5.5), GOLD, 1.5),
  ),
  upperArm: part(solid(taper(50, 11, 8), PORCELAIN, 4), solid(box(-11, 26, 11, 33), GOLD, 1.5)),
  forearm: part(
    solid("M-8 42 L-19 52 L-21 66 L-12 58 L-11 80 L-5 64 L-1 86 L3 64 L10 80 L10 60 L9 42 Z", PORCELAIN, 2.5),
    solid("M-8 -3 Q0 -11 8 -3 L14 38 L-14 38 Z", NIGHT, 5),
    solid(box(-15, 35, 15, 43), GOLD, 2),
  ),
  /** These stand on the neck. */
  mask: part(
    solid(FACE, PORCELAIN, 5),
    flat(SOCKETS, INK),
    line(paired("M14 -17 L12 -8 M4 -30 L19 -38"), 2, LACQUER),
    line("M-3 -11 L0 -9 L3 -11", 1.4, INK),
  ),
  crackedMask: part(
    solid(FACE, PORCELAIN, 5),
    flat("M2 -44 L21 -42 Q26 -20 19 -8 L12 -12 L3 -16 L-1 -26 L5 -33 Z", CINDER),
    flat(SOCKETS, INK),
    line("M0 -26 L-8 -34 L-6 -42 M3 -16 L-4 -11 L-2 -5", 1.5, INK),
  ),
  skull: part(
    solid(FACE, CINDER, 4),
    flat(SOCKETS, INK),
    flat(paired("M1 -9 L4 2 L7 -9 Z M8 -10 L13 8 L16 -11 Z"), PORCELAIN),
  ),
  throat: part(flat(box(-12, -8, 12, 14), INK)),
  beard: part(
    solid(symmetric("M0 0 L10 -1 L19 -6 Q18 12 9 18 Q6 28 0 38"), FOAM, 4),
    line(paired("M5 6 L4 20 M12 4 L9 13"), 1.2, SEA),
  ),
  horn: part(solid("M0 6 C30 10 52 -8 48 -52 Q44 -34 37 -26 L32 -44 Q30 -24 24 -17 L17 -30 Q14 -12 0 -8 Z", GOLD, 3)),
  /** The lamp room, with its own eaves, worn as a crown. */
  crown: part(
    solid(box(-15, -42, 15, -12), INK, 1),
    solid(symmetric("M0 -18 L18 -18 Q28 -6 52 -12 Q44 4 26 3 L0 7"), NIGHT, 4),
    line("M-47 -7 Q-40 2 -26 1 L0 5 L26 1 Q40 2 47 -7", 2.4, GOLD),
    solid(symmetric("M0 -76 L3 -58 L8 -55 Q14 -45 31 -49 Q26 -38 16 -39 L0 -39"), GOLD, 3),
  ),
};

/** These are white, so that they take the colour of its light. */
export const WARDEN_LIGHTS = {
  /** It fills the wheel, so that the dark head stands out as against a sun. */
  nimbus: shape(flat(oval(0, 0, 80), "#555"), fadeOutward(oval(0, 0, 80), 80, 1, 1, 0.6, 0.1)),
  eyes: shape(flat(paired("M6 -22 L20 -29.5 L18 -22 L8 -19.5 Z"))),
  lamp: shape(flat(`${box(-5, -37, 5, -20)} ${paired(box(7.5, -37, 13, -20))}`)),
  heart: shape(flat(star(4, 14, 6))),
};
