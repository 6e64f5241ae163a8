import { beatToTick, NEVER } from "../../../../shared/time/ticks.ts";
import { isStanding } from "../../../../shared/hero/status.ts";
import { isKill, type GameEvent } from "../../../../shared/protocol/events.ts";
import type { Point, Terrain } from "../../../../shared/protocol/view.ts";
import { BORN } from "../../../../shared/rules/strength.ts";
import { Boss } from "../../bosses/boss.ts";
import { spawnMinion, type MinionKind } from "../../enemies/minions.ts";
import { partyCentre } from "../../hero/party.ts";
import { announcePeriodicAnchor } from "../../phase/phase.ts";
import { nextId, type Run } from "../../world.ts";
import { advanceGoal, isGoalMet, setGoal, type Director } from "../director.ts";
import { BossRoomGate } from "./boss-room-gate.ts";
import { entryTargetX, rangedSpawnX, reinforcementSpawn, type Side } from "./spawn-points.ts";

const REINFORCEMENTS: readonly { kind: MinionKind; side: Side }[] = [
  { kind: "melee", side: -1 },
  { kind: "ranged", side: 1 },
  { kind: "melee", side: 1 },
  { kind: "ranged", side: -1 },
];

/** Heroes who start together stand this far apart, in px. */
const PARTY_SPACING = 44;

/** Level 1: six minions in three stages, the gate, and the boss. The world's goal is the stage. */
export class LevelDirector implements Director {
  readonly #run: Run;
  readonly #arena: Terrain;
  #gate: BossRoomGate | undefined;
  #boss: Boss | undefined;
  private reinforced = 0;
  private reinforceBeat = NEVER;

  constructor(run: Run) {
    const { arenaLeft, arenaRight, bossRoomRight } = run.rules.level1;
    this.#run = run;
    this.#arena = this.lane(arenaLeft, arenaRight);
    run.world.terrain = this.lane(arenaLeft, bossRoomRight);
  }

  get isWon(): boolean {
    return this.#boss?.isDead ?? false;
  }

  /** A latecomer enters beside the hero who is furthest on, which is inside the boss room once that is locked. */
  heroEntrance(): Point {
    const { world, rules } = this.#run;
    const standing = world.heroes.filter(isStanding);
    if (world.tick === 0) return this.at(rules.level1.heroSpawn + PARTY_SPACING * world.heroes.length);
    const start = this.#gate?.state === "locked" ? rules.level1.gate + rules.hero.radius : rules.level1.heroSpawn;
    return this.at(Math.max(start, ...standing.map((hero) => hero.x)));
  }

  begin(): void {
    const run = this.#run;
    this.#gate = new BossRoomGate(run);
    spawnMinion(run, "melee", this.at(run.rules.level1.firstMinion), this.#arena);
    this.#boss = Boss.spawn(run, this.at(run.rules.level1.dormantBoss));
    setGoal(run, "firstMinion", 1);
  }

  observe(event: GameEvent): void {
    if (isKill(event)) advanceGoal(this.#run);
  }

  onBeat(beat: number): void {
    const run = this.#run;
    if (this.#gate?.state !== "locked") announcePeriodicAnchor(run, beat);
    if (run.world.heroes.length === 0) return;
    if (isGoalMet(run)) this.nextStage(beat);
    const [warning] = run.world.warnings;
    if (warning && run.world.tick >= warning.spawnTick) {
      run.world.warnings = [];
      if (run.world.goal.id === "rangedMinion") spawnMinion(run, "ranged", this.at(warning.x), this.#arena);
      else this.reinforce(warning.x, beat);
    } else if (beat >= this.reinforceBeat) {
      this.callReinforcement(beat);
    }
  }

  onTick(): void {
    const run = this.#run;
    const { world, rules } = run;
    const warning = world.warnings[0];
    if (warning && world.goal.id === "rangedMinion") warning.x = rangedSpawnX(world.heroes, rules, warning.x);
    if (this.#gate?.watch()) {
      const { radius } = rules.enemies.boss;
      this.#boss?.wake(this.lane(rules.level1.gate + radius, rules.level1.bossRoomRight - radius));
      setGoal(run, "boss", 1);
    }
  }

  private nextStage(beat: number): void {
    const run = this.#run;
    const stage = run.world.goal.id;
    if (stage === "firstMinion") {
      setGoal(run, "rangedMinion", 1);
      this.warn("ranged", rangedSpawnX(run.world.heroes, run.rules));
    } else if (stage === "rangedMinion") {
      setGoal(run, "reinforcements", REINFORCEMENTS.length);
      this.reinforceBeat = beat;
    } else if (stage === "reinforcements") {
      setGoal(run, "gate", 1);
      this.#gate?.open();
    }
  }

  private callReinforcement(beat: number): void {
    const next = REINFORCEMENTS[this.reinforced];
    this.reinforceBeat = NEVER;
    if (!next) return;
    const { x, hidden } = reinforcementSpawn(next.side, this.#run.world.heroes, this.#run.rules);
    if (hidden) this.reinforce(x, beat);
    else this.warn(next.kind, x);
  }

  private reinforce(x: number, beat: number): void {
    const run = this.#run;
    const next = REINFORCEMENTS[this.reinforced++];
    if (!next) return;
    const post = this.at(entryTargetX(next.kind, x, partyCentre(run.world).x, run.rules));
    spawnMinion(run, next.kind, this.at(x), this.#arena, post);
    this.reinforceBeat = beat + run.rules.level1.reinforcementBeats;
  }

  private warn(kind: MinionKind, x: number): void {
    const { world, rules } = this.#run;
    const spawnTick = world.tick + beatToTick(rules.level1.warningBeats);
    world.warnings = [
      { id: nextId(world), kind, born: BORN[kind], radius: 0, ...this.at(x), startTick: world.tick, spawnTick },
    ];
  }

  private at(x: number): Point {
    return { x, y: this.#run.rules.level1.groundY };
  }

  private lane(left: number, right: number): Terrain {
    const { groundY } = this.#run.rules.level1;
    return { left, right, top: groundY, bottom: groundY, cover: [] };
  }
}
