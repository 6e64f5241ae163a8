import {
  drawGauge,
  INK,
  inked,
  line,
  mix,
  NO_TINT,
  part,
  shape,
  fadeAlong,
  flat,
  shotArt,
  slowDown,
  solid,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import { fieldPhaseAt } from "../../../shared/hero/era-field.ts";

const ROUND = inked("M-2.5 7 L-2.5 -3 L0 -8 L2.5 -3 L2.5 7 Z");
const BLADE = inked("M-7 7 L-5 2 L-6 0 L-3 0 Q1 -6 8 -8 Q6 -1 0 3 L0 6 L-2 5 Z");
/** The cut, whose edge is at the origin. It is 100 px wide, and trails to the left. */
const CUT = shape(fadeAlong("M-45 -50 Q45 0 -45 50 Q-70 0 -45 -50 Z", [0, 0, -58, 0], 1, 0.6, 0));
const EDGE = shape(flat("M-45 -50 Q45 0 -45 50 Q28 0 -45 -50 Z"));

/** A long rifle with a blade under its barrel. Its gauge shows which of the two the phase has made it. */
export default {
  gun: part(
    solid("M8 -1 L38 -1 Q32 8 20 7 L8 3 Z", "#7fe9e0", 1.2),
    solid("M-12 5 L-10 -3 L12 -4 L12 0 L2 1 L1 6 L-2 6 L-3 2 Z", "#8a5a36", 1.4),
    solid("M6 -5.5 L34 -5 L34 -2 L6 -2 Z", "#f0b94e", 1.2),
    line("M1 -4 L-1 -8 M32 -5 L32 -8", 1.4, INK),
  ),
  shot: shotArt("M10 0 L3 -3.5 L-52 0 L3 3.5 Z", 6),
  art: [ROUND, BLADE, CUT, EDGE],
  drawArea({ batch }, { x, y, z, dirX, dirY, range, radius }, age, { colour }) {
    const flown = range * mix(0.55, 1, slowDown(Math.min(1, age * 3)));
    const [atX, atY, angle] = [x + dirX * flown, y - z + dirY * flown, Math.atan2(dirY, dirX)];
    const alpha = Math.max(0, 1 - age * 1.5);
    batch.draw(CUT, atX, atY, angle, flown / 75, radius / 50, colour, 0.8 * alpha);
    batch.draw(EDGE, atX, atY, angle, flown / 75, radius / 50, NO_TINT, alpha);
  },
  drawState(scene, hero) {
    const [{ heroes, phase }, { view }] = [scene.frame.view, hero];
    const isRifle = (fieldPhaseAt(heroes, view, view.floorZ, view.tick) ?? phase) === "past";
    drawGauge(scene, hero, 2, (cell) => ({ shape: cell === 0 ? ROUND : BLADE, isLit: isRifle === (cell === 0) }));
  },
} satisfies WeaponLook;
