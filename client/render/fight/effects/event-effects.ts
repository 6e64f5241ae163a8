import type { GameEvent } from "../../../../shared/protocol/events.ts";
import { milestonesOf } from "../../../milestones.ts";
import { showEnemyEvent, showFlip } from "../enemies/enemy-events.ts";
import type { FigureManager } from "../figure-manager.ts";
import { showHeroEvent, showRiposte } from "../heroes/hero-events.ts";
import { isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import { BURSTS } from "./bursts.ts";
import type { EffectSinks } from "./effect-sinks.ts";
import { showBlock, showHitOnHero, showSideViewHit, showTopViewHit } from "./hits.ts";

/** Older events, such as those that pile up behind a hidden tab, are not worth showing. */
const STALE_MS = 1500;

function showMilestones(
  { frame, palette, nowMs }: RenderScene,
  figures: FigureManager,
  effects: EffectSinks,
  goal: string,
): void {
  const { isCheckpoint, opensBarrier } = milestonesOf(frame.level, goal);
  if (opensBarrier) effects.shake.add(nowMs, 0, 5);
  if (!isCheckpoint) return;
  for (const hero of figures.heroes) {
    effects.burst(BURSTS.rise, hero.x, hero.groundY, 60, palette.health);
    effects.burst(BURSTS.ring, hero.x, hero.chestY, 90, palette.health);
    effects.say(hero, "checkpoint", palette.health);
  }
}

/** The one place where events become effects. */
export function showEvent(scene: RenderScene, figures: FigureManager, effects: EffectSinks, event: GameEvent): void {
  if (scene.frame.pictureMs - event.t > STALE_MS) return;
  if (event.type === "hit") {
    const victim = figures.hero(event.target);
    const enemy = figures.enemy(victim ? event.source : event.target);
    const parrier = event.move === "parry" ? figures.hero(event.source) : undefined;
    if (parrier && enemy) showRiposte(scene, effects, parrier, enemy);
    if (victim) showHitOnHero(scene, effects, event, victim, enemy);
    else if (enemy)
      (isPlane(scene) ? showTopViewHit : showSideViewHit)(scene, effects, event, enemy, figures.hero(event.source));
  } else if (event.type === "block") {
    const [hero, enemy] = [figures.hero(event.source), figures.enemy(event.target)];
    if (hero && enemy) showBlock(scene, effects, event, enemy, hero);
  } else if (event.type === "phase" && event.t > 0) {
    for (const enemy of figures.enemies) showFlip(scene, effects, enemy, event.phase);
  } else if (event.type === "goal" && event.t > 0) {
    showMilestones(scene, figures, effects, event.goal);
  } else if ("id" in event) {
    const [hero, enemy] = [figures.hero(event.id), figures.enemy(event.id)];
    if (hero) showHeroEvent(scene, effects, hero, event);
    else if (enemy) showEnemyEvent(scene, effects, enemy, event);
  }
}
