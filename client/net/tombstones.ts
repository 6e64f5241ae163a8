import { msToTicks } from "../../shared/time/ticks.ts";
import type { EventOf, GameEvent } from "../../shared/protocol/events.ts";
import type { EnemyView, PickupView } from "../../shared/protocol/view.ts";

/** What the picture has seen killed or taken, on heroes' timelines that can be ahead of the snapshot. */
export class Tombstones {
  private readonly slain = new Set<number>();
  private shards: EventOf<"shard">[] = [];

  note(event: GameEvent): void {
    if (event.type === "death") this.slain.add(event.id);
    else if (event.type === "shard") this.shards.push(event);
    else if (event.type === "room") this.shards = [];
  }

  hasEnemy({ id }: EnemyView): boolean {
    return this.slain.has(id);
  }

  hasShard({ x, y, startTick }: PickupView): boolean {
    return this.shards.some((shard) => shard.x === x && shard.y === y && msToTicks(shard.t) >= startTick);
  }
}
