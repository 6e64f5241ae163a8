import { positionOnSegment } from "../../../shared/space/segment.ts";
import type { EnemyBehavior } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { recordPosition } from "../world/position-history.ts";

function followSegment(enemy: Enemy, tick: number): void {
  if (enemy.segment && tick <= enemy.segment.endTick) positionOnSegment(enemy.segment, tick, enemy);
}

/** Has each enemy's behaviour decide on the beat, and move it on each tick. */
export class EnemyStepper {
  /** The behaviour that was last looked up for each place in the world's list, which seldom changes. */
  private readonly known: { readonly kind: string; readonly behavior: EnemyBehavior }[] = [];

  constructor(private readonly run: Run) {}

  /** Called on each beat of play. */
  decide(beat: number): void {
    const { run } = this;
    const { world, grid } = run;
    let place = 0;
    for (const enemy of world.enemies) {
      followSegment(enemy, world.tick);
      if (!enemy.isInert) this.behaviorOf(enemy, place++).decide(run, enemy, beat);
      grid.add(enemy);
    }
  }

  /** Called on each tick. */
  move(): void {
    const { run } = this;
    const { enemies, tick } = run.world;
    let place = 0;
    for (const enemy of enemies) {
      if (enemy.segment) {
        followSegment(enemy, tick);
      } else {
        if (!enemy.isInert) this.behaviorOf(enemy, place++).move?.(run, enemy);
        recordPosition(enemy, tick);
      }
    }
  }

  private behaviorOf({ kind }: Enemy, place: number): EnemyBehavior {
    const known = this.known[place];
    if (known?.kind === kind) return known.behavior;
    return (this.known[place] = { kind, behavior: this.run.content.enemyBehavior(kind) }).behavior;
  }
}
