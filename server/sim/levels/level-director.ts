import { hazardsOf } from "../../../shared/levels/hazards.ts";
import { layoutOfLevel, valueOf, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Level, LevelAction, LevelStage } from "../../../shared/levels/level.ts";
import { bpmOfStage, entranceOfStage } from "../../../shared/levels/stage-start.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { Director, HeroPlace, Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { advanceGoal, isGoalMet, setGoal } from "../world/goal.ts";
import { partyCentre } from "../world/party.ts";
import { flipPhase } from "../world/phase.ts";
import { announceTempo, startAtTempo } from "../world/tempo.ts";
import { announcePeriodicAnchor } from "../world/time-anchor-event.ts";
import { BossRoomGate } from "./boss-room-gate.ts";
import { Breakables } from "./breakables.ts";
import { heroEntrance } from "./hero-entrance.ts";
import { playHazards } from "./level-hazards.ts";
import { LevelSpawner } from "./level-spawner.ts";
import { newLevelState, type LevelState } from "./level-state.ts";
import { updateTerrain } from "./level-terrain.ts";
import { gatherParty, hasReached, healAtCheckpoint } from "./party-progress.ts";
import { refill } from "./refill.ts";
import { countsToward, totalOf } from "./stage-conditions.ts";

/** In a practice level, a goal that has been met stays on screen this long. */
const GOAL_LINGER_BEATS = 3;
/** In a practice level, players have this long to read a goal before its first anchor can be announced. */
const READING_BEATS = 4;

/** Allies have so long to follow the first hero to reach a place. */
const GATHER_BEATS = 8;

/** Plays a level file: each stage's actions, and then a wait until its condition holds. The world's goal is the stage. */
export class LevelDirector implements Director {
  readonly state: LevelState;
  private readonly layout: LevelLayout;
  private readonly spawner: LevelSpawner;
  private readonly breakables: Breakables;
  private readonly gate: BossRoomGate | undefined;

  constructor(
    private readonly run: Run,
    private readonly level: Level,
    saved?: LevelState,
    startGoal?: string,
  ) {
    const { terrain, gateX } = (this.layout = layoutOfLevel(level, run.rules));
    this.state = saved ?? newLevelState(level, startGoal);
    if (!saved) run.world.terrain = terrain;
    this.spawner = new LevelSpawner(run, level, this.layout, this.state.spawner);
    this.breakables = new Breakables(run, level, this.layout, this.spawner, () => this.updateTerrain());
    const drawThroughBeats = valueOf(level.gate?.drawThroughBeats ?? 0, level, run.rules);
    this.gate =
      gateX === undefined
        ? undefined
        : new BossRoomGate(run, this.layout, gateX, drawThroughBeats, () => this.updateTerrain());
  }

  /** Outside practice, meeting the last goal wins at once, without waiting for a beat. */
  get isWon(): boolean {
    const stagesLeft = this.level.stages.length - this.state.stage;
    return stagesLeft <= 0 || (stagesLeft === 1 && !this.level.practice && isGoalMet(this.run));
  }

  heroEntrance(): HeroPlace {
    return heroEntrance(this.run, this.level, this.layout, this.state.stage);
  }

  begin(): void {
    const skipped = this.level.stages.slice(0, this.state.stage);
    const bpm = bpmOfStage(this.level, this.state.stage);
    if (bpm && skipped.length > 0) startAtTempo(this.run, bpm);
    this.gate?.set(skipped.some(({ until }) => until.type === "gate") ? "locked" : "sealed");
    for (const action of skipped.flatMap(({ actions = [] }) => actions)) this.fastForward(action);
    this.breakables.skipTo(this.state.stage, entranceOfStage(this.level, this.state.stage, this.layout).x);
    this.startStage(this.state.stage, 0);
  }

  skipLesson(): void {
    if (this.level.practice) this.state.nextStageBeat = 0;
  }

  observe(event: GameEvent): void {
    const { stage, run, breakables } = this;
    if (event.type === "phase") breakables.followPhase();
    if (event.type === "stage") breakables.place(this.state.stage, event.stage);
    if (stage && countsToward(stage.until, event, run.world)) advanceGoal(run);
  }

  onKill({ id, isSummoned }: Enemy): void {
    if (this.breakables.noteDeath(id)) this.countBroken();
    else if (this.stage?.until.type === "kills" && !isSummoned) advanceGoal(this.run);
  }

