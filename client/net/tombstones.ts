import { msToTicks } from "../../shared/time/ticks.ts";
import type { EventOf, GameEvent } from "../../shared/protocol/events.ts";
import type { EnemyView } from "../../shared/protocol/actors.ts";
import type { PickupView } from "../../shared/protocol/view.ts";

/** The enemies and shards whose death or pickup has been shown, and which must be hidden though a snapshot still has them. */
export class Tombstones {
  private readonly deadEnemyIds = new Set<number>();
  private shards: EventOf<"shard">[] = [];

  note(event: GameEvent): void {
    if (event.type === "death") this.deadEnemyIds.add(event.id);
    else if (event.type === "shard") this.shards.push(event);
    else if (event.type === "room") this.shards = [];
  }

  hasEnemy({ id }: EnemyView): boolean {
    return this.deadEnemyIds.has(id);
  }

  hasShard({ x, y, startTick }: PickupView): boolean {
    return this.shards.some((shard) => shard.x === x && shard.y === y && msToTicks(shard.t) >= startTick);
  }
}
