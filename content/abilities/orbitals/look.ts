import {
  around,
  cuts,
  effect,
  flat,
  hasDecorations,
  iconCircle,
  iconDiamond,
  INK,
  oval,
  shape,
  SHAPES,
  solid,
  spike,
  TURN,
  WHITE,
  type AbilityLook,
} from "../../../client/render/look-api.ts";
import { orbitalAt } from "./blades.ts";
import orbitals from "./definition.ts";

/** In px. */
const BLADE_HEIGHT = 28;

export const BLADE = shape(
  solid(
    around(3, (x, y, degrees) => spike(x, y, degrees + 35, 22, 7), 4),
    WHITE,
    2,
  ),
  flat(oval(0, 0, 3), INK),
);

export default {
  icon:
    iconCircle(12, 13, 2) +
    iconDiamond(12, 4, 2.5) +
    iconDiamond(4, 18, 2.5) +
    iconDiamond(20, 18, 2.5) +
    "M3 12l3-5M21 12l-3-5M9 22h6",
  effect: effect("wind", 260, cuts(38, 1.3, 1.8)),
  art: BLADE,
  drawAura(scene, { view: hero, colour }) {
    const { batch, frame, beat } = scene;
    for (let index = 0; index < orbitals.rulesIn(frame.rules).count; index++) {
      const { x, y } = orbitalAt(hero, index, frame.rules, frame.tempo);
      const tangent = Math.atan2(y - hero.y, x - hero.x) + TURN / 4 - 0.25;
      if (hasDecorations(scene)) batch.draw(SHAPES.streak, x, y - BLADE_HEIGHT, tangent, 2, 0.6, colour, 0.7);
      batch.draw(BLADE, x, y - BLADE_HEIGHT, beat * TURN, 0.9, 0.9, colour, 1);
    }
  },
} satisfies AbilityLook;
