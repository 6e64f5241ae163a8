import type { EventOf } from "../../../../shared/protocol/events.ts";
import type { HeroFigure } from "../figures/hero-figure.ts";
import type { Scene } from "../scene.ts";

/** On the ground. */
export type Spot = Pick<EventOf<"ability">, "x" | "y" | "toX" | "toY" | "radius">;

/** Something that a hero set off, which may follow that hero about. */
export interface Flourish extends Spot {
  readonly hero: HeroFigure;
  readonly seed: number;
}

/** A formula of its age, which runs from 0 to 1. */
export type Motion = (scene: Scene, flourish: Flourish, age: number, tint: number) => void;

export interface Effect {
  readonly ms: number;
  readonly tint: number;
  readonly motions: readonly Motion[];
}

export class Flourishes {
  private live: (Flourish & { readonly effect: Effect; readonly bornMs: number })[] = [];
  private count = 0;

  /** When more than `most` are alive, the oldest gives way. */
  constructor(private readonly most: number) {}

  add(effect: Effect, bornMs: number, hero: HeroFigure, { x, y, toX, toY, radius }: Spot): void {
    if (this.live.length >= this.most) this.live.shift();
    this.live.push({ effect, bornMs, hero, x, y, toX, toY, radius, seed: ++this.count });
  }

  draw(scene: Scene): void {
    this.live = this.live.filter(({ bornMs, effect }) => scene.nowMs - bornMs < effect.ms);
    for (const flourish of this.live) {
      const { ms, tint, motions } = flourish.effect;
      for (const motion of motions) motion(scene, flourish, (scene.nowMs - flourish.bornMs) / ms, tint);
    }
  }
}
