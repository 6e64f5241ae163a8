import {
  addStrongFlame,
  addWeakCore,
  around,
  FAR,
  flat,
  INK,
  IRON,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  solid,
  spike,
} from "../../../client/render/look-api.ts";

const RADIUS = 27;

const art = partsByStrength({ main: "#7d4c2a", trim: "#b98a46", limb: "#c4472f" }, (style) => ({
  barrel: part(
    ...style.spikes(around(9, (x, y, degrees) => spike(x, y, degrees, 11, 4), RADIUS - 1)),
    solid(oval(0, 0, RADIUS), IRON, 3),
    solid(oval(0, 0, RADIUS - 5), style.main, 4),
    line("M-11 -19 L-11 19 M0 -22 L0 22 M11 -19 L11 19", 1.2, INK),
    ...style.chest("M-21 -4 L21 -4 L21 4 L-21 4 Z", oval(0, 0, 12), "M8 -9 L14 -13 L13 -19 M-9 8 L-16 11"),
  ),
  eyes: part(
    solid("M-6 4 Q-2 -10 12 -6 Q18 0 12 8 Z", style.limb, 2),
    line("M3 -6 L2 -20 M10 -6 L13 -18", 4.6, INK),
    line("M3 -6 L2 -20 M10 -6 L13 -18", 2, style.limb),
    solid(`${oval(2, -22, 3.8)} ${oval(13.5, -20, 3.8)}`, style.eye, 0.8),
    flat(`${oval(3.4, -22, 1.5)} ${oval(15, -20, 1.5)}`, INK),
  ),
  claw: part(solid("M-2 -3 L12 -3 C14 -16 32 -16 38 -3 L24 -2 L35 5 C28 13 14 11 12 3 L-2 3 Z", style.limb, 3)),
  leg: part(solid("M-2 0 L9 -3 L15 19 L7 5 L-1 5 Z", style.limb, 1.5)),
}));

/** A hermit crab in a barrel. `jaw` is how far it has tucked in, from 0 to 1, and `spread` turns the barrel. */
export default jointedLook({
  height: 66,
  art,
  glyph: "M3 13a7 7 0 1 0 14 0a7 7 0 1 0-14 0M10 6v14M17 15l5-2M17 11l2-6",
  portrait: { side: 124, feetX: 0.42 },
  poses: {
    barrelRoll: {
      drawn: { surge: -12, lift: -9, jaw: 1, spread: -150 },
      struck: { surge: 6, lift: -9, jaw: 1, spread: 420 },
    },
  },
  cry: { lift: 12, lean: -26, hand: -60 },
  assemble(rig, { surge, lift, lean, jaw, hand, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    const out = Math.max(0.05, 1 - jaw);
    rig.at(surge - 4, -RADIUS - 10 - lift, lean, () => {
      addStrongFlame(rig, appearance, -4, -RADIUS + 2, 0.9);
      rig.add(parts.claw, 20 * out, 2, -28 - hand, out * 0.85, FAR);
      for (const x of [-18, -4, 10]) rig.add(parts.leg, x * out, 18 * out, (x === -4 ? -22 : 22) * stride - x, out);
      rig.add(parts.eyes, 25 * out, -6, hand, out);
      rig.add(parts.barrel, 0, 0, spread);
      addWeakCore(rig, appearance, 0, 0, 0.85);
      rig.add(parts.claw, 16 * out, 16 * out, hand * 2, out);
    });
  },
});
