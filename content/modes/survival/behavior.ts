import { newGrowthState, UpgradeStep, type GrowthState } from "../../../server/sim/growth/upgrade-step.ts";
import { restoreHp } from "../../../server/sim/heroes/revives.ts";
import type { Director, Run } from "../../../server/sim/state/run.ts";
import type { Hero } from "../../../server/sim/state/world.ts";
import { setGoal } from "../../../server/sim/world/goal.ts";
import { partyFactor } from "../../../server/sim/world/party.ts";
import { announcePeriodicAnchor } from "../../../server/sim/world/time-anchor-event.ts";
import type { Choice, ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import { MAX_HEROES } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { terrainOfArena } from "./arenas.ts";
import { callWaves, newWavesState, type WavesState } from "./behavior/waves.ts";
import { offerFind } from "./behavior/finds.ts";
import { barsOfRound, isFinalRound, roundsBeyond } from "./rounds.ts";

/** Heroes enter this far from the middle of the arena, in px. */
const PARTY_SPREAD = 50;

interface SurvivalState {
  isWon: boolean;
  readonly growth: GrowthState;
  waves: WavesState;
}

function start({ world, rules, seed }: Run): SurvivalState {
  world.terrain = terrainOfArena(rules);
  return { isWon: false, growth: newGrowthState(), waves: newWavesState(seed, 1) };
}

/** In its goals, `done` counts the rounds behind the party and `total` the usual ones, which an endless run goes past. */
class SurvivalDirector implements Director {
  private readonly step: UpgradeStep;

  constructor(
    private readonly run: Run,
    readonly state: SurvivalState,
  ) {
    this.step = new UpgradeStep(run, state.growth);
  }

  get isWon(): boolean {
    return this.state.isWon;
  }

  heroEntrance(): Point {
    const { world } = this.run;
    const { x, y } = headingAt(world.heroes.length / MAX_HEROES);
    return { x: world.terrain.right / 2 - x * PARTY_SPREAD, y: world.terrain.bottom / 2 - y * PARTY_SPREAD };
  }

  begin(): void {
    this.startRound(1, this.run.tempo.countInBeats);
  }

  onHeroAdded(hero: Hero): void {
    const { world, rules } = this.run;
    this.step.addHero(hero, !world.round || !isFinalRound(world.round.number, rules));
  }

  onKill(): void {
    const { run } = this;
    this.step.pay(run.rules.survival.killGold / partyFactor(run, run.rules.coop.numbersPerHero));
  }

  choose(hero: Hero, choice: Choice): ChoiceRefusal | undefined {
    return this.step.choose(hero, choice);
  }

  onBeat(beat: number): void {
    const { run, step } = this;
    const { round, heroes, upgradeStep, tick } = run.world;
    if (!round || heroes.length === 0) return;
    if (upgradeStep) {
      step.forgetLeavers();
      // Rounds start on a bar line, so that they start with the music.
      if (run.tempo.barAt(beat).beat !== 0 || !step.isOver) return;
      step.close();
      this.startRound(round.number + 1, beat);
    } else if (tick >= round.endTick) {
      return this.endRound(round.number);
    }
    announcePeriodicAnchor(run, beat);
    callWaves(run, this.state.waves, beat);
  }

  private startRound(number: number, beat: number): void {
    const { run } = this;
    const { world, rules, tempo } = run;
    const endBeat = tempo.nextBarBeat(beat + barsOfRound(number, rules) * RULE_BAR_BEATS);
    world.round = { number, startTick: tempo.tickOf(beat), endTick: tempo.tickOf(endBeat), wave: undefined };
    this.state.waves = newWavesState(run.seed, number);
    for (const hero of world.heroes) hero.hp = hero.maxHp;
    setGoal(run, "survive", rules.survival.rounds, number - 1);
    offerFind(run, number);
    run.emit({ type: "round", t: tickToMs(world.tick), round: number });
  }

  /** The horde that is left fades away, and pays nothing. */
  private endRound(number: number): void {
    const { run } = this;
    const { world } = run;
    const { survival } = run.rules;
    for (const enemy of world.enemies) enemy.hp = 0;
    world.weaponFind = undefined;
    Object.assign(world, { enemies: [], hitboxes: [], volleys: [], warnings: [], pickups: [], anchor: undefined });
    if (isFinalRound(number, run.rules)) {
      world.goal = { ...world.goal, done: number };
      this.state.isWon = true;
      return;
    }
    for (const hero of world.heroes) {
      restoreHp(run, hero, hero.maxHp);
      run.abilitiesOf(hero).endRound();
    }
    this.step.pay(survival.roundGold + survival.roundGoldRise * (number - 1));
    // Shorter steps keep an endless run's recording within its limits, however long its players idle.
    const mostBars = roundsBeyond(number, run.rules) > 0 ? survival.beyond.longestStepBars : undefined;
    this.step.open(number % survival.reallocateEvery === 0, mostBars);
    setGoal(run, "upgrade", survival.rounds, number);
  }
}

export default (run: Run, state = start(run)): Director => new SurvivalDirector(run, state);
