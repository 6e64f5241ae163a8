import {
  addStrongFlame,
  addWeakCore,
  FAR,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  solid,
  thorns,
} from "../../../client/render/look-api.ts";

const TEETH = [-52, -40, -28, -16, -4].map((y) => `M10 ${y} L36 ${y + 5} L10 ${y + 9} Z`).join(" ");

const art = partsByStrength({ main: "#a8402e", trim: "#f0b060", limb: "#742e2c" }, (style) => ({
  shell: part(
    ...style.spikes(thorns(15, [-36, -8, -160], [-28, -20, -135], [-14, -26, -110])),
    solid("M-44 2 C-42 -34 34 -38 40 0 Q26 16 -2 16 Q-32 16 -44 2 Z", style.main, 5),
    line("M-40 3 Q0 12 38 1", 1.6, INK),
    ...style.chest(
      "M-30 -2 Q-28 -20 -10 -20 Q-18 -12 -12 -2 Q-10 -18 6 -18 Q0 -10 8 -1 Z",
      oval(-10, -8, 14, 9),
      "M-23 -8 L-32 -4 M2 -12 L10 -18",
    ),
  ),
  eye: part(
    solid("M-2 2 L-2 -16 L2 -16 L3 2 Z", style.limb, 1),
    solid(oval(1, -19, 6), INK, 0),
    flat(oval(2, -19, 3.4), style.eye),
  ),
  leg: part(solid("M0 -4 L20 -10 L31 24 L17 0 L0 5 Z", style.limb, 2)),
  comb: part(
    solid(TEETH, style.trim, 1.5),
    solid("M-16 10 L-4 0 C-8 -30 -2 -56 16 -60 L15 8 Q4 20 -14 18 Z", style.main, 4),
  ),
  pincer: part(solid("M4 4 L-10 0 C-28 -2 -30 -22 -20 -30 L-16 -15 L-8 -26 Q0 -16 -4 -7 L6 -4 Z", style.limb, 2)),
}));

/** A wide, low crab, behind a claw that is a tall comb. */
export default jointedLook({
  height: 70,
  art,
  glyph: "M2 16a6 6 0 0 1 13 0zM4 16l-2 5M12 16l2 5M17 18V4h5M17 9h5M17 14h5",
  portrait: { side: 180, feetX: 0.42 },
  rest: { focusX: 76, focusY: -52 },
  poses: {
    curtain: {
      drawn: { surge: -12, lean: -10, arm: -50, head: -14, focusX: 20, focusY: -96 },
      struck: { surge: 16, lean: 6, arm: 42, head: 16 },
    },
    ring: {
      drawn: { lift: 24, arm: -18, offArm: 60, spread: 26 },
      struck: { lift: -9, arm: 72, offArm: -60, spread: -24, head: 30 },
    },
  },
  cry: { lift: 10, lean: -22, arm: -40, offArm: 50, spread: -30 },
  assemble(rig, { surge, lift, lean, head, arm, offArm, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.at(surge - 6, -29 - lift, lean, () => {
      rig.onBothSides(() => {
        rig.add(parts.leg, 26, 4, spread - 6 + 12 * stride, 1, FAR);
        rig.add(parts.leg, 14, 6, spread + 6 - 12 * stride);
      });
      rig.add(parts.pincer, -38, -2, offArm);
      addStrongFlame(rig, appearance, -14, -24, 0.95);
      rig.add(parts.eye, 10, -22, head * 2 - 8);
      rig.add(parts.eye, 21, -18, head * 2 + 10);
      rig.add(parts.shell);
      addWeakCore(rig, appearance, -10, -8, 0.85);
      rig.add(parts.comb, 46, 0, arm + 3 * stride);
    });
  },
});
