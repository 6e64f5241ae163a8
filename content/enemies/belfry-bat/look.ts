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
  THORN,
  thorns,
  TURN,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#3c1c50", trim: "#d8405c", limb: "#6a2458" }, (style) => ({
  wing: part(
    ...style.spikes(thorns(13, [24, -22, -75], [56, -8, -5])),
    solid("M0 -4 L24 -24 L60 -8 Q46 -4 46 12 Q34 3 27 17 Q16 6 0 14 Z", style.limb, 4),
    line("M0 -3 L24 -22 L57 -8 M24 -22 L45 9 M24 -22 L27 13", 2, style.trim),
  ),
  /** It is shaped like a bell, with its feet for a clapper. */
  body: part(
    solid(oval(0, 22, 5), style.trim, 1),
    solid(symmetric("M0 -14 Q13 -13 13 0 Q13 12 20 19 L0 20"), style.main, 4),
    ...style.chest("M-8 -2 L8 -2 L10 12 L0 16 L-10 12 Z", oval(0, 7, 8), "M-6 12 L-12 17 M6 12 L11 18"),
  ),
  head: part(
    solid(symmetric("M0 -10 L4 -10 L15 -27 L14 -4 Q12 8 0 9"), style.main, 3),
    flat(paired("M7 -10 L13 -20 L12 -7 Z"), style.trim),
    flat(paired("M1 -2 L11 -7 L10 1 L3 2 Z"), INK),
    flat(paired("M3 -1 L9.5 -4.5 L9 0 L4 1 Z"), style.eye),
    flat(paired("M2 6 L6 5 L4 13 Z"), THORN),
  ),
}));

/** A bat seen from the front. `arm` lifts its wings, and `jaw` is how far it has stopped beating them. */
export default jointedLook({
  height: 50,
  art,
  glyph: "M12 8l-2-3v4L6 6l-4 5 4 1 2 3 4 3 4-3 2-3 4-1-4-5-4 3V5z",
  portrait: { side: 150, feetX: 0.5, feetY: 0.68 },
  poses: { plummet: { drawn: { lift: 18, arm: 72, jaw: 1 }, struck: { lift: -4, arm: -10, jaw: 1 } } },
  resting: { lift: -7, lean: 14, head: 26, arm: -22, jaw: 1 },
  cry: { lean: -30, arm: 50, head: -20, jaw: 1 },
  assemble(rig, { lift, lean, head, arm, jaw }, appearance) {
    const parts = art[appearance.strength];
    const flap = (1 - jaw) * Math.cos(appearance.beat * TURN * 2);
    rig.at(0, -24 - lift - 3 * flap, lean, () => {
      rig.onBothSides(() => rig.add(parts.wing, 8, -3, 32 * flap - arm));
      addStrongFlame(rig, appearance, 0, -24, 0.7);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 0, 7, 0.75);
      rig.add(parts.head, 1, -14, head);
    });
  },
});
