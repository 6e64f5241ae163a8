import { valueOf, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Level, Quantity } from "../../../shared/levels/level.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point, Position, Terrain } from "../../../shared/protocol/space.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import { isBreakable } from "../../../shared/space/breakables.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { cancelAttacksOf } from "../combat/enemy-attacks.ts";
import { cutLink, linkEnemies } from "../combat/links.ts";
import { addPracticeTarget, spawnEnemy } from "../enemies/add-enemy.ts";
import type { Run } from "../state/run.ts";
import { findEnemy, type Enemy } from "../state/world.ts";
import { partyCentre } from "../world/party.ts";
import { addWarning, takeDueWarnings } from "../world/spawn-warnings.ts";
import { SpawnGround } from "./spawn-ground.ts";
import { ambushX, entryTargetX, reinforcementSpawn } from "./spawn-points.ts";
import { newSpawnerState, type ActionOf, type SpawnerState } from "./spawner-state.ts";

const DEFAULT_WARNING_BEATS = 2;

/** Carries out the actions of a level that bring enemies. */
export class LevelSpawner {
  private readonly ground: SpawnGround;

  /** `state` is part of its director's. */
  constructor(
    private readonly run: Run,
    private readonly level: Level,
    private readonly layout: LevelLayout,
    private readonly state: SpawnerState,
  ) {
    this.ground = new SpawnGround(run, layout);
  }

  place(action: ActionOf<"spawn">): void {
    const { enemy, warned, asleep, link } = action;
    const at = this.layout.placeOf(action);
    if (warned && link) this.state.warnedLinks[this.warn(enemy, at)] = link;
    else if (warned) this.warn(enemy, at);
    else if (asleep) this.state.sleeperIds.push(spawnEnemy(this.run, enemy, { ...at, floorZ: at.z }).id);
    else this.pair(this.spawn(enemy, at), link);
  }

  /** Toward the middle from the party. An enemy that replaces others takes the first one's place. */
  placeAhead({ enemy: kind, distance, replace, role }: ActionOf<"spawnAhead">): void {
    const { run } = this;
    const { world } = run;
    const party = partyCentre(world);
    const inward = party.x < this.layout.centre.x ? 1 : -1;
    const former = replace ? world.enemies[0] : undefined;
    const { x, y } = former ?? { x: party.x + inward * this.value(distance), y: party.y };
    const at = { x, y, z: former?.floorZ ?? this.ground.leader.z };
    if (replace) this.dismiss(() => true);
    const enemy = role === "target" ? addPracticeTarget(run, kind, this.ground.within(kind, at)) : this.spawn(kind, at);
    enemy.isUnkillable = role !== undefined;
  }

  ambush({ enemy, distance }: ActionOf<"ambush">): void {
    const wanted = this.value(distance);
    const { leader } = this.ground;
    const x = ambushX(this.run.world.heroes, wanted, this.ground.at(leader));
    this.state.ambushes[this.warn(enemy, { x, y: partyCentre(this.run.world).y, z: leader.z })] = wanted;
  }

  reinforce({ enemies, everyBeats }: ActionOf<"reinforce">): void {
    this.state.reinforcements.push(...enemies.map((each) => ({ everyBeats, ...each })));
  }

