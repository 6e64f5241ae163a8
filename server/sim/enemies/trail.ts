import { MAX_LAG_TICKS } from "../../../shared/time/ticks.ts";
import type { Position } from "../../../shared/protocol/view.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";

const SLOTS = MAX_LAG_TICKS + 2;

/** Where an enemy stood on each of its last ticks: as far back as a hero's timeline can trail. */
export class Trail {
  private readonly places = new Float64Array(SLOTS * 3);

  record(tick: number, { x, y, z }: Position): void {
    const slot = (tick % SLOTS) * 3;
    this.places[slot] = x;
    this.places[slot + 1] = y;
    this.places[slot + 2] = z;
  }

  recall(tick: number, place: Mutable<Position>): void {
    const slot = (tick % SLOTS) * 3;
    place.x = this.places[slot] ?? 0;
    place.y = this.places[slot + 1] ?? 0;
    place.z = this.places[slot + 2] ?? 0;
  }
}
