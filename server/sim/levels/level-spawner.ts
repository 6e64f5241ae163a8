import { valueOf, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Level, LevelAction, Quantity } from "../../../shared/levels/level.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import { clamp, viewHalfWidth } from "../../../shared/space/geometry.ts";
import { clearOfCover } from "../../../shared/space/terrain.ts";
import { cancelAttacksOf } from "../combat/enemy-attacks.ts";
import { addPracticeTarget, spawnEnemy } from "../enemies/add-enemy.ts";
import type { Run } from "../state/run.ts";
import { findEnemy, type Enemy } from "../state/world.ts";
import { partyCentre } from "../world/party.ts";
import { addWarning, takeDueWarnings } from "../world/spawn-warnings.ts";
import { ambushX, entryTargetX, reinforcementSpawn } from "./spawn-points.ts";

type ActionOf<Name extends LevelAction["do"]> = Extract<LevelAction, { do: Name }>;
type Reinforcement = ActionOf<"reinforce">["enemies"][number] & { readonly everyBeats: Quantity };

export interface SpawnerState {
  /** For an ambush's warning, by its id, the distance that it keeps from the party. */
  readonly ambushes: Record<number, number>;
  /** Those still to come, in order. */
  reinforcements: Reinforcement[];
  /** The next of them is called on this beat. While its place is being marked, this is that warning's id. */
  reinforceBeat: number;
  reinforceWarningId: number;
  sleeperIds: number[];
}

export const newSpawnerState = (): SpawnerState => ({
  ambushes: {},
  reinforcements: [],
  reinforceBeat: 0,
  reinforceWarningId: 0,
  sleeperIds: [],
});

const DEFAULT_WARNING_BEATS = 2;

/** Carries out the actions of a level that bring enemies. */
export class LevelSpawner {
  /** `state` is part of its director's. */
  constructor(
    private readonly run: Run,
    private readonly level: Level,
    private readonly layout: LevelLayout,
    private readonly state: SpawnerState,
  ) {}

  place({ enemy, x, y, warned, asleep }: ActionOf<"spawn">): void {
    const at = this.pointAt(x, y);
    if (warned) this.warn(enemy, at);
    else if (asleep) this.state.sleeperIds.push(spawnEnemy(this.run, enemy, at).id);
    else this.spawn(enemy, at);
  }

  /** Toward the middle from the party. An enemy that replaces others takes the first one's place. */
  placeAhead({ enemy: kind, distance, replace, role }: ActionOf<"spawnAhead">): void {
    const { run } = this;
    const { world } = run;
    const party = partyCentre(world);
    const inward = party.x < this.layout.centre.x ? 1 : -1;
    const former = replace ? world.enemies[0] : undefined;
    const { x, y } = former ?? { x: party.x + inward * this.value(distance), y: party.y };
    if (replace) this.dismiss(() => true);
    const enemy =
      role === "target" ? addPracticeTarget(run, kind, this.within(kind, { x, y })) : this.spawn(kind, { x, y });
    enemy.isUnkillable = role !== undefined;
  }

  ambush({ enemy, distance }: ActionOf<"ambush">): void {
    const wanted = this.value(distance);
    const x = ambushX(this.run.world.heroes, wanted, this.ground);
    this.state.ambushes[this.warn(enemy, { x, y: partyCentre(this.run.world).y })] = wanted;
  }

  reinforce({ enemies, everyBeats }: ActionOf<"reinforce">): void {
    this.state.reinforcements.push(...enemies.map((each) => ({ everyBeats, ...each })));
  }

  /** Whether an enemy is awake or on its way. With `mustBeKillable`, practice opponents do not count. */
  hasEnemies(mustBeKillable: boolean): boolean {
    const { enemies, warnings } = this.run.world;
    const { reinforcements, sleeperIds } = this.state;
    const counts = ({ id, isUnkillable }: Enemy): boolean =>
      !sleeperIds.includes(id) && !(mustBeKillable && isUnkillable);
    return warnings.length > 0 || reinforcements.length > 0 || enemies.some(counts);
  }

  /** Call this as the gate locks. Nobody can reach the enemies that are awake outside it, or were still to come there. */
  leaveArena(): void {
    const { state } = this;
    this.dismiss(({ id }) => !state.sleeperIds.includes(id));
    this.run.world.warnings = [];
    Object.assign(state, newSpawnerState(), { sleeperIds: state.sleeperIds });
  }

  wakeSleepers(): void {
    for (const id of this.state.sleeperIds.splice(0)) {
      const enemy = findEnemy(this.run.world, id);
      if (enemy) this.wake(enemy);
    }
  }

