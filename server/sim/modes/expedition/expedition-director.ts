import { beatToTick, tickToMs } from "../../../../shared/time/ticks.ts";
import { isDown } from "../../../../shared/hero/status.ts";
import { isKill, type GameEvent } from "../../../../shared/protocol/events.ts";
import { PASSAGE_BEATS, type StopView } from "../../../../shared/protocol/expedition.ts";
import type { Choice, ChoiceRefusal } from "../../../../shared/protocol/growth.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { clearAttacks } from "../../combat/clear-attacks.ts";
import { Rehearsal } from "../../enemies/performers/rehearsal.ts";
import { UpgradeStep } from "../../growth/upgrade-step.ts";
import { announcePeriodicAnchor } from "../../phase/phase.ts";
import type { Hero, Run } from "../../world.ts";
import { setGoal, type Director } from "../director.ts";
import { Altars } from "./altars.ts";
import { DoorVote } from "./door-vote.ts";
import { Encounter } from "./encounter.ts";
import { enterRoom, entrancePlace } from "./enter-room.ts";
import { stokeHazards } from "./hazards.ts";
import { drawRoute, fightsBefore, layoutOf, STEPS } from "./route.ts";
import { setRoomState, updateVisit } from "./visit.ts";

/** Expedition: a route of designed rooms, with growth after each fight and the Warden at its end. */
export class ExpeditionDirector implements Director {
  isWon = false;
  readonly #run: Run;
  readonly #stops: readonly StopView[];
  private readonly step: UpgradeStep;
  private readonly rehearsal = new Rehearsal();
  private stop: StopView;
  private encounter: Encounter | undefined;
  private vote = new DoorVote();
  private altars = new Altars();
  private kills = 0;
  private isProvoked = false;

  constructor(run: Run) {
    const { firstStep, startGold } = run.rules.expedition;
    this.#run = run;
    this.#stops = drawRoute(run.seed);
    this.stop = this.#stops.reduce((first, stop) => (first.step >= firstStep ? first : stop));
    this.step = new UpgradeStep(run);
    this.step.pay(startGold);
  }

  heroEntrance(): Point {
    return entrancePlace(layoutOf(this.stop.template), this.#run.world.heroes.length);
  }

  begin(): void {
    this.enter(this.stop);
  }

  observe(event: GameEvent): void {
    const { world } = this.#run;
    if (event.type === "shard") {
      this.step.pay(event.gold);
    } else if (event.type === "hit") {
      this.isProvoked = true;
    } else if (isKill(event)) {
      this.encounter?.dropShards(event.id);
      this.kills++;
      this.isWon = this.stop.kind === "boss";
      world.goal = this.isWon ? { ...world.goal, done: world.goal.total } : { ...world.goal, done: this.kills };
    } else if (event.type === "spawn" && event.kind === "hero") {
      for (const hero of world.heroes) if (hero.id === event.id) this.step.enrol(hero, this.isStepToCome);
    }
  }

  choose(hero: Hero, choice: Choice): ChoiceRefusal | undefined {
    return this.step.choose(hero, choice);
  }

  onBeat(beat: number): void {
    const { world } = this.#run;
    const { visit, room } = world;
    if (!visit || !room || world.heroes.length === 0) return;
    if (visit.state === "survey") this.survey(room.entrance);
    else if (visit.state === "fight") this.fight(beat);
    else if (visit.state === "loot") this.loot();
    else if (visit.state === "rest") this.rest();
    else if (world.tick < visit.doorTick) return;
    else if (visit.state === "open") this.leave();
    else this.enter(this.#stops[room.doors[visit.door]?.stop ?? 0] ?? this.stop);
  }

  onTick(): void {
    const run = this.#run;
    const { visit, heroes, goal } = run.world;
    if (visit?.state !== "open") return;
    this.altars.tend(run);
    this.vote.count(run);
    if (goal.id === "boon" && heroes.every(({ id }) => visit.boonTakers.includes(id))) setGoal(run, "door", 1);
  }

  /** A step follows each fight but the Warden's. */
  private get isStepToCome(): boolean {
    const state = this.#run.world.visit?.state;
    const isRoomOver = state === "open" || state === "leaving";
    return fightsBefore(this.stop.step + Number(isRoomOver)) < fightsBefore(STEPS.length);
  }

  private enter(stop: StopView): void {
    const run = this.#run;
    const layout = enterRoom(run, this.#stops, stop);
    run.emit({ type: "room", t: tickToMs(run.world.tick), kind: stop.kind, template: stop.template });
    this.stop = stop;
    this.vote = new DoorVote();
    this.altars = new Altars();
    this.kills = 0;
    this.isProvoked = false;
    this.encounter = new Encounter(run, layout, stop, this.rehearsal);
    setGoal(run, stop.enemies.length > 0 ? "advance" : "boon", 1);
  }

  private survey(entrance: Point): void {
    const run = this.#run;
    const { world, rules } = run;
    const hasLeftShelter = world.heroes.some((hero) => distanceBetween(hero, entrance) > rules.expedition.shelter);
    if (!hasLeftShelter && !this.isProvoked) return;
    setRoomState(world, "fight");
    if (this.stop.kind !== "boss") setGoal(run, "clear", this.kills + (this.encounter?.remaining ?? 0), this.kills);
  }

  private fight(beat: number): void {
    const run = this.#run;
    const { world } = run;
    const { encounter } = this;
    if (!encounter || encounter.isCleared) return this.clear();
    encounter.onBeat();
    stokeHazards(run, beat);
    announcePeriodicAnchor(run, beat);
    const total = this.kills + encounter.remaining;
    if (world.goal.id === "clear" && world.goal.total !== total) world.goal = { ...world.goal, total };
  }

  private clear(): void {
    const run = this.#run;
    const { world, rules } = run;
    clearAttacks(world);
    world.anchor = undefined;
    for (const hero of world.heroes) {
      if (isDown(hero)) run.emit({ type: "revive", t: tickToMs(world.tick), id: hero.id });
      hero.hp = Math.min(hero.maxHp, hero.hp + hero.maxHp * rules.expedition.clearHeal);
      hero.reviveTicks = 0;
    }
    setRoomState(world, "loot");
    setGoal(run, "collect", 1);
  }

  /** Multipliers can be reallocated before the Warden, and on the branches. */
  private loot(): void {
    const run = this.#run;
    const { world } = run;
    if (world.pickups.some(({ kind }) => kind === "shard")) return;
    for (const hero of world.heroes) hero.kit?.endRound();
    this.step.open(this.stop.kind === "elite" || this.stop.isBranch);
    setRoomState(world, "rest");
    setGoal(run, "upgrade", fightsBefore(STEPS.length) + 1, fightsBefore(this.stop.step + 1));
  }

  private rest(): void {
    this.step.forgetLeavers();
    if (!this.step.isOver) return;
    this.step.close();
    setRoomState(this.#run.world, "open");
    setGoal(this.#run, "door", 1);
  }

  private leave(): void {
    const { world } = this.#run;
    setRoomState(world, "leaving");
    updateVisit(world, { doorTick: world.tick + beatToTick(PASSAGE_BEATS) });
  }
}
