import { msToTicks, tickAt, tickToMs } from "../../shared/time/ticks.ts";
import type { HeroHints } from "../../shared/content/hero.ts";
import { isDown } from "../../shared/hero/status.ts";
import type { Level, LevelStage } from "../../shared/levels/level.ts";
import type { AbilityId, Choice } from "../../shared/protocol/growth.ts";
import { IDLE_INPUT, type HeroInput, type InputSource } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { Random } from "../../shared/random.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { isLane } from "../../shared/space/terrain.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { buildHintsOf, heroHintsOf, type BuildHints } from "./hints.ts";
import { planField } from "./hero-moves.ts";
import { holdCourse } from "./hold-course.ts";
import { RoomTactics } from "./expedition/room-tactics.ts";
import { InputScheduler } from "./input-scheduler.ts";
import { afterPresses, silentContext } from "./own-hero.ts";
import { RouteFollower } from "./side-view/route-follower.ts";
import { RoutePlanner } from "./side-view/route-planner.ts";
import { SideViewTactics } from "./side-view/side-view-tactics.ts";
import { THINK_TICKS, type BeatRolls, type BotPerception, type Tactics } from "./perception.ts";
import { PERSONA_TRAITS, type Persona } from "./personas.ts";
import { PolicyTactics } from "./policies/policy-tactics.ts";
import { isMindless } from "./policies/policy.ts";
import { pressForStage } from "./stage-tasks.ts";
import { HordeTactics } from "./top-down/horde-tactics.ts";
import { PurchasePlanner } from "./purchase-planner.ts";
import type { BotSpec } from "./spec.ts";

export interface BotSetup {
  readonly heroId: number;
  readonly rules: Rules;
  readonly tempo: TempoMap;
  /** The level that is played, from which the bot reads what each stage asks of it. */
  readonly level: Level | undefined;
  readonly seed: number;
  readonly spec: BotSpec;
  /** Whether the party has a human player. The bot then leaves the choice of a door to that player. */
  readonly hasLeader?: () => boolean;
  /**
   * Whether the bot stands in for a player who is away. It keeps their hero alive, and takes no risk and no decision.
   */
  readonly isStandIn?: boolean;
}

/** A press that is not timed to a beat has this many times the usual timing error. */
const UNCUED_SPREAD = 2;
const STAND_IN_TRAITS: Partial<Persona> = { lapses: 0, judgement: 1 };

/**
 * A model of a player, which turns a view into input. It decides from what it sees now, and the input follows one
 * reaction time later. It plans movement every `THINK_TICKS`, and presses once a beat.
 */
export class Bot implements InputSource {
  private readonly persona: Persona;
  private readonly reactionTicks: number;
  private readonly random: Random;
  /** The beat that a `tempo-blind` bot goes on pressing to, which follows no change. */
  private readonly firstTempo: TempoMap | undefined;
  private readonly scheduler = new InputScheduler();
  private readonly planner: RoutePlanner;
  private readonly follower: RouteFollower;
  private purchasePlanner: PurchasePlanner | undefined;
  private tactics: Tactics | undefined;
  private rolls: BeatRolls;
  private nextRolls: BeatRolls;
  private decisionTick = 0;
  private thinkTick = 0;
  /** These are looked up again only when the goal or the hero's abilities change. */
  private stage: LevelStage | undefined;
  private abilities: readonly AbilityId[] | undefined;
  private buildHints: BuildHints;
  private heroHints: HeroHints | undefined;

  constructor(private readonly setup: BotSetup) {
    this.persona = {
      ...PERSONA_TRAITS[setup.spec.persona],
      ...setup.spec.traits,
      ...(setup.isStandIn && STAND_IN_TRAITS),
      // A habit needs no attention.
      ...(isMindless(setup.spec.policy) && { lapses: 0 }),
    };
    // A press is planned on a tick before its own, however quick the persona is.
    this.reactionTicks = Math.max(1, msToTicks(this.persona.reactionMs));
    this.random = new Random(setup.seed, `bot ${setup.heroId}`);
    this.planner = new RoutePlanner(setup.tempo);
    this.follower = new RouteFollower(this.planner, setup.tempo, !setup.spec.restrictions.includes("era-blind"));
    if (setup.spec.restrictions.includes("tempo-blind")) this.firstTempo = new TempoMap(setup.tempo.tempo);
    this.buildHints = buildHintsOf([], setup.rules);
    this.rolls = this.nextRolls = this.rollBeat(0);
  }

  readInput(view: WorldView, tick: number): HeroInput {
    const hero = this.findHero(view);
    if (!hero) return IDLE_INPUT;
    if (tick >= this.decisionTick) this.decideBeat(view, hero, tick);
    if (tick >= this.thinkTick) this.think(view, hero, tick);
    const input = this.scheduler.nextInput(hero, tick);
    const { features } = view.terrain;
    if (features && isLane(view.terrain) && features.platforms.length + features.pits.length > 0) {
      const errorMs = this.rolls.uncuedErrorMs / UNCUED_SPREAD;
      this.follower.steer(hero, features, this.scheduler.destination, errorMs, input);
    }
    // Against a horde a bot rides the tide, which its plans allow for.
    if (features && !view.round) holdCourse(view, hero, this.setup.tempo, input);
    // A bot keeps the weapon that it was given, so it hops rather than rest on a find.
    if (view.weaponFind?.takerId === hero.id) input.jump = true;
    return input;
  }

