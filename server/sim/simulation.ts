import { createHash } from "node:crypto";
import { MAX_LAG_TICKS, tickToMs } from "../../shared/time/ticks.ts";
import { isDown } from "../../shared/hero/status.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { IDLE_INPUT, type HeroInput, type RunCommand } from "../../shared/protocol/input.ts";
import type { Outcome, RunMode } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { BeatClock } from "./beat-clock.ts";
import { CombatResolver } from "./combat/combat-resolver.ts";
import { dropPastAttacks } from "./combat/enemy-attacks.ts";
import { Crowd } from "./enemies/crowd.ts";
import { HeroTimeline } from "./hero/hero-timeline.ts";
import { addHero, partyCentre, removeHero, tendDownedHeroes } from "./hero/party.ts";
import { Vacancies } from "./hero/vacancies.ts";
import type { Director } from "./modes/director.ts";
import { ExpeditionDirector } from "./modes/expedition/expedition-director.ts";
import { LevelDirector } from "./modes/level1/level-director.ts";
import { SurvivalDirector } from "./modes/survival/survival-director.ts";
import { TutorialDirector } from "./modes/tutorial/tutorial-director.ts";
import { settleAnchor } from "./phase/phase.ts";
import { createWorld, type Hero, type Run } from "./world.ts";

const DIRECTORS: Record<RunMode, new (run: Run) => Director> = {
  level1: LevelDirector,
  tutorial: TutorialDirector,
  survival: SurvivalDirector,
  expedition: ExpeditionDirector,
};

/** Told of every call that can change a run, before it does. */
export interface CallLog {
  begin(setup: RunSetup): void;
  advance(): void;
  apply(heroId: number, lagTicks: number, input: HeroInput): void;
  command(command: RunCommand): void;
}

export interface RunSetup {
  readonly mode: RunMode;
  readonly rules: Rules;
  readonly seed: number;
  readonly heroIds: readonly number[];
  /** Also hears the opening events, before the constructor returns. */
  readonly onEvent?: (event: GameEvent) => void;
  readonly log?: CallLog | undefined;
}

/** One run of the game. The same setup, and the same calls in the same order, give the same hash. */
export class Simulation {
  protected readonly run: Run;
  private readonly clock: BeatClock;
  private readonly director: Director;
  private readonly timeline: HeroTimeline;
  private readonly vacancies: Vacancies;
  private readonly log: CallLog | undefined;

  constructor({ mode, rules, seed, heroIds, onEvent, log }: RunSetup, Mode = DIRECTORS[mode]) {
    this.log = log;
    log?.begin({ mode, rules, seed, heroIds });
    const world = createWorld(mode);
    const emit = (event: GameEvent): void => {
      onEvent?.(event);
      this.director.observe(event);
    };
    this.run = { world, rules, seed, emit, crowd: new Crowd(world, rules) };
    this.clock = new BeatClock(world);
    this.timeline = new HeroTimeline(this.run, new CombatResolver(this.run));
    this.vacancies = new Vacancies(this.run);
    this.director = new Mode(this.run);
    for (const id of heroIds) addHero(this.run, id, this.director.heroEntrance());
    emit({ type: "phase", t: 0, phase: world.phase, ...partyCentre(world) });
    this.director.begin();
  }

  /** The live state, not a copy. */
  get view(): WorldView {
    return this.run.world;
  }

  /** Steps the world one tick. Heroes follow through `apply`, or with idle input once they trail too far. */
  advance(): void {
    const { run, clock, director } = this;
    const { world } = run;
    if (world.outcome) return;
    this.log?.advance();
    clock.advance();
    if (clock.isOnBeatOfPlay) {
      dropPastAttacks(run);
      settleAnchor(run);
      run.crowd.beginBeat();
      director.onBeat(clock.beat);
      for (const enemy of world.enemies) {
        enemy.behavior?.decide(clock.beat);
        run.crowd.add(enemy);
      }
    }
    for (const enemy of world.enemies) {
      enemy.behavior?.move();
      enemy.trail?.record(world.tick, enemy);
    }
    tendDownedHeroes(run);
    director.onTick();
    for (const hero of world.heroes) this.idleUntil(hero, world.tick - MAX_LAG_TICKS);
    this.checkEnd();
    if (clock.isOutOfTime) this.end("timeout");
  }

  /**
   * Steps a hero for `tick`, after idling through any ticks that it skipped. Returns false, and changes nothing, for a
   * tick that the hero has had or that the world has not reached.
   */
  apply(heroId: number, tick: number, input: HeroInput): boolean {
    const { world } = this.run;
    const hero = this.findHero(heroId);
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
    const { run, director } = this;
    this.log?.command(command);
    if (command.type === "choose") {
      const hero = this.findHero(command.heroId);
      return hero && director.choose && !run.world.outcome ? director.choose(hero, command.choice) : "notNow";
    }
    if (run.world.outcome) return undefined;
    if (command.type === "skipLesson") director.skipLesson?.();
    else if (command.type === "leave") this.leave(command.heroId);
    else this.join(command.heroId);
    this.checkEnd();
    return undefined;
  }

  hash(): string {
    return createHash("sha256")
      .update(JSON.stringify([this.run.world, this.director]))
      .digest("hex")
      .slice(0, 16);
  }

  private join(id: number): void {
    if (!this.findHero(id)) this.vacancies.fill(addHero(this.run, id, this.director.heroEntrance()));
  }

  private leave(id: number): void {
    const hero = this.findHero(id);
    if (hero) this.vacancies.vacate(hero);
    removeHero(this.run, id);
  }

  private findHero(id: number): Hero | undefined {
    for (const hero of this.run.world.heroes) if (hero.id === id) return hero;
    return undefined;
  }

  private idleUntil(hero: Hero, tick: number): void {
    while (hero.tick < tick && !this.run.world.outcome) {
      this.timeline.step(hero, IDLE_INPUT);
      this.checkEnd();
    }
  }

  private checkEnd(): void {
    const { heroes } = this.run.world;
    if (this.director.isWon) this.end("won");
    else if (heroes.length > 0 && heroes.every(isDown)) this.end("lost");
  }

  private end(outcome: Outcome): void {
    const { world } = this.run;
    if (world.outcome) return;
    world.outcome = outcome;
    this.run.emit({ type: "end", t: tickToMs(world.tick), outcome });
  }
}
