import {
  around,
  box,
  flat,
  INK,
  line,
  oval,
  part,
  partsByStrength,
  solid,
  taper,
  thorns,
} from "../../../../client/render/look-api.ts";

const LINK = "M-5 -6 L5 -6 C13 -6 13 6 5 6 L-5 6 C-13 6 -13 -6 -5 -6 Z";

/** He is strong in the Past, as black iron and leather, and weak in the Future, as a pale casing with his furnace bare. */
export const FOUNDER_PARTS = partsByStrength({ main: "#a05c44", trim: "#ffbc58", limb: "#7c6c7c" }, (style) => ({
  leg: part(
    solid("M-20 -6 L20 -6 L16 44 L-16 44 Z", style.limb, 6),
    solid("M-20 40 L18 40 L22 52 L42 60 L42 74 L-22 74 Z", style.main, 6),
    line("M-18 47 L18 47", 5, style.trim),
  ),
  apron: part(
    solid("M-50 -8 L54 -8 L62 50 L30 56 L22 46 L8 58 L-24 54 L-54 44 Z", "#7a4a2c", 8),
    line("M-6 12 L34 12 L32 34 L-4 34 Z", 2.4, "#3d2416"),
    solid(box(-56, -14, 60, 2), style.limb, 3),
    solid(box(4, -18, 30, 6), style.trim, 3),
  ),
  chest: part(
    ...style.spikes(thorns(24, [-66, -84, -150], [-72, -58, -172], [-66, -32, 165])),
    solid("M-52 0 C-84 -50 -74 -116 -10 -120 C52 -122 88 -62 58 0 Z", style.main, 13),
    flat(
      around(12, (x, y) => oval(14 + x, y - 52, 2.6), 43),
      style.trim,
    ),
    solid(oval(14, -52, 36), style.limb, 4),
    flat(oval(14, -52, 29), INK),
    ...style.chest(
      "M-40 -104 L-8 -112 L-22 -88 L-50 -78 Z",
      oval(-38, -30, 9, 13),
      "M-22 -66 L-44 -74 L-48 -92 M-20 -40 L-32 -34 M40 -84 L44 -100",
    ),
  ),
  grate: part(
    line("M-14 -24 L-14 24 M0 -28 L0 28 M14 -24 L14 24", 7, INK),
    line("M-14 -24 L-14 24 M0 -28 L0 28 M14 -24 L14 24", 3.5, style.limb),
  ),
  flue: part(
    solid("M-12 0 L-10 -66 L-17 -74 L-17 -84 L17 -84 L17 -74 L10 -66 L12 0 Z", style.limb, 5),
    line("M-10 -50 L10 -50", 5, style.trim),
  ),
  /** An anvil, with a visor under its horn and a beard of chain. */
  head: part(
    line("M-8 4 L-10 26 M4 6 L4 34 M16 4 L18 24", 8, INK),
    line("M-8 4 L-10 26 M4 6 L4 34 M16 4 L18 24", 4, style.trim),
    solid("M-22 8 L-18 -22 L24 -22 L28 8 Z", style.limb, 5),
    solid("M-36 -44 L30 -44 Q52 -44 68 -38 Q48 -24 26 -20 L-20 -20 Q-24 -30 -36 -32 Z", style.main, 6),
    flat(box(-6, -15, 27, -4), INK),
    flat("M-2 -13 L9 -11 L9 -6 L-2 -7 Z M14 -11 L25 -13 L25 -7 L14 -6 Z", style.eye),
  ),
  upperArm: part(
    solid(taper(52, 19, 15), style.limb, 6),
    ...style.spikes(thorns(20, [-14, -18, -125], [6, -22, -80])),
    solid("M-30 12 C-34 -30 34 -30 30 12 Z", style.trim, 6),
  ),
  forearm: part(
    solid(taper(46, 15, 21), style.main, 7),
    line("M-18 32 L18 32", 5, style.trim),
    solid(oval(0, 62, 19, 17), style.limb, 5),
  ),
  /** Both tools are held at the origin, and point right. */
  ladle: part(
    solid(box(-40, -4, 74, 4), style.limb, 2),
    solid("M66 -20 L134 -20 C136 38 64 38 66 -20 Z", style.main, 8),
    solid(oval(100, -20, 35, 10), style.limb, 2),
    flat(oval(100, -20, 29, 7), "#ffb04a"),
    flat(oval(94, -21, 14, 3), "#fff0c0"),
  ),
  riveter: part(
    solid(box(50, -9, 118, 9), style.limb, 3),
    solid("M-18 -20 L58 -24 L72 -14 L72 14 L58 24 L-18 20 Z", "#e0c53c", 6),
    line("M14 -20 L4 20 M34 -21 L24 21 M54 -22 L44 22", 8, INK),
    solid("M112 -14 L134 -5 L134 5 L112 14 Z", style.trim, 3),
    line("M78 0 L108 0", 4, "#9fe84a"),
  ),
  link: part(line(LINK, 7.5, INK), line(LINK, 4, style.trim)),
}));