  /**
   * Call this on each tick of an upgrade step. The bot makes a few choices a second, and then says that it is ready.
   */
  choose(view: WorldView): Choice | undefined {
    const hero = this.findHero(view);
    this.purchasePlanner ??= new PurchasePlanner(this.setup, this.persona);
    return hero && this.purchasePlanner.choose(view, hero);
  }

  private decideBeat(view: WorldView, hero: HeroView, tick: number): void {
    const tactics = (this.tactics ??= this.tacticsFor(view));
    const isInTime = tickToMs(tick) < this.nextRolls.pressMs;
    this.rolls = this.nextRolls;
    this.nextRolls = this.rollBeat(Math.max(this.rolls.beat, this.setup.tempo.beatOf(tick)) + 1);
    this.decisionTick = tickAt(this.nextRolls.pressMs) - this.reactionTicks;
    if (!isInTime || !this.isAttentive(hero)) return;
    const perception = this.perceive(view, this.heroOnBeat(view, hero), tick);
    if (pressForStage(this.scheduler, perception)) return;
    tactics.planBeat(perception);
    if (perception.heroHints.dropsFieldOn && !this.setup.spec.policy) planField(this.scheduler, perception);
  }

  private think(view: WorldView, hero: HeroView, tick: number): void {
    const tactics = (this.tactics ??= this.tacticsFor(view));
    this.thinkTick = this.nextThinkTick(tick);
    if (this.isAttentive(hero)) tactics.planMovement(this.perceive(view, hero, tick));
  }

  private tacticsFor(view: WorldView): Tactics {
    const { policy } = this.setup.spec;
    return policy ? new PolicyTactics(this.ownTacticsFor(view), this.scheduler, policy) : this.ownTacticsFor(view);
  }

  private ownTacticsFor({ room, terrain }: WorldView): Tactics {
    const { scheduler, setup } = this;
    if (isLane(terrain)) return new SideViewTactics(scheduler, this.planner);
    return room || setup.level ? new RoomTactics(scheduler, setup) : new HordeTactics(scheduler);
  }

  private findHero({ heroes }: WorldView): HeroView | undefined {
    return heroes.find((hero) => hero.id === this.setup.heroId);
  }

  /** Enemies decide on the beat, so the bot looks then, and every `THINK_TICKS` until the next beat. */
  private nextThinkTick(tick: number): number {
    const { tempo } = this.setup;
    const beatTick = tempo.tickOf(tempo.beatOf(tick));
    return Math.min(tick - ((tick - beatTick) % THINK_TICKS) + THINK_TICKS, tempo.tickAfter(beatTick, 1));
  }

  /**
   * Where a beat is shorter than the reaction time, the bot decides each beat before it has made the last one's presses.
   * A player knows what those will spend, so the bot allows for them.
   */
  private heroOnBeat(view: WorldView, hero: HeroView): HeroView {
    const { rules, tempo } = this.setup;
    if (this.persona.reactionMs <= tempo.beatMs(this.rolls.beat - 1)) return hero;
    return afterPresses(hero, this.scheduler.pendingPresses, silentContext(view, rules, tempo));
  }

  private isAttentive(hero: HeroView): boolean {
    return !this.rolls.lapsed && !isDown(hero);
  }

  /** Every beat takes the same number of draws, so that paired runs make the same mistakes on the same beats. */
  private rollBeat(beat: number): BeatRolls {
    const { random, persona, firstTempo } = this;
    const { tempo } = this.setup;
    const beatMs = tempo.msAt(beat);
    const heardMs = firstTempo ? firstTempo.msAt(firstTempo.nearestBeat(beatMs)) : beatMs;
    const timingErrorMs = random.normal(0, persona.deviationMs);
    return {
      beat,
      beatTick: tempo.tickOf(beat),
      pressMs: heardMs + persona.biasMs + timingErrorMs,
      uncuedErrorMs: timingErrorMs * UNCUED_SPREAD,
      lapsed: random.chance(persona.lapses),
      noticesDanger: random.chance(persona.judgement),
      choosesWell: random.chance(persona.judgement),
      aimErrorX: random.normal(0, persona.aimError),
      aimErrorY: random.normal(0, persona.aimError),
      coinFlip: random.chance(0.5),
    };
  }

  private perceive(view: WorldView, hero: HeroView, tick: number): BotPerception {
    const { rules, tempo, level, spec, isStandIn = false } = this.setup;
    if (this.stage?.goal !== view.goal.id) this.stage = level?.stages.find(({ goal }) => goal === view.goal.id);
    if (this.abilities !== hero.build?.abilities) {
      this.abilities = hero.build?.abilities;
      this.buildHints = buildHintsOf(this.abilities ?? [], rules);
    }
    return {
      view,
      hero,
      tick,
      actTick: tick + this.reactionTicks,
      rules,
      tempo,
      level,
      stage: this.stage,
      isPractice: level?.practice === true,
      heroHints: (this.heroHints ??= heroHintsOf(hero)),
      buildHints: this.buildHints,
      rolls: this.rolls,
      restrictions: spec.restrictions,
      isStandIn,
    };
  }
}
