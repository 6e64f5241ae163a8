import {
  addStrongFlame,
  addWeakCore,
  box,
  ELITE_EFFECTS,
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

const STARS = [
  [-22, 76],
  [-6, 56],
  [8, 70],
  [18, 44],
  [-2, 28],
] as const;

const art = partsByStrength({ main: "#34408c", trim: "#f0b848", limb: "#262c66" }, (style) => ({
  train: part(
    solid("M4 -4 Q-34 20 -68 112 L-48 104 L-40 122 L-22 108 L0 120 Z", style.limb, 5),
    flat(`${oval(-42, 88, 2.4)} ${oval(-28, 60, 2)}`, style.trim),
  ),
  skirt: part(
    solid("M-13 -4 L13 -4 Q20 50 34 92 Q0 100 -38 92 Q-22 50 -13 -4 Z", style.main, 6),
    line(`M${STARS.map((star) => star.join(" ")).join(" L")} M-35 86 Q0 94 31 86`, 1.6, style.trim),
    flat(STARS.map(([x, y]) => oval(x, y, 3)).join(" "), style.trim),
  ),
  chest: part(
    ...style.spikes(thorns(20, [-18, -38, -150], [-12, -44, -120], [16, -40, -40])),
    solid("M-12 4 L-23 -38 Q0 -52 22 -38 L12 4 Z", style.main, 5),
    ...style.chest(
      "M-23 -38 Q0 -52 22 -38 L12 -28 L1 -8 L-12 -28 Z",
      oval(0, -22, 10, 13),
      "M-7 -12 L-10 -2 M8 -30 L16 -36",
    ),
  ),
  head: part(
    solid("M-26 -54 C-42 -14 38 -10 28 -54 C20 -30 -18 -30 -26 -54 Z", style.trim, 3),
    solid("M-16 4 C-22 -32 16 -34 15 -12 L12 4 Z", style.limb, 3),
    solid("M0 -20 Q16 -20 14 -8 Q12 4 4 2 Q-4 -6 0 -20 Z", "#e8e4dc", 1.5),
    flat(oval(9, -11, 6), INK),
    flat(oval(9, -11, 3.2), style.eye),
  ),
  sleeve: part(
    solid(oval(0, 48, 5), "#e8e4dc", 1),
    solid("M-6 -3 L6 -3 L9 44 L-20 52 Z", style.main, 3),
    line("M8 41 L-18 48", 2.4, style.trim),
  ),
  telescope: part(
    solid(box(-2.5, 0, 2.5, 84), style.trim, 1),
    solid(box(-5.5, -36, 5.5, 6), style.limb, 2),
    solid("M-8 -34 L-12 -84 L12 -84 L8 -34 Z", style.trim, 3),
    solid(box(-14, -92, 14, -83), style.limb, 1),
    flat(oval(0, -93, 11, 3), style.eye),
  ),
}));

/** A tall figure in a star chart of a cloak, crowned with a crescent. Her staff is a telescope. */
export default jointedLook({
  ...ELITE_EFFECTS,
  height: 165,
  art,
  glyph: "M6 2a4 4 0 0 0 8 0M10 7L4 22h12zM19 22V9l-1-5h3l-1 5",
  portrait: { side: 260, feetX: 0.5 },
  rest: { arm: -52, hand: 4, offArm: 10, focusX: 52, focusY: -190 },
  tellBefore: "lunge",
  poses: {
    stars: {
      drawn: { lift: 14, lean: -8, head: -26, arm: -140, hand: -8, offArm: 130, spread: 22, focusX: 12, focusY: -270 },
      struck: { lift: 2, lean: 6, arm: -96, hand: 30, offArm: 80, spread: 36 },
    },
    comet: {
      drawn: { surge: -14, lean: -12, head: 12, arm: -100, hand: 92, offArm: -80, focusX: 120, focusY: -146 },
      struck: { surge: -22, lean: -22, arm: -120, hand: 66, offArm: -40, spread: -16 },
    },
    seeker: {
      drawn: { lift: 22, head: 18, arm: -110, hand: -90, offArm: 170, spread: 50, focusX: 0, focusY: -230 },
      struck: { lift: -8, lean: 16, head: 24, arm: -40, hand: -4, offArm: 40, spread: -10 },
    },
    lunge: {
      drawn: { surge: -22, lift: -10, lean: 22, head: -18, arm: 30, hand: 90, offArm: 60, spread: 14 },
      struck: { surge: 26, lift: -4, lean: 38, head: -28, arm: -110, hand: 92, offArm: 80, spread: 40 },
    },
  },
  cry: { lift: 8, lean: -22, head: -30, arm: -130, hand: -40, offArm: 120, spread: 30 },
  assemble(rig, { surge, lift, lean, head, arm, hand, offArm, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    const atWaist = (addChildren: () => void): void => rig.at(surge, -96 - lift, lean, addChildren);
    atWaist(() => {
      rig.add(parts.train, -10, -36, spread + 4 * stride);
      rig.add(parts.sleeve, -16, -36, offArm, 1, FAR);
      addStrongFlame(rig, appearance, -20, -40, 1.3);
    });
    rig.add(parts.skirt, surge, -96 - lift, lean / 2 + 3 * stride);
    atWaist(() => {
      rig.add(parts.chest);
      addWeakCore(rig, appearance, 0, -22, 1);
      rig.add(parts.head, 2, -46, head);
      rig.at(14, -36, arm, () => {
        // The telescope's angle is from the upright, however the arm is held.
        rig.add(parts.telescope, 0, 48, hand - arm - lean);
        rig.add(parts.sleeve);
      });
    });
  },
});
