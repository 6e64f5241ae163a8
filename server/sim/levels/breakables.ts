import { rectOf, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Level, LevelBreakable } from "../../../shared/levels/level.ts";
import type { BreakableView } from "../../../shared/protocol/features.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { becomeInvulnerable } from "../enemies/actions.ts";
import type { Run } from "../state/run.ts";
import { findEnemy } from "../state/world.ts";
import type { LevelSpawner } from "./level-spawner.ts";

/** Places a level's breakables, and lets them be hurt only in the Past. Their state is in the terrain's features. */
export class Breakables {
  /** `onBreak` makes the terrain's cover agree. */
  constructor(
    private readonly run: Run,
    private readonly level: Level,
    private readonly layout: LevelLayout,
    private readonly spawner: LevelSpawner,
    private readonly onBreak: () => void,
  ) {}

  /** Places those that come as this stage starts, or with this stage of its boss. */
  place(stage: number, bossStage?: number): void {
    for (const breakable of this.level.breakables ?? [])
      if (this.stageOf(breakable) === stage && breakable.bossStage === bossStage) this.add(breakable);
  }

  /** For a run that starts at this stage and this x. What earlier stages placed behind the heroes is broken. */
  skipTo(stage: number, x: number): void {
    for (const breakable of this.level.breakables ?? []) {
      if (this.stageOf(breakable) >= stage) continue;
      if (this.layout.placeOf(breakable).x > x) this.add(breakable);
      else this.markBroken(breakable.id, 0);
    }
  }

  /** Call this at each flip. */
  followPhase(): void {
    const { run } = this;
    const { world } = run;
    for (const { enemyId } of this.placed) {
      const enemy = findEnemy(world, enemyId);
      if (enemy && world.phase === "future") becomeInvulnerable(run, enemy, NEVER);
      else if (enemy) enemy.invulnerableTick = Math.min(enemy.invulnerableTick, world.tick);
    }
  }

  /** Call this at each death. Returns whether it was a breakable's. */
  noteDeath(enemyId: number): boolean {
    const broken = this.placed.find((each) => each.enemyId === enemyId);
    if (broken) this.markBroken(broken.id, enemyId);
    return broken !== undefined;
  }

  countBroken(ids: readonly string[]): number {
    return this.placed.filter(({ id, isBroken }) => isBroken && ids.includes(id)).length;
  }

  private get placed(): readonly BreakableView[] {
    return this.run.world.terrain.features?.breakables ?? [];
  }

  private stageOf({ from }: LevelBreakable): number {
    return from ? this.level.stages.findIndex(({ goal }) => goal === from) : 0;
  }

  private add(breakable: LevelBreakable): void {
    const enemy = this.spawner.spawn(breakable.enemy, this.layout.placeOf(breakable));
    this.record({ id: breakable.id, enemyId: enemy.id, isBroken: false });
    if (this.run.world.phase === "future") becomeInvulnerable(this.run, enemy, NEVER);
  }

  private markBroken(id: string, enemyId: number): void {
    this.record({ id, enemyId, isBroken: true });
    this.onBreak();
  }

  private record(entry: BreakableView): void {
    const { level, run } = this;
    const { terrain } = run.world;
    if (!terrain.features) return;
    const breakables = [...this.placed.filter(({ id }) => id !== entry.id), entry];
    const walls = entry.isBroken ? level.breakables?.find(({ id }) => id === entry.id)?.walls : undefined;
    const rubble = [...terrain.features.rubble, ...(walls ?? []).map((wall) => rectOf(wall, level, run.rules))];
    run.world.terrain = terrainOf(terrain, terrain.cover, { ...terrain.features, breakables, rubble });
  }
}
