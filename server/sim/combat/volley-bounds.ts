import type { Rect } from "../../../shared/protocol/space.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { MAX_LAG_TICKS, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Volley, World } from "../state/world.ts";

/** A volley, and the ground outside which it touches nothing. */
export interface BoundedVolley extends Rect {
  readonly volley: Volley;
  /** The hero who fired it, or 0 for an enemy's. */
  readonly heroId: number;
}

/** Further than any arena reaches, in px. */
const EVERYWHERE = 1_000_000;

/**
 * The bounds of each of the world's volleys, from the lag cap until a second ahead. A full arena has hundreds of single
 * enemy shots, each of which covers one short line in that time. It relies on the world's list being only added to, or replaced.
 */
export class VolleyBounds {
  private readonly volleys: readonly Volley[];
  private readonly fromTick: number;
  private readonly toTick: number;
  private readonly entries: BoundedVolley[] = [];

  constructor(private readonly world: World) {
    this.volleys = world.volleys;
    this.fromTick = world.tick - MAX_LAG_TICKS;
    this.toTick = world.tick + TICKS_PER_SECOND;
  }

  get isCurrent(): boolean {
    return this.volleys === this.world.volleys && this.world.tick <= this.toTick;
  }

  get length(): number {
    return this.volleys.length;
  }

  /** In the world's order. Returns undefined past the end. */
  at(index: number): BoundedVolley | undefined {
    if (index < this.entries.length) return this.entries[index];
    const volley = index < this.volleys.length ? this.volleys[index] : undefined;
    return volley && (this.entries[index] = this.bound(volley));
  }

  private bound(volley: Volley): BoundedVolley {
    const { x, y, dirX, dirY, count, shape, damageSpec } = volley;
    const margin = count === 1 && shape === "shots" && damageSpec ? volley.radius + 1 : EVERYWHERE;
    const from = Math.max(0, flownAt(volley, this.fromTick));
    const to = Math.max(0, flownAt(volley, this.toTick));
    return {
      volley,
      heroId: damageSpec ? 0 : volley.source,
      left: Math.floor(x + Math.min(dirX * from, dirX * to) - margin) | 0,
      right: Math.ceil(x + Math.max(dirX * from, dirX * to) + margin) | 0,
      top: Math.floor(y + Math.min(dirY * from, dirY * to) - margin) | 0,
      bottom: Math.ceil(y + Math.max(dirY * from, dirY * to) + margin) | 0,
    };
  }
}
