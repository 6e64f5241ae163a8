import {
  addStrongFlame,
  addWeakCore,
  FAR,
  flat,
  INK,
  jointedLook,
  oval,
  part,
  partsByStrength,
  solid,
  thorns,
  WHITE,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#58507c", trim: "#e0602f", limb: "#4a4268" }, (style) => ({
  body: part(
    ...style.spikes(thorns(14, [-22, -10, -125], [-12, -13, -115], [-2, -14, -110])),
    solid(
      "M-32 -2 C-34 -18 -14 -15 -2 -16 C12 -24 30 -18 28 2 C26 18 8 17 -2 10 C-12 6 -30 14 -32 -2 Z",
      style.main,
      5,
    ),
    ...style.chest(
      "M-20 -15 L4 -18 L5 3 L-2 -1 L-8 4 L-13 -1 L-19 2 Z",
      oval(-6, -3, 13, 8),
      "M-18 -4 L-25 -8 L-27 -2",
    ),
  ),
  head: part(
    solid("M4 -16 L-10 -22 L-10 -15 L-22 -12 L-16 -5 L-24 4 L-14 6 L-15 18 L-5 13 L2 22 L8 6 Z", style.trim, 3),
    solid("M-6 -10 L-9 -30 L5 -17 Q14 -17 17 -10 L31 -8 Q34 -2 30 3 L8 6 C-4 10 -10 0 -6 -10 Z", style.main, 3.5),
    flat(`${oval(30, -6, 3.4, 2.8)} M2 -12 L17 -8 L13 -2 L5 -4 Z`, INK),
    flat("M5 -9.5 L14 -7 L12 -4 L7 -5 Z", style.eye),
    flat("M25 3 L27 10 L29 3 Z M17 4 L19 9 L21 4 Z", WHITE),
  ),
  jaw: part(flat("M18 1 L21 -6 L23 1 Z", WHITE), solid("M-2 -2 L24 0 Q22 8 12 8 L0 7 Z", style.limb, 2)),
  leg: part(
    solid("M-7 -2 Q0 -10 7 -2 L4 14 L4 22 Q13 22 13 29 L-4 29 L-5 15 Z", style.limb, 3),
    ...style.spikes(thorns(8, [11, 26, 15])),
  ),
  tail: part(solid("M2 3 C-18 4 -26 -12 -18 -30 Q-15 -22 -10 -21 Q-10 -28 -4 -32 C-4 -20 4 -12 2 3 Z", style.trim, 3)),
}));

/** A temple's lion-dog: low, long and four-legged. */
export default jointedLook({
  height: 64,
  art,
  glyph: "M4 21l1-12 3-6 3 5h4l7 5-2 4h-7l-2 4M13 12h.1",
  portrait: { side: 128, feetX: 0.48 },
  rest: { jaw: 6, focusX: 58, focusY: -52 },
  poses: {
    rain: {
      drawn: { surge: -7, lean: -12, head: -32, jaw: 38, spread: -25, focusX: 40, focusY: -72 },
      struck: { surge: 7, lean: 8, head: 8, jaw: 44, spread: 20 },
    },
    swipe: {
      drawn: { surge: -10, lift: 13, lean: -42, head: 22, jaw: 30, arm: -110, offArm: -50, spread: 30 },
      struck: { surge: 30, lift: -3, lean: 12, head: -6, jaw: 36, arm: -70, offArm: 20, spread: -35 },
    },
  },
  cry: { lift: 8, lean: -28, head: -30, jaw: 40, arm: -50 },
  assemble(rig, { surge, lift, lean, head, jaw, arm, offArm, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.at(surge - 3, -33 - lift, lean, () => {
      rig.add(parts.leg, -16, 4, 28 * stride - lean, 1, FAR);
      rig.add(parts.leg, 21, 4, offArm - 28 * stride, 1, FAR);
      rig.add(parts.tail, -28, -6, spread * 2);
      addStrongFlame(rig, appearance, 6, -16, 0.95);
      rig.add(parts.body);
      rig.add(parts.leg, -24, 4, -28 * stride - lean);
      rig.add(parts.leg, 13, 4, arm + 28 * stride);
      addWeakCore(rig, appearance, -6, -3, 0.8);
      rig.at(26, -12, head, () => {
        rig.add(parts.jaw, 6, 4, jaw);
        rig.add(parts.head);
      });
    });
  },
});
