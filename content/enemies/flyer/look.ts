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
  solid,
  symmetric,
  thorns,
  TURN,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#574a72", trim: "#f58a4b", limb: "#3a3050" }, (style) => ({
  body: part(
    solid(symmetric("M0 2 L8 8 Q12 22 20 36 Q6 28 0 17"), style.trim, 2),
    solid(symmetric("M0 -18 C16 -18 17 4 0 17"), style.main, 4),
    ...style.chest(symmetric("M0 0 L10 -3 L7 7 L0 13"), oval(0, 3, 7, 8), "M-6 0 L-11 -3"),
  ),
  head: part(
    ...style.spikes(thorns(14, [-6, -6, -140])),
    solid("M-10 0 C-10 -13 8 -13 11 -4 L25 3 L9 7 C0 12 -10 8 -10 0 Z", style.main, 3),
    solid("M11 -4 L25 3 L9 7 Z", style.trim, 1),
    flat("M-3 -6 L10 -2 L7 4 L-1 2 Z", INK),
    flat("M0 -3 L7 -1 L6 2 L1 1 Z", style.eye),
  ),
  wing: part(
    ...style.spikes(thorns(12, [24, -15, -70])),
    solid("M0 -6 L24 -19 Q46 -16 60 4 Q46 -2 40 8 Q32 0 25 11 Q16 3 0 8 Z", style.trim, 3),
    line("M24 -16 L40 7 M24 -16 L25 10", 1.3, INK),
    solid("M0 -6 L24 -19 Q46 -16 60 4 Q42 -10 25 -10 L0 3 Z", style.limb, 2),
  ),
}));

/** A swallow-shaped kite, with wide wings and a forked tail. */
export default jointedLook({
  height: 44,
  art,
  glyph: "M12 19L8 12 2 6l8 2 2 3 2-3 8-2-6 6z",
  portrait: { side: 146, feetX: 0.5, feetY: 0.62 },
  rest: { arm: 26, focusX: 34, focusY: -28 },
  poses: {
    volley: {
      drawn: { surge: -9, lift: 7, lean: -16, head: 22, arm: 4, spread: -52 },
      struck: { surge: 10, lift: -4, lean: 22, head: -6, arm: 4, spread: 42 },
    },
  },
  cry: { lean: -30, head: -30, arm: 0, spread: -60 },
  assemble(rig, { surge, lift, lean, head, arm, spread }, appearance) {
    const parts = art[appearance.strength];
    const flap = Math.cos(appearance.beat * TURN);
    rig.at(surge, -20 - lift - 3 * flap, lean * 1.5, () => {
      rig.onBothSides(() => rig.add(parts.wing, 7, -6, spread + arm * flap - 6));
      addStrongFlame(rig, appearance, -1, -24, 0.75);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 0, 4, 0.65);
      rig.add(parts.head, 2, -17, head);
    });
  },
});
