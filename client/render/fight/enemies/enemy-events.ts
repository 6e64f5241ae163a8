import type { GameEvent } from "../../../../shared/protocol/events.ts";
import type { Phase } from "../../../../shared/protocol/names.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { tickToMs } from "../../../../shared/time/ticks.ts";
import { BURSTS } from "../effects/bursts.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import { isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";

/** The colour of the armour that bursts off an enemy as it turns weak. */
const ARMOUR = 0xa3283a;

/** The opacity of a flash in the top view. Only a weak enemy turns pale, and a boss, which is always under fire, does not. */
export const FLASH_POWER = { weak: 0.92, strong: 0.5, boss: 0 } as const;

export function showEnemyEvent(scene: RenderScene, effects: EffectSinks, figure: EnemyFigure, event: GameEvent): void {
  if (event.type === "spawn" && (event.t <= 0 || figure.view.state === "dormant")) return;
  if (event.type === "spawn") showSpawn(scene, effects, figure);
  else if (event.type === "state") showState(scene, effects, figure, event.state);
  else if (event.type === "attack") scene.attackLookOf(event.move, event.id).onAttack?.(scene, effects, figure);
  else if (event.type === "death") {
    figure.die(scene);
    figure.death.start(scene, effects, figure);
  }
  figure.look.onEvent?.(scene, effects, figure, event);
}

function showSpawn(scene: RenderScene, effects: EffectSinks, figure: EnemyFigure): void {
  const { nowMs, palette } = scene;
  const { x, groundY, view, phase } = figure;
  if (isPlane(scene)) {
    figure.spawnMs = nowMs;
    figure.flash(nowMs, FLASH_POWER[figure.strength]);
    // It has already been posed at full size in this frame.
    figure.update(scene, view);
    if (!figure.look.isCrowd) effects.burst(BURSTS.rise, x, groundY, 44, palette.era[view.born ?? phase].accent);
  } else {
    figure.flash(nowMs, 1);
    effects.burst(BURSTS.rise, x, groundY, 38, palette.danger);
  }
}

function showState({ nowMs, palette }: RenderScene, effects: EffectSinks, figure: EnemyFigure, state: string): void {
  const { x, groundY } = figure;
  if (figure.isLeaping) {
    figure.animator.land?.(nowMs);
    effects.burst(BURSTS.quake, x, groundY, 340);
    effects.shake.add(nowMs, 0, 13);
  }
  figure.isLeaping = state === "leap";
  if (state === "escape") effects.burst(BURSTS.ring, x, figure.chestY, 60, figure.colour);
  else if (state === "stagger")
    effects.popups.addWord(nowMs, figure.view.id, x, figure.headY + 10, "staggered", palette.energy);
  else if (state === "leap") {
    effects.burst(BURSTS.quake, x, groundY, 200);
    effects.shake.add(nowMs, 0, -6);
  }
}

/** In the side view an enemy's armour closes on it or bursts off. In the top view there are too many, so each only flashes. */
export function showFlip(scene: RenderScene, effects: EffectSinks, figure: EnemyFigure, phase: Phase): void {
  if (figure.isDistant || figure.fate) return;
  const { x, chestY, height, view, look } = figure;
  const strength = strengthIn(view, phase);
  if (isPlane(scene)) return figure.flash(scene.nowMs, FLASH_POWER[strength], scene.palette.era[phase].accent);
  const delayMs = tickToMs(look.flipDelayTicks ?? 0);
  figure.flash(scene.nowMs + delayMs, 1);
  if (strength === "strong") effects.burst(BURSTS.ring, x, chestY, height * 0.8, figure.colour);
  else effects.burst(BURSTS.shards, x, chestY, height * 0.75, ARMOUR, 0, delayMs);
}
