import {
  drawGauge,
  drawStroke,
  flashAlpha,
  gunPlace,
  INK,
  inked,
  line,
  NO_TINT,
  oval,
  part,
  SHAPES,
  shotArt,
  solid,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import { clearRange } from "../../../shared/space/flight.ts";
import definition from "./definition.ts";

const STEP = inked("M-4 -7 L4 -7 L4 7 L-4 7 Z");
/** The beam is first seen this far from its hero, in px. */
const MUZZLE = 44;

/** A harbour light's lens on a grip. Its gauge is a rising stair, with a step lit for each unbroken beat. */
export default {
  gun: part(
    solid("M-3 6 L-3 -5 L8 -6 L8 2 L1 2 L1 6 Z", "#4b5a78", 1.4),
    solid("M7 -7 L19 -12 L19 8 L7 3 Z", "#f0b94e", 1.4),
    solid(oval(20, -2, 4, 10), "#d8fbff", 1.2),
    line("M11 -8.5 L11 4.5 M15 -10 L15 6", 1, INK),
  ),
  shot: shotArt("M9 0 L0 -4 L-18 0 L0 4 Z", 6),
  art: STEP,
  drawArea(scene, ray, age, { colour }) {
    const { batch, frame } = scene;
    const length = clearRange(ray, ray.range, frame.view.terrain);
    if (length <= MUZZLE) return;
    const [dx, dy] = [ray.dirX, ray.dirY - ray.climb];
    const [x, y] = [ray.x + dx * MUZZLE, ray.y - ray.z + dy * MUZZLE];
    const [toX, toY] = [ray.x + dx * length, ray.y - ray.z + dy * length];
    const width = 2 * ray.radius * (1 - age) ** 2;
    drawStroke(batch, x, y, toX, toY, width + 3, colour, 0.75 * (1 - age));
    drawStroke(batch, x, y, toX, toY, width * 0.4 + 1, NO_TINT, flashAlpha(1 - age, scene));
    const flare = 0.2 + width / 30;
    batch.draw(SHAPES.glint, x, y, age, flare, flare, NO_TINT, 1 - age);
    batch.draw(SHAPES.glint, toX, toY, age, flare, flare, colour, 1 - age);
  },
  drawState(scene, hero) {
    const level = definition.stateOf(hero.view)?.level;
    if (level === undefined) return;
    const { levels } = definition.rulesIn(scene.frame.rules);
    const { x, y } = gunPlace(hero);
    scene.batch.draw(SHAPES.glow, x, y, 0, level / levels, level / levels, hero.colour, 0.7);
    drawGauge(scene, hero, levels, (step) => ({ shape: STEP, isLit: step < level, size: 0.5 + (0.7 * step) / levels }));
  },
} satisfies WeaponLook;