  onBeat(beat: number): void {
    const { run, state } = this;
    const due = takeDueWarnings(run);
    for (const { id, kind, x, y } of due) {
      delete state.ambushes[id];
      if (id === state.reinforceWarningId) this.bringReinforcement({ x, y }, beat);
      else this.spawn(kind, { x, y });
    }
    if (beat >= state.reinforceBeat && !state.reinforceWarningId) this.callReinforcement(beat);
  }

  /** Call this on each tick, so that an ambush's warning keeps its distance from the party. */
  moveAmbushes(): void {
    const { warnings, heroes } = this.run.world;
    for (const warning of warnings) {
      const wanted = this.state.ambushes[warning.id];
      if (wanted !== undefined) warning.x = ambushX(heroes, wanted, this.ground, warning.x);
    }
  }

  /** Enemies keep to the arena, and to the boss room once its gate is locked. */
  private get ground(): Pick<LevelLayout, "arena" | "centre"> {
    const { gate, terrain } = this.run.world;
    if (gate?.state !== "locked") return this.layout;
    const centre = { x: (gate.x + terrain.right) / 2, y: this.layout.centre.y };
    const { right, top, bottom, cover } = terrain;
    return { arena: { left: gate.x + 1, right, top, bottom, cover }, centre };
  }

  private callReinforcement(beat: number): void {
    const { run, state } = this;
    const [next] = state.reinforcements;
    if (!next) return;
    const side = next.side === "left" ? -1 : 1;
    const spawn = reinforcementSpawn(this.value(next.x), side, run.world.heroes, viewHalfWidth(run.rules), this.ground);
    const at = this.pointAt(spawn.x, next.y);
    if (spawn.hidden) this.bringReinforcement(at, beat);
    else state.reinforceWarningId = this.warn(next.enemy, at);
  }

  private bringReinforcement(at: Point, beat: number): void {
    const { run, state } = this;
    const next = state.reinforcements.shift();
    if (!next) return;
    const { stopDistance = 0 } = enemyRules(run.rules, next.enemy);
    this.spawn(next.enemy, at, { x: entryTargetX(at.x, partyCentre(run.world).x, stopDistance, this.ground), y: at.y });
    state.reinforceWarningId = 0;
    state.reinforceBeat = state.reinforcements.length > 0 ? beat + this.value(next.everyBeats) : 0;
  }

  private spawn(kind: EnemyKind, at: Point, post?: Point): Enemy {
    const enemy = spawnEnemy(this.run, kind, this.within(kind, at), { ground: this.ground.arena, post });
    this.wake(enemy);
    return enemy;
  }

  private wake(enemy: Enemy): void {
    const { run } = this;
    const { gate } = run.world;
    const { left, right } = this.ground.arena;
    const start = (gate?.state === "locked" ? gate.x : left) + enemy.radius;
    const { top, bottom, cover } = this.layout.terrain;
    const room: Terrain = { left: start, right: Math.max(start, right - enemy.radius), top, bottom, cover };
    run.content.enemyBehavior(enemy.kind).wake?.(run, enemy, room);
  }

  /** Takes enemies out of the world with no death. */
  private dismiss(isDismissed: (enemy: Enemy) => boolean): void {
    const { world } = this.run;
    for (const enemy of world.enemies.filter(isDismissed)) {
      enemy.hp = 0;
      cancelAttacksOf(this.run, enemy, world.tick);
    }
    world.enemies = world.enemies.filter(({ hp }) => hp > 0);
  }

  /** The nearest point on the party's side of the gate at which such an enemy can stand. */
  private within(kind: EnemyKind, { x, y }: Point): Point {
    const { terrain } = this.layout;
    const { gate } = this.run.world;
    const [left, right] =
      gate?.state === "locked" ? [gate.x + 1, terrain.right] : [terrain.left, gate?.x ?? terrain.right];
    const place = { x: clamp(x, left, right), y: clamp(y, terrain.top, terrain.bottom) };
    return clearOfCover(place, Math.ceil(enemyRules(this.run.rules, kind).radius), terrain);
  }

  private warn(kind: EnemyKind, at: Point): number {
    return addWarning(this.run, { kind, ...at }, this.value(this.level.warningBeats ?? DEFAULT_WARNING_BEATS));
  }

  private pointAt(x: Quantity, y: Quantity = this.layout.centre.y): Point {
    return { x: this.value(x), y: this.value(y) };
  }

  private value(quantity: Quantity): number {
    return valueOf(quantity, this.level, this.run.rules);
  }
}
