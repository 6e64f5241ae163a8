import {
  addStrongFlame,
  addWeakCore,
  around,
  box,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  shotArt,
  solid,
  spike,
  TURN,
} from "../../../client/render/look-api.ts";

const BRASS = "#e8b04a";
const SPIRAL = "M30 22 C48 -14 14 -44 -14 -30 C-38 -16 -30 20 -6 20 C12 20 18 0 6 -9";
const INK_CLOUD = "M-8 -85 Q20 -70 8 -50 Q24 -30 10 -12 Q26 6 10 26 Q24 48 8 62 Q14 80 -8 85 Q-20 0 -8 -85 Z";

const art = partsByStrength({ main: "#3d3a6b", trim: "#f0713f", limb: "#5b3f70" }, (style) => ({
  shell: part(
    ...style.spikes(around(9, (x, y, degrees) => (y < 16 ? spike(x, y, degrees, 13, 5) : ""), 35)),
    solid("M36 20 C54 -22 14 -50 -18 -36 C-50 -20 -44 32 -4 36 Q20 38 36 20 Z", style.main, 7),
    flat(
      "M14 -38 L6 -22 L22 -33 Z M-14 -36 L-8 -21 L-4 -39 Z M-34 -20 L-18 -12 L-27 -29 Z M-38 6 L-21 3 L-39 -5 Z M34 -22 L18 -12 L38 -12 Z",
      style.trim,
    ),
    line(SPIRAL, 2, INK),
    ...style.chest(
      around(8, (x, y, degrees) => spike(x - 5, y + 2, degrees, 9, 4), 6),
      oval(-5, 2, 11),
      "M-14 -5 L-22 -16 M2 10 L8 24",
    ),
  ),
  hood: part(
    solid("M-6 -14 Q18 -20 28 0 L16 14 L-8 12 Z", style.limb, 3),
    flat(oval(10, -1, 6.5), INK),
    flat(oval(11.5, -1, 3.6), style.eye),
  ),
  tentacle: part(solid("M0 -4 Q16 -6 24 2 Q32 8 38 0 Q36 14 22 9 Q12 2 0 4 Z", style.trim, 1.5)),
  key: part(
    solid(box(-2.5, -18, 2.5, 0), BRASS, 1),
    solid(`${oval(-10, -23, 10, 8)} ${oval(-10, -23, 4, 3)} ${oval(10, -23, 10, 8)} ${oval(10, -23, 4, 3)}`, BRASS, 2),
  ),
}));

/** A spiral shell with a clockwork key in its back, which spins as it winds the tempo up. */
export default jointedLook({
  height: 104,
  art,
  glyph: "M18 17a8 8 0 1 0-8 4h11M10 16a3 3 0 1 1 3-3M6 6L3 3M2 5l3-3",
  portrait: { side: 170, feetX: 0.46, feetY: 0.84 },
  rest: { focusX: 60, focusY: -36 },
  tellBefore: "wind",
  poses: {
    wind: { drawn: { lift: 16, lean: 20, hand: 1300, spread: 30 }, struck: {} },
    pearls: {
      drawn: { surge: -12, lift: -12, lean: 16, spread: -12 },
      struck: { surge: -22, lift: -14, lean: 4, spread: 16 },
    },
    ink: {
      drawn: { surge: -8, lift: 18, lean: -30, spread: -14 },
      struck: { surge: -26, lift: 6, lean: -6, spread: 36 },
    },
  },
  attacks: { pearls: { shot: shotArt(oval(0, 0, 12), 12) }, ink: { shot: shotArt(INK_CLOUD, 14, 85) } },
  cry: { lean: -46, spread: 44 },
  assemble(rig, { surge, lift, lean, hand, spread }, appearance) {
    const parts = art[appearance.strength];
    const { beat } = appearance;
    rig.at(surge, -54 - lift - 3 * Math.sin(beat * Math.PI), lean, () => {
      addStrongFlame(rig, appearance, 8, -36, 0.85);
      // The key is seen to turn about its shaft as its width shrinks and grows.
      rig.add(parts.key, -26, -24, -46).scaleX *= Math.cos((beat / 4 + hand / 360) * TURN);
      for (const row of [-1, 0, 1, 2])
        rig.add(parts.tentacle, 38, 22 + 3 * row, row * (14 + spread * 0.6) + 9 * Math.sin(beat * TURN + row) + 8);
      rig.add(parts.shell);
      rig.add(parts.hood, 24, 14, 10);
      addWeakCore(rig, appearance, -5, 2, 0.9);
    });
  },
});
