import type { Loadout } from "../../shared/content/catalog.ts";
import { isDown } from "../../shared/hero/status.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { IDLE_INPUT, type HeroInput, type RunCommand } from "../../shared/protocol/input.ts";
import type { Outcome } from "../../shared/protocol/names.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { MAX_LAG_TICKS, tickToMs } from "../../shared/time/ticks.ts";
import { dropPastAttacks } from "./combat/enemy-attacks.ts";
import { raiseToppled } from "./combat/links.ts";
import { checkFooting, stepFalls } from "./enemies/footing.ts";
import { EnemyStepper } from "./enemies/step-enemies.ts";
import { HeroTimeline } from "./heroes/hero-timeline.ts";
import { addHero, inheritLeaverHp, removeHero } from "./heroes/membership.ts";
import { newHero } from "./heroes/new-hero.ts";
import { reviveDownedHeroes } from "./heroes/revives.ts";
import { RunSystems } from "./run-systems.ts";
import type { Content, DirectorFactory } from "./state/run.ts";
import { createWorld, findHero, type Hero, type World } from "./state/world.ts";
import { hashOfState } from "./state-hash.ts";
import { BeatClock } from "./world/beat-clock.ts";
import { partyCentre } from "./world/party.ts";
import { settleAnchor } from "./world/time-anchor-event.ts";

/** It is told of every call that can change a run, before the call does. */
export interface CallLog {
  /** This is not called for a run that is restored. */
  begin(spec: RunSpec): void;
  advance(): void;
  apply(heroId: number, lagTicks: number, input: HeroInput): void;
  command(command: RunCommand): void;
}

export interface RunObservers {
  /** It also hears a new run's opening events, before the simulation is returned. */
  readonly onEvent?: ((event: GameEvent) => void) | undefined;
  readonly log?: CallLog | undefined;
}

/** Everything about a run that changes, as JSON. */
export interface RunState {
  readonly world: World;
  readonly director: object;
}

export interface SimulationOptions extends RunObservers {
  readonly content: Content;
  readonly director: DirectorFactory;
  /** The state to go on from. Without one, the run starts. */
  readonly state?: RunState | undefined;
}

const jsonCopy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** One run of the game. server/game.ts makes one with the game's content. */
export class Simulation {
  protected readonly run: RunSystems;
  private readonly clock: BeatClock;
  private readonly stepper: EnemyStepper;
  private readonly timeline: HeroTimeline;
  private readonly log: CallLog | undefined;

  constructor(
    readonly spec: RunSpec,
    { content, director, state, onEvent, log }: SimulationOptions,
  ) {
    const saved = state && jsonCopy(state);
    const world = saved?.world ?? createWorld(spec.mode);
    const run = new RunSystems(spec, content, world, (each) => director(each, saved?.director as never), onEvent);
    this.run = run;
    this.log = log;
    this.clock = new BeatClock(world, run.tempo);
    this.stepper = new EnemyStepper(run);
    this.timeline = new HeroTimeline(run, run.combat);
    if (saved) return;
    log?.begin(spec);
    for (const id of spec.heroIds) this.join(id, spec.loadouts?.[id]);
    run.emit({ type: "phase", t: 0, phase: world.phase, ...partyCentre(world) });
    run.director.begin();
  }

  /** This is the live state, not a copy. */
  get view(): WorldView {
    return this.run.world;
  }

  get tempo(): TempoMap {
    return this.run.tempo;
  }

  /** Steps the world one tick. Heroes follow through `apply`, or with idle input once they trail too far. */
  advance(): void {
    const { run, clock } = this;
    const { world, director } = run;
    if (world.outcome) return;
    this.log?.advance();
    clock.advance();
    if (clock.isOnBeatOfPlay) this.playBeat(clock.beat);
    if (world.terrain.features) stepFalls(run, world.terrain.features);
    if (world.links) raiseToppled(run, world.links);
    this.stepper.move();
    if (world.heroes.some(isDown)) reviveDownedHeroes(run);
    director.onTick?.();
    for (const hero of world.heroes) this.idleUntil(hero, world.tick - MAX_LAG_TICKS);
    this.checkEnd();
    if (clock.isOutOfTime(run.director.timeLimitTicks)) this.end("timeout");
  }

  /**
   * Steps a hero for `tick`, after idling through any ticks that it skipped. Returns false, and changes nothing, for a
   * tick that the hero has had or that the world has not reached.
   */
  apply(heroId: number, tick: number, input: HeroInput): boolean {
    const { world } = this.run;
    const hero = findHero(world, heroId);
    if (!hero || !Number.isInteger(tick) || tick <= hero.tick || tick > world.tick) return false;
    this.log?.apply(heroId, world.tick - tick, input);
    this.idleUntil(hero, tick - 1);
    if (world.outcome) return false;
    this.timeline.step(hero, input);
    this.checkEnd();
    return true;
  }

  /** Returns why a choice was refused, if it was. A refused choice changes nothing. */
  command(command: RunCommand): ChoiceRefusal | undefined {
    const { run } = this;
    const { world, director } = run;
    this.log?.command(command);
    const hero = "heroId" in command ? findHero(world, command.heroId) : undefined;
    if (command.type === "choose")
      return hero && director.choose && !world.outcome ? director.choose(hero, command.choice) : "notNow";
    if (world.outcome) return undefined;
    if (command.type === "skipLesson") director.skipLesson?.();
    if (command.type === "leave" && hero) removeHero(run, hero);
    if (command.type === "join" && !hero) this.join(command.heroId, command.loadout);
    this.checkEnd();
    return undefined;
  }

  /** This is the live state, not a copy. */
  get state(): RunState {
    return { world: this.run.world, director: this.run.director.state };
  }

  /** A copy of the run's state. With the run's spec, it is all that `restoreRun` needs. */
  snapshot(): RunState {
    return jsonCopy(this.state);
  }

  hash(): string {
    return hashOfState(this.state);
  }

  private playBeat(beat: number): void {
    const { run } = this;
    dropPastAttacks(run);
    settleAnchor(run);
    run.grid.beginBeat();
    run.director.onBeat(beat);
    const { features } = run.world.terrain;
    if (features) checkFooting(run, features);
    this.stepper.decide(beat);
  }

  private join(id: number, loadout: Loadout = this.run.content.defaultLoadout): void {
    const { run } = this;
    const hero = newHero(run, id, loadout, run.director.heroEntrance());
    addHero(run, hero);
    run.director.onHeroAdded?.(hero);
    inheritLeaverHp(run, hero);
  }

  private idleUntil(hero: Hero, tick: number): void {
    while (hero.tick < tick && !this.run.world.outcome) {
      this.timeline.step(hero, IDLE_INPUT);
      this.checkEnd();
    }
  }

  private checkEnd(): void {
    const { world, director } = this.run;
    if (director.isWon) this.end("won");
    else if (world.heroes.length > 0 && world.heroes.every(isDown)) this.end("lost");
  }

  private end(outcome: Outcome): void {
    const { world } = this.run;
    if (world.outcome) return;
    world.outcome = outcome;
    this.run.emit({ type: "end", t: tickToMs(world.tick), outcome });
  }
}
