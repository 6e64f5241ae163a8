import { fieldPhaseAt, hasField } from "../../../shared/hero/era-field.ts";
import { placeOnSegment, positionOnSegment, shareWalked } from "../../../shared/space/segment.ts";
import type { EnemyBehavior } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { recordPosition } from "../world/position-history.ts";
import { driftOneBeat, driftOneTick } from "./drift.ts";
import { decideStaggered } from "./stagger.ts";

/** Has each enemy's behaviour decide on the beat, and move it on each tick. */
export class EnemyStepper {
  /** The behaviour that was last looked up for each place among the enemies that it moves tick by tick. */
  private readonly known: { readonly kind: string; readonly behavior: EnemyBehavior }[] = [];
  /** Whether any enemy may have a `fieldPhase`, as one in a run that has just been restored may. */
  private hadFields = true;

  constructor(private readonly run: Run) {}

  /** Called on each beat of play. */
  decide(beat: number): void {
    const { run } = this;
    const { world, content, grid } = run;
    for (const enemy of world.enemies) {
      if (enemy.segment && world.tick <= enemy.segment.endTick) positionOnSegment(enemy.segment, world.tick, enemy);
      if (!enemy.isInert) {
        if (enemy.stagger) decideStaggered(run, enemy, beat);
        else content.enemyBehavior(enemy.kind).decide(run, enemy, beat);
      }
      if (world.terrain.features && enemy.segment && !enemy.isInert) driftOneBeat(run, enemy);
      grid.add(enemy);
    }
  }

  /** Called on each tick. */
  move(): void {
    const { run } = this;
    const { enemies, terrain, tick } = run.world;
    let place = 0;
    // Most of a horde's segments start and end together, and so have been walked equally far.
    let startTick = 0;
    let endTick = 0;
    let share = 0;
    for (const enemy of enemies) {
      const { segment } = enemy;
      if (!segment) {
        if (!enemy.isInert) this.behaviorOf(enemy, place++).move?.(run, enemy);
        if (terrain.features && !enemy.isInert) driftOneTick(run, enemy);
        recordPosition(enemy, tick);
      } else if (tick <= segment.endTick) {
        if (segment.startTick !== startTick || segment.endTick !== endTick) share = shareWalked(segment, tick);
        ({ startTick, endTick } = segment);
        placeOnSegment(segment, share, enemy);
      }
    }
    this.markFields();
  }

  private markFields(): void {
    const { heroes, enemies, tick } = this.run.world;
    const hasFields = heroes.some(hasField);
    if (hasFields || this.hadFields)
      for (const enemy of enemies) enemy.fieldPhase = enemy.born && fieldPhaseAt(heroes, enemy, enemy.floorZ, tick);
    this.hadFields = hasFields;
  }

  private behaviorOf({ kind }: Enemy, place: number): EnemyBehavior {
    const known = this.known[place];
    if (known?.kind === kind) return known.behavior;
    return (this.known[place] = { kind, behavior: this.run.content.enemyBehavior(kind) }).behavior;
  }
}
