import { BEATS_PER_BAR, beatToTick, COUNT_IN_BEATS, tickToMs } from "../../../../shared/time/ticks.ts";
import { isDown } from "../../../../shared/hero/status.ts";
import { isKill, type GameEvent } from "../../../../shared/protocol/events.ts";
import type { Choice, ChoiceRefusal } from "../../../../shared/protocol/growth.ts";
import { MAX_HEROES } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import { headingAt } from "../../../../shared/space/angles.ts";
import { UpgradeStep } from "../../growth/upgrade-step.ts";
import { partyFactor } from "../../hero/party.ts";
import { announcePeriodicAnchor } from "../../phase/phase.ts";
import type { Hero, Run } from "../../world.ts";
import { setGoal, type Director } from "../director.ts";
import { Waves } from "./waves.ts";

/** Heroes enter this far from the middle of the arena, in px. */
const PARTY_SPREAD = 50;

function roundBeats(number: number, { survival }: Rules): number {
  const progress = (number - 1) / Math.max(1, survival.rounds - 1);
  return (
    Math.round(survival.firstRoundBars + (survival.lastRoundBars - survival.firstRoundBars) * progress) * BEATS_PER_BAR
  );
}

/** Survival: timed rounds against a growing horde, with an upgrade step after each but the last. */
export class SurvivalDirector implements Director {
  isWon = false;
  readonly #run: Run;
  private readonly step: UpgradeStep;
  private waves: Waves | undefined;

  constructor(run: Run) {
    const { width, depth } = run.rules.survival;
    this.#run = run;
    this.step = new UpgradeStep(run);
    run.world.terrain = { left: 0, right: width, top: 0, bottom: depth, cover: [] };
  }

  heroEntrance(): Point {
    const { world, rules } = this.#run;
    const { x, y } = headingAt(world.heroes.length / MAX_HEROES);
    return { x: rules.survival.width / 2 - x * PARTY_SPREAD, y: rules.survival.depth / 2 - y * PARTY_SPREAD };
  }

  begin(): void {
    this.startRound(1, COUNT_IN_BEATS);
  }

  observe(event: GameEvent): void {
    const run = this.#run;
    if (isKill(event)) {
      this.step.pay(run.rules.survival.killGold / partyFactor(run, run.rules.coop.numbersPerHero));
    } else if (event.type === "spawn" && event.kind === "hero") {
      const isStepToCome = run.world.round?.number !== run.rules.survival.rounds;
      for (const hero of run.world.heroes) if (hero.id === event.id) this.step.enrol(hero, isStepToCome);
    }
  }

  choose(hero: Hero, choice: Choice): ChoiceRefusal | undefined {
    return this.step.choose(hero, choice);
  }

  onBeat(beat: number): void {
    const { world } = this.#run;
    const { round } = world;
    if (!round || world.heroes.length === 0) return;
    if (world.upgradeStep) {
      this.step.forgetLeavers();
      // Rounds start on a bar line, so that they start with the music.
      if (beat % BEATS_PER_BAR !== 0 || !this.step.isOver) return;
      this.step.close();
      this.startRound(round.number + 1, beat);
    } else if (world.tick >= round.endTick) {
      this.endRound(round.number);
      return;
    }
    announcePeriodicAnchor(this.#run, beat);
    this.waves?.onBeat(beat);
  }

  onTick(): void {
    // Everything here happens on the beat.
  }

  private startRound(number: number, beat: number): void {
    const run = this.#run;
    const { world, rules } = run;
    world.round = { number, startTick: beatToTick(beat), endTick: beatToTick(beat + roundBeats(number, rules)) };
    this.waves = new Waves(run, world.round);
    for (const hero of world.heroes) hero.hp = hero.maxHp;
    setGoal(run, "survive", rules.survival.rounds, number - 1);
    run.emit({ type: "round", t: tickToMs(world.tick), round: number });
  }

  /** The horde that is left fades away, and pays nothing. */
  private endRound(number: number): void {
    const run = this.#run;
    const { world } = run;
    const { survival } = run.rules;
    for (const enemy of world.enemies) enemy.hp = 0;
    Object.assign(world, { enemies: [], hitboxes: [], volleys: [], warnings: [], pickups: [], anchor: undefined });
    if (number >= survival.rounds) {
      world.goal = { ...world.goal, done: number };
      this.isWon = true;
      return;
    }
    for (const hero of world.heroes) {
      if (isDown(hero)) run.emit({ type: "revive", t: tickToMs(world.tick), id: hero.id });
      hero.hp = hero.maxHp;
      hero.reviveTicks = 0;
      hero.kit?.endRound();
    }
    this.step.pay(survival.roundGold + survival.roundGoldRise * (number - 1));
    this.step.open(number % survival.reallocateEvery === 0);
    setGoal(run, "upgrade", survival.rounds, number);
  }
}
