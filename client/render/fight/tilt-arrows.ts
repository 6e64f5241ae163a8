import { flowOf } from "../../../shared/space/currents.ts";
import { isInside } from "../../../shared/space/terrain.ts";
import { SHAPES } from "./art/shapes.ts";
import { fraction } from "./easing.ts";
import type { HeroFigure } from "./heroes/hero-figure.ts";
import type { RenderScene } from "./scene.ts";

const ARROWS = 3;
/** In px. */
const [GAP, DROP] = [22, 22];

/** Arrows slide downhill at the player's feet, so that a tilt can be read in any setting and with reduced shake. */
export function drawTiltArrows(
  { batch, beat, frame, palette }: RenderScene,
  { view: hero, x, groundY }: HeroFigure,
): void {
  const { view, tempo } = frame;
  const { features } = view.terrain;
  if (!features || view.outcome) return;
  for (const current of features.currents) {
    const flow = current.z === hero.floorZ && isInside(hero, current) && flowOf(current, features, tempo, hero.tick);
    if (!flow) continue;
    if (current.look !== "tilt") return;
    const angle = Math.atan2(current.speedY * flow, current.speedX * flow);
    for (let arrow = 0; arrow < ARROWS; arrow++) {
      const share = (arrow + fraction(beat * 2)) / ARROWS;
      const [along, alpha] = [(share - 0.5) * ARROWS * GAP, Math.sin(share * Math.PI) * Math.abs(flow)];
      const [atX, atY] = [x + Math.cos(angle) * along, groundY + DROP + Math.sin(angle) * along];
      batch.draw(SHAPES.chevron, atX, atY, angle, 1.1, 0.7, palette.era[view.phase].glow, 0.8 * alpha);
    }
    return;
  }
}
