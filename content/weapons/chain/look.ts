import {
  beatsUntil,
  drawClosingRing,
  gunPlace,
  INK,
  line,
  NO_TINT,
  oval,
  part,
  SHAPES,
  shotArt,
  showsCues,
  solid,
  type HeroFigure,
  type RenderScene,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import { blankShot, placeShot } from "../../../shared/space/flight.ts";
import definition from "./definition.ts";

/** In px. */
const LINK_PITCH = 10;
const MOST_LINKS = 90;

const hook = shotArt("M16 0 Q12 -15 -6 -17 Q5 -9 5 -3 L-14 -3 L-14 3 L5 3 Q5 9 -6 17 Q12 15 16 0 Z", 16);
const flying = blankShot();

/** The chain sags by so many px in its middle. */
function drawLinks({ batch }: RenderScene, hero: HeroFigure, toX: number, toY: number, sag: number): void {
  const { x, y } = gunPlace(hero);
  const links = Math.min(MOST_LINKS, Math.ceil(Math.hypot(toX - x, toY - y) / LINK_PITCH));
  const angle = Math.atan2(toY - y, toX - x);
  for (let link = 0; link < links; link++) {
    const along = (link + 0.5) / links;
    const [atX, atY] = [x + (toX - x) * along, y + (toY - y) * along + 4 * sag * along * (1 - along)];
    batch.draw(link % 2 === 0 ? SHAPES.link : SHAPES.linkEdgeOn, atX, atY, angle, 1.5, 1.3, hero.colour, 1);
  }
}

/** A winch and a grapnel. While the grapnel is out, the chain tightens and a ring closes on it for the beat to pull. */
export default {
  gun: part(
    solid("M-3 6 L-2 -3 L19 -3 L19 1 L2 1 L1 6 Z", "#6f7f93", 1.4),
    solid(oval(8, -5, 7), "#aab7c6", 1.4),
    line(oval(8, -5, 3), 1.2, INK),
    solid("M27 -1 Q25 -9 17 -10 Q22 -5 21 -1 Q22 3 17 8 Q25 7 27 -1 Z", "#e8eef5", 1.2),
  ),
  shot: hook,
  drawState(scene, hero) {
    const { id, tick } = hero.view;
    const own = scene.frame.view.volleys.findLast(({ source, ability }) => source === id && !ability);
    if (own && placeShot(own, 0, tick, flying)) return drawLinks(scene, hero, flying.x, flying.y - flying.z, 0);
    const thrown = definition.stateOf(hero.view);
    if (!thrown) return;
    const [x, y, left] = [thrown.x, thrown.y - thrown.z, beatsUntil(scene, hero, thrown.beat)];
    const angle = Math.atan2(y - hero.chestY, x - hero.x);
    drawLinks(scene, hero, x, y, 40 * Math.max(0, left));
    scene.batch.draw(hook.body, x, y, angle, 1, 1, hero.colour, 1);
    scene.batch.draw(hook.centre, x, y, angle, 0.55, 0.6, NO_TINT, 1);
    if (showsCues(scene, hero)) drawClosingRing(scene, x, y, 22, left, hero.colour);
  },
} satisfies WeaponLook;
