import {
  addStrongFlame,
  addWeakCore,
  box,
  FAR,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  paired,
  part,
  partsByStrength,
  solid,
  taper,
  thorns,
  TURN,
} from "../../../client/render/look-api.ts";
import { bellPath } from "../../attacks/swinging-bell/look/art.ts";

const art = partsByStrength({ main: "#9c4a22", trim: "#e8a838", limb: "#2f5c52" }, (style) => ({
  leg: part(
    solid(taper(34, 6, 4), style.limb),
    solid(oval(0, 18, 5), style.trim, 1),
    solid("M-7 33 L6 33 L17 40 L-7 40 Z", style.main),
  ),
  body: part(
    ...style.spikes(thorns(15, [-19, -42, -140], [-8, -47, -105], [17, -43, -50])),
    solid("M-13 -6 L13 -6 L21 12 L-21 12 Z", style.limb),
    solid("M-23 -44 Q0 -52 23 -44 Q22 -18 11 -4 L-11 -4 Q-22 -18 -23 -44 Z", style.main, 6),
    ...style.chest("M-13 -40 L16 -40 L13 -21 L2 -12 L-10 -21 Z", oval(2, -27, 11), "M-6 -19 L-11 -10 M9 -36 L15 -44"),
    solid(box(-14, -7, 14, -1), style.trim, 1),
  ),
  /** A bell serves as its helmet. */
  head: part(
    solid(oval(0, -3, 4), style.trim, 1),
    solid(bellPath(28), style.trim, 4),
    flat(box(-1, 13, 11, 20), INK),
    flat(box(2, 15, 10, 18), style.eye),
  ),
  key: part(
    solid(box(-2, -16, 2, 0), style.trim, 1),
    line(paired(oval(8, -21, 7, 6)), 6, INK),
    line(paired(oval(8, -21, 7, 6)), 3, style.trim),
  ),
  arm: part(solid(taper(28, 6.5, 4.5), style.limb), solid(oval(0, 0, 8), style.trim, 2)),
  hammer: part(
    solid(box(-2.5, -8, 2.5, 66), style.limb, 1),
    ...style.spikes(thorns(12, [0, 82, 90], [22, 72, 0])),
    solid("M-24 58 L-16 62 L16 62 L24 58 L24 86 L16 82 L-16 82 L-24 86 Z", style.main, 5),
    solid(box(-5, 60, 5, 84), style.trim, 1),
    solid(oval(0, 0, 6), style.trim, 1),
  ),
}));

/** A clockwork man-at-arms with a long hammer on its shoulder. `hand` is the hammer's angle from its arm. */
export default jointedLook({
  height: 112,
  art,
  glyph: "M4 21l10-10M10 6l4-4 8 8-4 4z",
  portrait: { side: 190, feetX: 0.5 },
  rest: { arm: -50, hand: -150, offArm: 20 },
  poses: {
    hammerFall: {
      drawn: { surge: -10, lift: 6, lean: -22, head: -10, arm: -170, hand: -60, offArm: -150, stride: 0.7 },
      struck: { surge: 36, lift: -12, lean: 32, head: -16, arm: -96, hand: -8, offArm: -80, stride: -1.5 },
    },
  },
  cry: { lean: -22, head: -30, arm: 30, hand: -40, offArm: 120 },
  assemble(rig, { surge, lift, lean, head, arm, hand, offArm, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.leg, surge * 0.8 - 8, -40, 6 - 24 * stride, 1, FAR);
    rig.add(parts.leg, surge * 0.8 + 7, -40, 24 * stride - 6);
    rig.at(surge, -42 - lift, lean, () => {
      rig.add(parts.key, -17, -26, -90).scaleX *= Math.cos((appearance.beat * TURN) / 3);
      rig.add(parts.arm, -15, -40, offArm, 1, FAR);
      addStrongFlame(rig, appearance, 0, -70, 0.85);
      rig.at(17, -40, arm, () => rig.add(parts.hammer, 0, 28, hand));
      rig.add(parts.body);
      addWeakCore(rig, appearance, 2, -27, 1);
      rig.at(1, -46, head, () => rig.add(parts.head, 0, -27));
      rig.add(parts.arm, 17, -40, arm);
    });
  },
});