  onBeat(beat: number): void {
    const { run, state, stage } = this;
    const { practice } = this.level;
    if (stage?.until.type === "beats") advanceGoal(run);
    const isMet = isGoalMet(run) || this.isOutOfEnemies;
    const isReading = practice && (isMet || beat - state.stageBeat < READING_BEATS);
    if (stage?.anchors && !isReading) announcePeriodicAnchor(run, beat);
    if (run.world.heroes.length === 0) return;
    if (isMet) state.nextStageBeat = Math.min(state.nextStageBeat, beat + (practice ? GOAL_LINGER_BEATS : 0));
    if (beat >= state.nextStageBeat) this.startStage(state.stage + 1, beat);
    if (beat === state.gatherBeat) gatherParty(run, entranceOfStage(this.level, state.stage, this.layout));
    this.spawner.onBeat(beat);
    if (this.level.hazards) state.crushing = playHazards(run, hazardsOf(this.level, run.rules), state.crushing, beat);
    refill(run, this.level, this.stage);
  }

  onTick(): void {
    const { run, state } = this;
    const { world, tempo, rules } = run;
    if (world.warnings.length > 0) this.spawner.moveAmbushes();
    const until = this.stage?.until;
    if (this.gate?.watch()) {
      this.spawner.leaveArena();
      // The gate's own stage may have been skipped.
      if (until?.type === "gate") this.startStage(state.stage + 1, tempo.beatOf(world.tick));
    }
    if (until?.type === "reach") this.watchPlace();
    if (until?.type !== "run") return;
    const centre = partyCentre(world);
    state.distanceRun += distanceBetween(centre, state.lastCentre);
    state.lastCentre = centre;
    if (state.distanceRun >= valueOf(until.distance, this.level, rules) * (world.goal.done + 1)) advanceGoal(run);
  }

  private get stage(): LevelStage | undefined {
    return this.level.stages[this.state.stage];
  }

  private watchPlace(): void {
    const { run, state } = this;
    const { world, tempo } = run;
    const { place } = world.goal;
    if (!place || isGoalMet(run) || !world.heroes.some((hero) => hasReached(world, hero, place))) return;
    advanceGoal(run);
    state.gatherBeat = tempo.beatOf(world.tick) + GATHER_BEATS;
  }

  private countBroken(): void {
    const until = this.stage?.until;
    const broken = until?.type === "broken" ? this.breakables.countBroken(until.ids) : 0;
    while (this.run.world.goal.done < broken) advanceGoal(this.run);
  }

  private updateTerrain(): void {
    updateTerrain(this.run, this.level, this.layout, this.state.stage);
  }

  /** Leaves what an action of a skipped stage would have left for later ones. */
  private fastForward(action: LevelAction): void {
    if (action.do === "wake") this.spawner.dismissSleepers();
    else if (action.do === "phase" || (action.do === "spawn" && action.asleep)) this.carryOut(action);
  }

  /** One swing can kill an enemy that a later stage counted on, so a stage that needs enemies ends when none is left. */
  private get isOutOfEnemies(): boolean {
    const type = this.stage?.until.type;
    return (type === "kills" || type === "hits" || type === "dodges") && !this.spawner.hasEnemies(type === "kills");
  }

  private startStage(index: number, beat: number): void {
    const { run, level } = this;
    const { world } = run;
    const stage = level.stages[index];
    const lastCentre = partyCentre(world);
    Object.assign(this.state, { stage: index, stageBeat: beat, nextStageBeat: NEVER, distanceRun: 0, lastCentre });
    if (!stage) return;
    // An anchor left over from the last stage would undo this one's phase, and no other would come to restore it.
    const keepsPhase = !stage.anchors && stage.actions?.some((action) => action.do === "phase");
    if (level.practice || keepsPhase) world.anchor = undefined;
    if (level.terrain.barriers || level.breakables) this.updateTerrain();
    if (stage.checkpoint) healAtCheckpoint(run);
    for (const action of stage.actions ?? []) this.carryOut(action);
    this.breakables.place(index);
    const { until } = stage;
    setGoal(run, stage.goal, totalOf(until), 0, this.placeToGo(stage));
    this.countBroken();
    if (until.type === "gate") this.gate?.set("open");
  }

  /** On plain ground the gate is pointer enough. */
  private placeToGo({ until }: LevelStage): Position | undefined {
    const { layout } = this;
    if (until.type === "reach") return layout.placeOf(until);
    const { gateX, gateZ: z, entrance, terrain } = layout;
    return until.type === "gate" && terrain.features && gateX !== undefined
      ? { x: gateX, y: entrance.y, z }
      : undefined;
  }

  private carryOut(action: LevelAction): void {
    const { run, spawner } = this;
    if (action.do === "spawn") spawner.place(action);
    else if (action.do === "spawnAhead") spawner.placeAhead(action);
    else if (action.do === "ambush") spawner.ambush(action);
    else if (action.do === "reinforce") spawner.reinforce(action);
    else if (action.do === "wake") spawner.wakeSleepers();
    else if (action.do === "tempo") announceTempo(run, action.bpm);
    else if (action.phase !== run.world.phase) flipPhase(run, partyCentre(run.world));
  }
}
