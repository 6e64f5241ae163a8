import {
  addStrongFlame,
  addWeakCore,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  pulse,
  SHAPES,
  solid,
  spike,
  THORN,
  thorns,
  TURN,
  UNIT,
} from "../../../client/render/look-api.ts";

const teeth = (degrees: number, ...roots: readonly (readonly [x: number, y: number, length: number])[]): string =>
  roots.map(([x, y, length]) => spike(x, y, degrees, length, 2.6)).join(" ");

const art = partsByStrength({ main: "#4a2f58", trim: "#e2593c", limb: "#33223f" }, (style) => ({
  body: part(
    ...style.spikes(thorns(19, [-26, -22, -140], [-12, -30, -120], [3, -33, -100])),
    solid(teeth(95, [22, 0, 11], [31, -2, 15], [40, -4, 12], [47, -6, 16]), THORN, 1),
    solid("M-40 -6 C-30 -40 30 -46 51 -7 L6 4 L10 26 C-14 32 -36 16 -40 -6 Z", style.main, 7),
    ...style.chest(
      "M-30 -12 Q-18 -30 2 -29 L-4 -12 L-14 -16 L-20 -6 Z",
      oval(-14, -4, 10, 11),
      "M-22 -12 L-28 -20 M-6 -12 L0 -24",
    ),
    line("M-2 -2 Q-6 10 0 20 M-9 10 Q-10 16 -6 22", 1.4, INK),
    flat(oval(24, -18, 7.5), INK),
    flat(oval(26, -18, 4.2), style.eye),
  ),
  gullet: part(flat("M0 -10 L38 -14 L34 12 L0 14 Z", INK)),
  jaw: part(
    solid(teeth(-95, [18, 0, 10], [28, -1, 14], [38, -3, 13], [48, -5, 20]), THORN, 1),
    solid("M-6 -4 L54 -7 C50 18 18 26 -4 16 Z", style.limb, 4),
    line("M4 8 Q28 14 46 3", 2, style.trim),
  ),
  tail: part(
    solid("M-18 0 L-46 -24 Q-38 0 -48 22 Z", style.trim, 3),
    line("M-22 0 L-40 -14 M-22 0 L-40 1 M-22 0 L-41 13", 1.2, INK),
    solid("M6 -15 Q-12 -10 -24 -3 L-24 4 Q-10 12 6 15 Z", style.main, 3),
  ),
  fin: part(solid("M0 0 L-24 6 Q-18 12 -18 20 Q-6 16 0 6 Z", style.trim, 2)),
  rod: part(
    line("M0 0 Q6 -40 44 -28", 5, INK),
    line("M0 0 Q6 -40 44 -28", 2.4, style.trim),
    solid(oval(46, -21, 6.5, 8), style.eye, 1),
  ),
}));

/** A round fish that is nearly all jaw, with a lantern on a rod. */
export default jointedLook({
  height: 96,
  art,
  glyph: "M2 9l4 4-4 4M6 13c2-7 12-7 14-1l-6 1 6 3c-3 5-12 4-14-3M13 8c0-5 6-6 8-3",
  portrait: { side: 190, feetX: 0.52, feetY: 0.8 },
  rest: { jaw: 8 },
  poses: {
    bite: {
      drawn: { surge: -20, lift: 8, lean: -18, jaw: 62, head: -34 },
      struck: { surge: 62, lift: -6, lean: 8, jaw: -8, head: 22 },
    },
    thrash: {
      drawn: { lift: 34, lean: 48, jaw: 14, spread: 56 },
      struck: { lift: -14, lean: -34, jaw: 26, spread: -52 },
    },
  },
  cry: { lean: -40, jaw: 70, head: -50, spread: 30 },
  assemble(rig, { surge, lift, lean, jaw, head, spread }, appearance) {
    const { strength, beat, palette } = appearance;
    const parts = art[strength];
    const swim = Math.sin(beat * TURN);
    rig.at(surge, -50 - lift - 3 * swim, lean, () => {
      addStrongFlame(rig, appearance, -12, -30, 0.9);
      rig.add(parts.tail, -34, 0, spread + 12 * swim);
      rig.add(parts.gullet, 6, 8, jaw / 2);
      rig.add(parts.jaw, 4, 8, jaw);
      rig.add(parts.body);
      rig.add(parts.fin, -6, 14, -16 * swim);
      addWeakCore(rig, appearance, -14, -4, 0.85);
      rig.at(16, -30, head + 5 * swim, () => {
        const tint = strength === "weak" ? palette.weak : palette.strong;
        rig.addLight(SHAPES.glow, tint, 46, -21, 0, (48 + 26 * pulse(beat)) / UNIT);
        rig.add(parts.rod);
      });
    });
  },
});
