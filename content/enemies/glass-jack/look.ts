import {
  addStrongFlame,
  addWeakCore,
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
  symmetric,
  thorns,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#4a1c8c", trim: "#f0508c", limb: "#2a1850" }, (style) => ({
  leg: part(solid("M-5 0 L5 0 L3 24 L0 50 L-3 24 Z", style.limb, 1.5), solid("M-3 36 L3 36 L0 50 Z", style.trim, 1)),
  skirt: part(
    ...style.spikes(paired(thorns(16, [38, 16, 10], [24, 20, 55]))),
    solid(symmetric("M0 -4 L9 -4 L44 16 L29 17 L22 25 L10 20 L0 28"), style.main, 4),
    line(paired("M4 0 L10 19 M8 0 L28 16"), 1.8, style.trim),
  ),
  body: part(
    solid(symmetric("M0 -36 L17 -33 L13 -14 L6 0 L0 0"), style.main, 4),
    ...style.chest("M-10 -30 L10 -30 L0 -6 Z", oval(0, -20, 8, 9), "M-4 -12 L-2 -3 M6 -26 L12 -32"),
  ),
  head: part(
    ...style.spikes(thorns(13, [-6, -20, -125], [1, -23, -90], [7, -20, -55])),
    solid(oval(-11, -17, 6), style.trim, 1.5),
    solid("M1 -25 L11 -16 L9 -5 L2 1 L-8 -6 L-9 -17 Z", style.limb),
    flat("M0 -16 L11 -16 L10 -10 L1 -11 Z", INK),
    flat("M3 -14.5 L10 -14.5 L9 -11.5 L4 -12 Z", style.eye),
  ),
  arm: part(
    solid("M-3 0 L3 0 Q12 16 4 34 L1 33 Q6 16 -3 0 Z", style.limb, 1),
    solid("M3 28 L8 37 L-4 54 L-1 36 Z", style.trim, 1.5),
  ),
}));

/** A faceted dancer on the point of one foot. `spread` widens her skirt into the blade that she spins along the floor. */
export default jointedLook({
  height: 112,
  art,
  glyph: "M12 2v8M3 15l9-5 9 5zM12 15v7M7 4l5 3 5-3",
  portrait: { side: 170, feetX: 0.5 },
  rest: { arm: -165, offArm: 80, jaw: 38 },
  poses: {
    pirouette: {
      drawn: { lift: 16, lean: -8, head: -16, arm: -190, offArm: 190, spread: -30, jaw: 6 },
      struck: { lift: -26, lean: 8, arm: -86, offArm: 86, spread: 190, jaw: 86 },
    },
  },
  cry: { lean: -30, head: -30, arm: -110, offArm: 130, jaw: -50 },
  assemble(rig, { lift, lean, head, arm, offArm, spread, jaw, stride }, appearance) {
    const parts = art[appearance.strength];
    const hipY = -50 - lift;
    rig.add(parts.leg, -2, hipY, jaw + 20 * stride, 1, FAR);
    rig.add(parts.leg, 1, hipY, Math.min(0, lift) * 2.4 - 10 * stride);
    rig.at(0, hipY - 4, lean, () => {
      rig.add(parts.arm, -14, -31, offArm, 1, FAR).scaleX *= -1;
      addStrongFlame(rig, appearance, 0, -58, 0.75);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 0, -20, 0.8);
      rig.add(parts.head, 0, -36, head);
      rig.add(parts.arm, 14, -31, arm);
    });
    rig.add(parts.skirt, 0, hipY - 4).scaleX *= 1 + spread / 100;
  },
});