  /** Whether an enemy is awake or on its way, other than a breakable. With `mustBeKillable`, practice opponents do not count. */
  hasEnemies(mustBeKillable: boolean): boolean {
    const { enemies, warnings, terrain } = this.run.world;
    const { reinforcements, sleeperIds } = this.state;
    const counts = ({ id, isUnkillable }: Enemy): boolean =>
      !sleeperIds.includes(id) && !isBreakable(terrain, id) && !(mustBeKillable && isUnkillable);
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

  dismissSleepers(): void {
    const ids = this.state.sleeperIds.splice(0);
    this.dismiss(({ id }) => ids.includes(id));
  }

  onBeat(beat: number): void {
    const { run, state } = this;
    const due = takeDueWarnings(run);
    for (const { id, kind, x, y, z } of due) {
      delete state.ambushes[id];
      if (id === state.reinforceWarningId) this.bringReinforcement({ x, y, z }, beat);
      else this.pair(this.spawn(kind, { x, y, z }), state.warnedLinks[id]);
      delete state.warnedLinks[id];
    }
    if (beat >= state.reinforceBeat && !state.reinforceWarningId) this.callReinforcement(beat);
  }

  /** Call this on each tick, so that an ambush's warning keeps its distance from the party. */
  moveAmbushes(): void {
    const { warnings, heroes } = this.run.world;
    for (const warning of warnings) {
      const wanted = this.state.ambushes[warning.id];
      if (wanted !== undefined) warning.x = ambushX(heroes, wanted, this.ground.at(warning), warning.x);
    }
  }

  private callReinforcement(beat: number): void {
    const { run, state } = this;
    const [next] = state.reinforcements;
    if (!next) return;
    const side = next.side === "left" ? -1 : 1;
    const listed = this.layout.placeOf(next);
    const spawn = reinforcementSpawn(
      listed.x,
      side,
      run.world.heroes,
      viewHalfWidth(run.rules),
      this.ground.at(listed),
    );
    const at = { ...listed, x: spawn.x };
    if (spawn.hidden) this.bringReinforcement(at, beat);
    else state.reinforceWarningId = this.warn(next.enemy, at);
  }

  private bringReinforcement(at: Position, beat: number): void {
    const { run, state } = this;
    const next = state.reinforcements.shift();
    if (!next) return;
    const { stopDistance = 0 } = enemyRules(run.rules, next.enemy);
    this.spawn(next.enemy, at, {
      x: entryTargetX(at.x, partyCentre(run.world).x, stopDistance, this.ground.at(at)),
      y: at.y,
    });
    state.reinforceWarningId = 0;
    state.reinforceBeat = state.reinforcements.length > 0 ? beat + this.value(next.everyBeats) : 0;
  }

  spawn(kind: EnemyKind, at: Position, post?: Point): Enemy {
    const enemy = spawnEnemy(this.run, kind, this.ground.within(kind, at), { ground: this.ground.whole.arena, post });
    this.wake(enemy);
    return enemy;
  }

  private pair(enemy: Enemy, link: string | undefined): void {
    if (link === undefined) return;
    const { run, state } = this;
    const partner = findEnemy(run.world, state.unpaired[link] ?? 0);
    if (partner) linkEnemies(run, partner, enemy);
    state.unpaired[link] = partner ? 0 : enemy.id;
  }

  private wake(enemy: Enemy): void {
    const { run } = this;
    const { gate } = run.world;
    const { left, right } = this.ground.whole.arena;
    const start = (gate?.state === "locked" ? gate.x : left) + enemy.radius;
    const { top, bottom, cover } = this.layout.terrain;
    const room: Terrain = { left: start, right: Math.max(start, right - enemy.radius), top, bottom, cover };
    if (enemy.state === "dormant" && gate?.state === "locked" && enemy.x < gate.x)
      enemy.z = enemy.floorZ = this.layout.gateZ;
    run.content.enemyBehavior(enemy.kind).wake?.(run, enemy, room);
  }

  /** Takes enemies out of the world with no death. */
  private dismiss(isDismissed: (enemy: Enemy) => boolean): void {
    const { world } = this.run;
    for (const enemy of world.enemies.filter(isDismissed)) {
      enemy.hp = 0;
      cancelAttacksOf(this.run, enemy, world.tick);
      cutLink(this.run, enemy);
    }
    world.enemies = world.enemies.filter(({ hp }) => hp > 0);
  }

  private warn(kind: EnemyKind, at: Position): number {
    return addWarning(this.run, { kind, ...at }, this.value(this.level.warningBeats ?? DEFAULT_WARNING_BEATS));
  }

  private value(quantity: Quantity): number {
    return valueOf(quantity, this.level, this.run.rules);
  }
}
