import {
  addStrongFlame,
  addWeakCore,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  paired,
  part,
  partsByStrength,
  solid,
  symmetric,
  thorns,
  TURN,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#2f7c70", trim: "#f0a050", limb: "#24544f" }, (style) => ({
  foreWing: part(
    ...style.spikes(thorns(11, [42, -34, -50], [49, -20, -10], [46, -6, 20])),
    solid("M0 0 C6 -28 30 -42 46 -36 C58 -22 48 4 30 6 Z", style.main, 4),
    line("M3 -3 C10 -27 30 -38 44 -34", 3, style.trim),
    flat(oval(32, -15, 10), INK),
    flat(oval(32, -15, 7.5), style.trim),
    flat(oval(34, -16, 5.5), INK),
  ),
  hindWing: part(
    solid("M0 0 L26 0 C42 10 32 24 22 26 Q18 38 28 48 Q10 46 11 26 Q2 18 0 0 Z", style.limb, 3),
    flat(oval(21, 13, 4), style.trim),
  ),
  body: part(
    solid(paired("M2 -20 Q2 -38 17 -42 L14 -37 L18 -35 L12 -32 L14 -28 L7 -26 Z"), style.trim, 1),
    solid(symmetric("M0 -12 C15 -12 12 14 0 26"), style.limb, 3),
    ...style.chest(symmetric("M0 -8 L12 -8 L8 0 L5 -2 L0 8"), oval(0, 3, 6, 8), "M-4 12 L4 15"),
    solid(oval(0, -16, 10, 8), style.main, 2),
    flat(paired(oval(5, -16, 4, 4.5)), INK),
    flat(paired(oval(5, -16, 2.2, 2.8)), style.eye),
  ),
}));

/** A moon moth, seen from the front: four round wings, two streamers and feathered horns. */
export default jointedLook({
  height: 52,
  art,
  glyph: "M12 8v11M12 11C8 2 1 4 3 10l9 3c-6 0-7 4-6 8M12 11c4-9 11-7 9-1l-9 3c6 0 7 4 6 8",
  portrait: { side: 160, feetX: 0.5, feetY: 0.66 },
  rest: { arm: 14, focusY: -78 },
  poses: {
    eclipse: {
      drawn: { lift: 16, arm: 2, spread: -48, hand: 30 },
      struck: { lift: -6, arm: 2, spread: 26, hand: -20 },
    },
  },
  cry: { lean: -30, arm: 0, spread: 50, hand: 20 },
  assemble(rig, { surge, lift, lean, arm, hand, spread }, appearance) {
    const parts = art[appearance.strength];
    const flap = arm * Math.cos(appearance.beat * TURN);
    rig.at(surge, -26 - lift - flap / 5, lean, () => {
      rig.onBothSides(() => {
        rig.add(parts.hindWing, 3, 0, hand + flap / 2);
        rig.add(parts.foreWing, 4, -2, spread + flap);
      });
      addStrongFlame(rig, appearance, 0, -20, 0.75);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 0, 3, 0.62);
    });
  },
});
