import {
  beatsUntil,
  drawClosingRing,
  drawGauge,
  gunPlace,
  INK,
  inked,
  line,
  NO_TINT,
  part,
  progress,
  SHAPES,
  shotArt,
  showsCues,
  solid,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import definition from "./definition.ts";

const BARB = inked("M6 0 L-5 -6 L-2 0 L-5 6 Z");
const NOTCHES = 4;

const shot = shotArt("M12 0 L-4 -8 L-1 -2 L-40 -2 L-47 -6 L-44 0 L-47 6 L-40 2 L-1 2 L-4 8 Z", 8);

/** A whaler's gun with a bow across it. While it is drawn, a ring closes on it for the beat on which to let go. */
export default {
  gun: part(
    line("M15 -14 L1 -3 L15 8", 1, "#f3ead2"),
    solid("M-9 4 L-7 -5 L22 -5 L22 -1 L3 0 L2 6 L-2 6 L-2 1 Z", "#8a5a36", 1.4),
    solid("M14 -15 Q24 -3 14 9 Q19 -3 14 -15 Z", "#c9d3df", 1.2),
    solid("M22 -4 L27 -4 L25 -8 L35 -3 L25 2 L27 -2 L22 -2 Z", "#e8eef5", 1.2),
    line("M6 -5 L6 0", 1, INK),
  ),
  shot,
  art: BARB,
  drawState(scene, hero) {
    const drawn = definition.stateOf(hero.view);
    if (!drawn) return;
    const left = beatsUntil(scene, hero, drawn.beat + 1);
    const charge = progress(1 - left, 0, 0.8);
    const { x, y } = gunPlace(hero);
    // The harpoon is pulled back along the gun as the charge grows.
    const [tipX, tipY] = [x + hero.headingX * (52 - 22 * charge), y + hero.headingY * (52 - 22 * charge)];
    scene.batch.draw(SHAPES.glow, tipX, tipY, 0, charge, charge, hero.colour, 0.8);
    scene.batch.draw(shot.body, tipX, tipY, hero.heading, 0.9, 0.9, charge < 1 ? hero.colour : NO_TINT, 1);
    if (showsCues(scene, hero)) drawClosingRing(scene, tipX, tipY, 15, left, hero.colour);
    drawGauge(scene, hero, NOTCHES, (notch) => ({ shape: BARB, isLit: notch + 1 <= charge * NOTCHES }));
  },
} satisfies WeaponLook;
