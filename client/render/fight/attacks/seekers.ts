import { isSeekerOver } from "../../../../shared/space/seeker.ts";
import { ATTACK_MARKS, ATTACK_SIGNS, SHOT_RADIUS } from "../art/attack-marks.ts";
import { SHAPES } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { progress } from "../easing.ts";
import { BURSTS } from "../effects/bursts.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import { PositionHistory } from "../position-history.ts";
import { particleCount, type FightScene } from "../scene.ts";

/** It flies at a hero's chest, in px. */
const HEIGHT = 46;
const TRAIL_MS = 380;
const TRAIL_STARS = 10;
/** The opacity of one that hunts another hero, and so cannot hurt the player's. */
const ANOTHERS = 0.4;
/** Its trail shortens over its last so many ticks. */
const TIRING_TICKS = 45;

/** Red stars, each with the way that it came. */
export class Seekers {
  private trails = new Map<number, PositionHistory>();

  draw(scene: FightScene, effects: EffectSinks): void {
    const { batch, nowMs, palette, beat } = scene;
    const { view, rules, heroId } = scene.frame;
    const flying = new Map<number, PositionHistory>();
    const size = rules.attacks.seeker.radius / SHOT_RADIUS;
    for (const seeker of view.outcome ? [] : view.seekers) {
      const hero = view.heroes.find(({ id }) => id === seeker.target);
      const tick = hero?.tick ?? view.tick;
      if (tick < seeker.launchTick || isSeekerOver(seeker, tick, view.terrain)) continue;
      const trail = this.trails.get(seeker.id) ?? new PositionHistory();
      const alpha = heroId === undefined || heroId === seeker.target ? 1 : ANOTHERS;
      const [x, y] = [seeker.x, seeker.y - HEIGHT - (hero?.z ?? 0)];
      const trailMs = TRAIL_MS * progress(seeker.endTick - tick, 0, TIRING_TICKS);
      const stars = particleCount(TRAIL_STARS, scene);
      flying.set(seeker.id, trail);
      trail.record(nowMs, x, y);
      batch.draw(SHAPES.disc, x, seeker.y, 0, size * 0.35, size * 0.15, INK_TINT, 0.4 * alpha);
      for (let star = stars; star > 0; star--) {
        const left = 1 - star / (stars + 1);
        trail.look(nowMs - trailMs * (1 - left));
        batch.draw(
          ATTACK_MARKS.starHeart,
          trail.x,
          trail.y,
          beat * 4 - star,
          0.5 + 1.3 * left,
          0.5 + 1.3 * left,
          palette.danger,
          (0.3 + 0.7 * left) * alpha,
        );
      }
      batch.draw(SHAPES.glow, x, y, 0, size * 1.3, size * 1.3, palette.danger, 0.8 * alpha);
      batch.draw(ATTACK_SIGNS.seeker, x, y, beat * 4, size, size, palette.danger, alpha);
      if (alpha === 1) batch.draw(ATTACK_MARKS.starHeart, x, y, beat * 4, size, size, NO_TINT, 1);
    }
    for (const [id, trail] of this.trails) {
      if (flying.has(id)) continue;
      const { x, y } = trail.look(nowMs);
      effects.burst(BURSTS.hit, x, y, 26, palette.danger);
    }
    this.trails = flying;
  }
}
