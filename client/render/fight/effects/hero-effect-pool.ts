import type { EventOf } from "../../../../shared/protocol/events.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import type { RenderScene } from "../scene.ts";

/** Where an effect happens, on the ground. */
export type EffectPlace = Pick<EventOf<"ability">, "x" | "y" | "toX" | "toY" | "radius">;

/** An effect that a hero has started. It may follow that hero about. */
export interface ActiveEffect extends EffectPlace {
  readonly hero: HeroFigure;
  readonly seed: number;
}

/** Draws an effect as a function of its age, which runs from 0 to 1. */
export type EffectAnimation = (scene: RenderScene, active: ActiveEffect, age: number, tint: number) => void;

export interface HeroEffect {
  readonly ms: number;
  readonly tint: number;
  readonly animations: readonly EffectAnimation[];
}

export class HeroEffectPool {
  private live: (ActiveEffect & { readonly effect: HeroEffect; readonly bornMs: number })[] = [];
  private count = 0;

  /** When `most` effects are alive, a new one replaces the oldest. */
  constructor(private readonly most: number) {}

  add(effect: HeroEffect, bornMs: number, hero: HeroFigure, { x, y, toX, toY, radius }: EffectPlace): void {
    if (this.live.length >= this.most) this.live.shift();
    this.live.push({ effect, bornMs, hero, x, y, toX, toY, radius, seed: ++this.count });
  }

  draw(scene: RenderScene): void {
    this.live = this.live.filter(({ bornMs, effect }) => scene.nowMs - bornMs < effect.ms);
    for (const active of this.live) {
      const { ms, tint, animations: motions } = active.effect;
      for (const motion of motions) motion(scene, active, (scene.nowMs - active.bornMs) / ms, tint);
    }
  }
}
