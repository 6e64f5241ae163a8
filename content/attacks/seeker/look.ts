import {
  BULLET_RADIUS,
  BURSTS,
  drawCharge,
  flat,
  INK,
  INK_TINT,
  line,
  NO_TINT,
  particleCount,
  PositionHistory,
  progress,
  shape,
  SHAPES,
  star,
  type AttackLook,
  type EffectSinks,
  type RenderScene,
  type PersistentLayer,
} from "../../../client/render/look-api.ts";
import { isSeekerOver } from "../../../shared/space/seeker.ts";

/** A seeker flies at a hero's chest, in px. */
const HEIGHT = 46;
const TRAIL_MS = 380;
const TRAIL_STARS = 10;
/** The opacity of a seeker that hunts another hero, and so cannot hurt the player's. */
const HARMLESS_ALPHA = 0.4;
/** Its trail shortens over its last so many ticks. */
const TIRING_TICKS = 45;

const OUTLINE = star(5, 21, 9.5);
const STAR = shape(line(OUTLINE, 5, INK), flat(OUTLINE));
const STAR_CENTRE = shape(flat(star(5, 10, 4.5)));

/** Draws each seeker with a trail along the way that it came. */
class Seekers implements PersistentLayer {
  private trails = new Map<number, PositionHistory>();

  draw(scene: RenderScene, effects: EffectSinks): void {
    const { batch, nowMs, palette, beat } = scene;
    const { view, heroId } = scene.frame;
    const flying = new Map<number, PositionHistory>();

    for (const seeker of view.outcome ? [] : view.seekers) {
      const hero = view.heroes.find(({ id }) => id === seeker.target);
      const tick = hero?.tick ?? view.tick;
      if (tick < seeker.launchTick || isSeekerOver(seeker, tick, view.terrain)) continue;
      const trail = this.trails.get(seeker.id) ?? new PositionHistory();
      const size = seeker.radius / BULLET_RADIUS;
      const alpha = heroId === undefined || heroId === seeker.target ? 1 : HARMLESS_ALPHA;
      const [x, y] = [seeker.x, seeker.y - HEIGHT - (hero?.z ?? 0)];
      const trailMs = TRAIL_MS * progress(seeker.endTick - tick, 0, TIRING_TICKS);
      const stars = particleCount(TRAIL_STARS, scene);
      flying.set(seeker.id, trail);
      trail.record(nowMs, x, y);
      batch.draw(SHAPES.disc, x, seeker.y, 0, size * 0.35, size * 0.15, INK_TINT, 0.4 * alpha);
      for (let index = stars; index > 0; index--) {
        const left = 1 - index / (stars + 1);
        trail.seek(nowMs - trailMs * (1 - left));
        batch.draw(
          STAR_CENTRE,
          trail.x,
          trail.y,
          beat * 4 - index,
          0.5 + 1.3 * left,
          0.5 + 1.3 * left,
          palette.danger,
          (0.3 + 0.7 * left) * alpha,
        );
      }
      batch.draw(SHAPES.glow, x, y, 0, size * 1.3, size * 1.3, palette.danger, 0.8 * alpha);
      batch.draw(STAR, x, y, beat * 4, size, size, palette.danger, alpha);
      if (alpha === 1) batch.draw(STAR_CENTRE, x, y, beat * 4, size, size, NO_TINT, 1);
    }
    for (const [id, trail] of this.trails) {
      if (flying.has(id)) continue;
      const { x, y } = trail.seek(nowMs);
      effects.burst(BURSTS.hit, x, y, 26, palette.danger);
    }
    this.trails = flying;
  }
}

/** A red star. */
export default {
  icon: "M12 1l3 7.5 8 .5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l8-.5z",

  art: STAR_CENTRE,
  sign: STAR,
  createLayer: () => new Seekers(),
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, scene.palette.danger);
    scene.batch.draw(STAR, x, y, share * 3, size, size, scene.palette.danger, 1);
  },
} satisfies AttackLook;
