import type { Mutable } from "../../../../shared/space/geometry.ts";
import type { RenderScene } from "../scene.ts";
import { BURSTS, type BurstKind } from "./bursts.ts";
import type { Burst } from "./particles.ts";

/** When more bursts than this are alive, a new one replaces the oldest. */
const MOST_BURSTS = 64;

interface Slot extends Mutable<Burst> {
  kind: BurstKind;
  bornMs: number;
}

export class BurstPool {
  private readonly slots = Array.from({ length: MOST_BURSTS }, (): Slot => ({
    kind: BURSTS.hit,
    bornMs: -Infinity,
    x: 0,
    y: 0,
    size: 0,
    tint: 0,
    heading: 0,
    seed: 0,
  }));
  private count = 0;

  /** `bornMs` may be in the future, which delays the burst. */
  add(kind: BurstKind, bornMs: number, x: number, y: number, size: number, tint: number, heading = 0): void {
    const slot = this.slots[this.count++ % MOST_BURSTS];
    if (slot) Object.assign(slot, { kind, bornMs, x, y, size, tint, heading, seed: this.count });
  }

  draw(scene: RenderScene): void {
    for (const slot of this.slots) {
      const age = (scene.nowMs - slot.bornMs) / slot.kind.ms;
      if (age >= 0 && age < 1) slot.kind.draw(scene, slot, age);
    }
  }
}
