import {
  addStrongFlame,
  addWeakCore,
  box,
  BURSTS,
  flat,
  fraction,
  INK,
  jointedLook,
  line,
  oval,
  paired,
  part,
  partsByStrength,
  SHAPES,
  slowDown,
  solid,
  thorns,
} from "../../../client/render/look-api.ts";

const STEEL = "#4c5a66";

/** As a boiler it is weak, and as a gun it is strong. */
const art = partsByStrength({ main: STEEL, trim: "#e0c53c", limb: "#2e3640" }, (style) => ({
  base: part(
    solid("M-46 6 L-40 -18 L40 -18 L46 6 Z", style.limb, 4),
    line("M-30 -12 L-34 0 M-10 -12 L-14 0 M10 -12 L6 0 M30 -12 L26 0", 6, style.trim),
  ),
  tank: part(
    solid("M-20 -70 L-22 -108 L-28 -116 L-2 -116 L-8 -108 L-8 -70 Z", style.limb, 3),
    ...style.spikes(paired(thorns(16, [30, -62, -30], [33, -40, -5]))),
    solid("M-33 0 L-33 -56 C-33 -90 33 -90 33 -56 L33 0 Z", style.main, 8),
    line("M-32 -58 L32 -58 M-32 -10 L32 -10", 4, style.trim),
    ...style.chest(
      "M-20 -50 L20 -50 L20 -26 L0 -16 L-20 -26 Z",
      oval(0, -34, 18),
      "M12 -48 L20 -66 L14 -74 M-16 -26 L-28 -18",
    ),
  ),
  flywheel: part(
    line(oval(0, 0, 25), 9, INK),
    line(`${oval(0, 0, 25)} M-25 0 L25 0 M0 -25 L0 25`, 5, "#c79a4a"),
    solid(oval(0, 0, 6), style.limb, 2),
  ),
  spout: part(solid("M0 -6 L20 -6 L32 -13 L32 13 L20 6 L0 6 Z", "#c79a4a", 3)),
  gun: part(
    solid(`${box(10, -13, 62, -4)} ${box(10, 4, 62, 13)}`, style.limb, 2),
    solid(box(50, -16, 58, 16), style.trim, 2),
    solid("M-24 -14 L-12 -22 L20 -18 L26 0 L20 18 L-20 18 Z", style.main, 4),
    flat("M0 -6 L16 -4 L16 3 L0 3 Z", style.eye),
  ),
}));

/** A boiler whose flywheel turns a quarter on each beat. By the Future it is plated, and carries a twin gun. */
export default jointedLook({
  height: 130,
  art,
  glyph: "M6 20V11a6 6 0 0 1 12 0v9zM3 20h18M9 6V2M18 11h4",
  portrait: { side: 200, feetX: 0.48 },
  poses: {
    rain: { drawn: { lift: 9, head: -30 }, struck: { lift: -5, surge: 8, head: 6 } },
    volley: { drawn: { surge: 10, lift: 5 }, struck: { surge: -16, lift: -2, head: -8 } },
  },
  cry: { lift: 16, head: -50 },
  onEvent({ nowMs, palette }, effects, { x, groundY }, event) {
    if (event.type !== "death" && event.type !== "spawn") return;
    effects.burst(BURSTS.quake, x, groundY, 200, palette.era.past.accent);
    effects.shake.add(nowMs, 0, 8);
  },
  assemble(rig, { surge, lift, head }, appearance) {
    const { strength, beat, tilt } = appearance;
    const parts = art[strength];
    const isGun = strength !== "weak";
    if (!isGun) rig.add(parts.flywheel, -36, -40, 90 * (Math.floor(beat) + slowDown(fraction(beat))));
    rig.at(0, -14 - lift / 2, 0, () => {
      addStrongFlame(rig, appearance, -15, -112, 0.9);
      if (!isGun) rig.addLight(SHAPES.puff, 0xd8c8b8, -15, -120 - 26 * fraction(beat), 0, 2.2 * (1 - fraction(beat)));
      if (!isGun) rig.add(parts.spout, 24 + surge, -48, head);
      rig.add(parts.tank);
      addWeakCore(rig, appearance, 0, -34, 1.3);
      if (isGun) rig.add(parts.gun, 4 + surge, -76, head + tilt);
    });
    rig.add(parts.base);
  },
});
