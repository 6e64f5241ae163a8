import { clearAttacks } from "../../../server/sim/combat/enemy-attacks.ts";
import { newGrowthState, UpgradeStep, type GrowthState } from "../../../server/sim/growth/upgrade-step.ts";
import { restoreHp } from "../../../server/sim/heroes/revives.ts";
import { dropFind } from "../../../server/sim/heroes/weapon-finds.ts";
import type { Director, Run } from "../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../server/sim/state/world.ts";
import { setGoal } from "../../../server/sim/world/goal.ts";
import { announcePeriodicAnchor } from "../../../server/sim/world/time-anchor-event.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import { chapterOf, PASSAGE_TICKS, type StopView } from "../../../shared/protocol/expedition.ts";
import type { Choice, ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import type { Point, Position } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { blockedBy } from "../../../shared/space/relief.ts";
import { clearOfCover } from "../../../shared/space/terrain.ts";
import { LONG_AGO, tickToMs, TIME_LIMIT_TICKS } from "../../../shared/time/ticks.ts";
import { tendAltars, type AltarWait } from "./behavior/altars.ts";
import { countVotes, newDoorVote, type DoorVote } from "./behavior/door-vote.ts";
import { Encounter, newEncounterState, type EncounterState } from "./behavior/encounter.ts";
import { enterRoom, entrancePlace } from "./behavior/enter-room.ts";
import { addGeysers } from "./behavior/hazards.ts";
import { setRoomState, updateVisit } from "./behavior/visit.ts";
import { chapterRules, drawRoute, fightsBetween, layoutOf, spanOf, type RouteSpan } from "./route.ts";

/** What the director remembers of the room that the party is in. */
interface RoomMemory {
  /** An index into the route's stops. */
  readonly stop: number;
  readonly encounter: EncounterState;
  readonly vote: DoorVote;
  altarWaits: AltarWait[];
  kills: number;
  /** Somebody has been hit, which starts the fight even if the party is still in its shelter. */
  isProvoked: boolean;
}

interface ExpeditionState {
  isWon: boolean;
  readonly growth: GrowthState;
  room: RoomMemory;
}

const newRoomMemory = (stop: number): RoomMemory => ({
  stop,
  encounter: newEncounterState(),
  vote: newDoorVote(),
  altarWaits: [],
  kills: 0,
  isProvoked: false,
});

/** The goal `clear` counts a room's enemies, a boss's id its stages behind the party, and `upgrade` the fights. */
class ExpeditionDirector implements Director {
  readonly state: ExpeditionState;
  readonly timeLimitTicks: number;
  private readonly stops: readonly StopView[];
  private readonly step: UpgradeStep;
  private readonly span: RouteSpan;

  constructor(
    private readonly run: Run,
    saved: ExpeditionState | undefined,
  ) {
    const { startGold } = run.rules.expedition;
    const span = (this.span = spanOf(run.rules));
    this.stops = drawRoute(run.seed).filter(({ step }) => step >= span.first && step <= span.last);
    const first = this.stops.findIndex(({ step }) => step >= span.start);
    this.state = saved ?? { isWon: false, growth: newGrowthState(startGold), room: newRoomMemory(first) };
    this.timeLimitTicks = TIME_LIMIT_TICKS * new Set(this.stops.map((stop) => stop.chapter)).size;
    this.step = new UpgradeStep(run, this.state.growth);
  }

  get isWon(): boolean {
    return this.state.isWon;
  }

  heroEntrance(): Position {
    return entrancePlace(layoutOf(this.stop.template), this.run.world.heroes.length);
  }

  begin(): void {
    this.enter(this.state.room.stop);
  }

  /** An upgrade step follows each fight but the last. */
  onHeroAdded(hero: Hero): void {
    const state = this.run.world.visit?.state;
    const isRoomOver = state === "open" || state === "leaving";
    const { rules } = this.run;
    const isStepToCome = fightsBetween(this.stop.step + Number(isRoomOver), this.span.last) > 0;
    this.step.addHero(hero, isStepToCome, chapterRules(rules.expedition.chapter, rules).dealtGold);
  }

  onKill(enemy: Enemy): void {
    const { world, content } = this.run;
    const { state } = this;
    this.encounter.dropShards(enemy);
    state.room.kills++;
    const hasBossFallen = this.stop.kind === "boss" && content.enemies.get(enemy.kind).rank === "boss";
    state.isWon ||= hasBossFallen && this.stop.step === this.span.last;
    if (hasBossFallen) world.goal = { ...world.goal, done: world.goal.total };
    else if (this.stop.kind !== "boss") world.goal = { ...world.goal, done: state.room.kills };
  }

  observe(event: GameEvent): void {
    if (event.type === "shard") this.step.pay(event.gold);
    else if (event.type === "hit") this.state.room.isProvoked = true;
    else if (event.type === "stage") this.startBossStage(event.stage);
  }

  choose(hero: Hero, choice: Choice): ChoiceRefusal | undefined {
    return this.step.choose(hero, choice);
  }

  onBeat(beat: number): void {
    const { world } = this.run;
    const { visit, room } = world;
    if (!visit || !room || world.heroes.length === 0) return;
    if (visit.state === "survey") this.survey(room.entrance);
    else if (visit.state === "fight") this.fight(beat);
    else if (visit.state === "loot") this.loot();
    else if (visit.state === "rest") this.waitForUpgrades();
    else if (world.tick < visit.doorTick) return;
    else if (visit.state === "open") this.leave();
    else this.enter(room.doors[visit.door]?.stop ?? 0);
  }

  onTick(): void {
    const { run } = this;
    const { room } = this.state;
    const { visit, heroes, goal } = run.world;
    if (visit?.state !== "open") return;
    room.altarWaits = tendAltars(run, room.altarWaits);
    countVotes(run, room.vote);
    if (goal.id === "boon" && heroes.every(({ id }) => visit.boonTakers.includes(id))) setGoal(run, "door", 1);
  }

  private get stop(): StopView {
    const stop = this.stops[this.state.room.stop];
    if (!stop) throw new Error(`The route has no stop ${this.state.room.stop}`);
    return stop;
  }

  private get encounter(): Encounter {
    return new Encounter(this.run, this.stop, this.state.room.encounter);
  }

  private enter(index: number): void {
    const { run } = this;
    this.state.room = newRoomMemory(index);
    const { stop } = this;
    if (!run.world.room || stop.chapter !== chapterOf(run.world.room)) this.beginChapter(stop.chapter);
    enterRoom(run, this.stops, stop);
    run.emit({ type: "room", t: tickToMs(run.world.tick), kind: stop.kind, template: stop.template });
    this.encounter.placeStanding();
    setGoal(run, stop.enemies.length > 0 ? "advance" : "boon", 1);
  }

  /** Every attack of a chapter's boss is shown by a lesser enemy of that chapter first. */
  private beginChapter(chapter: StopView["chapter"]): void {
    const { world, content } = this.run;
    const bosses = this.stops.findLast((stop) => stop.chapter === chapter)?.enemies ?? [];
    world.unseenMoves = bosses.flatMap((kind) => attacksOf(content.enemies.get(kind)));
  }

  private survey(entrance: Point): void {
    const { run } = this;
    const { world, rules } = run;
    const { kills, isProvoked } = this.state.room;
    const hasLeftShelter = world.heroes.some((hero) => distanceBetween(hero, entrance) > rules.expedition.shelter);
    if (!hasLeftShelter && !isProvoked) return;
    setRoomState(world, "fight");
    if (this.stop.kind !== "boss") setGoal(run, "clear", kills + this.encounter.remaining, kills);
  }

  private fight(beat: number): void {
    const { run, encounter } = this;
    const { world } = run;
    if (encounter.remaining === 0) return this.endFight();
    encounter.onBeat();
    addGeysers(run, beat);
    announcePeriodicAnchor(run, beat);
    const total = this.state.room.kills + encounter.remaining;
    if (world.goal.id === "clear" && world.goal.total !== total) world.goal = { ...world.goal, total };
  }

  private startBossStage(stage: number): void {
    const { world, content } = this.run;
    const boss = world.enemies.find(({ kind }) => content.enemies.get(kind).stages);
    if (!boss) return;
    updateVisit(world, { stage, stageTick: boss.stateEndTick });
    setGoal(this.run, boss.kind, content.enemies.get(boss.kind).stages ?? 1, stage - 1);
  }

  private endFight(): void {
    const { run } = this;
    const { world, rules } = run;
    clearAttacks(world);
    world.anchor = undefined;
    const { bossHeal, clearHeal } = rules.expedition;
    const heal = this.stop.kind === "boss" ? bossHeal : clearHeal;
    for (const hero of world.heroes) restoreHp(run, hero, hero.maxHp * heal);
    updateVisit(world, { stage: 0, stageTick: LONG_AGO });
    // A find is laid where a hero stands, because that is surely within reach.
    const [finder] = world.heroes;
    const ground = blockedBy(world.terrain, "pits");
    if (finder && (this.stop.kind === "elite" || this.stop.isBranch))
      dropFind(run, clearOfCover(finder, finder.stats.radius, ground), this.stop.template);
    setRoomState(world, "loot");
    setGoal(run, "collect", 1);
  }

  /** Multipliers can be reallocated before and after a boss, and on the branches. */
  private loot(): void {
    const { run, stop, span } = this;
    const { world } = run;
    if (world.pickups.some(({ kind }) => kind === "shard")) return;
    for (const hero of world.heroes) run.abilitiesOf(hero).endRound();
    this.step.open(stop.kind !== "minion" || stop.isBranch);
    setRoomState(world, "rest");
    setGoal(run, "upgrade", fightsBetween(span.first, span.last + 1), fightsBetween(span.first, stop.step + 1));
  }

  private waitForUpgrades(): void {
    this.step.forgetLeavers();
    if (!this.step.isOver) return;
    this.step.close();
    setRoomState(this.run.world, "open");
    setGoal(this.run, "door", 1);
  }

  private leave(): void {
    const { world, tempo } = this.run;
    setRoomState(world, "leaving");
    updateVisit(world, { doorTick: tempo.tickOf(tempo.nextBeat(world.tick + PASSAGE_TICKS)) });
  }
}

export default (run: Run, state?: ExpeditionState): Director => new ExpeditionDirector(run, state);
