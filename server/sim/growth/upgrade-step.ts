import { emptyBuild } from "../../../shared/growth/attributes.ts";
import { priceOf, refusalOf } from "../../../shared/growth/choices.ts";
import type { Build, Choice, ChoiceRefusal, Offer } from "../../../shared/protocol/growth.ts";
import { abilityRules } from "../../../shared/rules/rules.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import { findHero, type Hero } from "../state/world.ts";
import { cheapestPurchase, MOST_PURCHASES } from "./auto-buy.ts";
import { accumulate, coinsIn, type GoldAccumulator } from "./gold-accumulator.ts";
import { drawOffers } from "./offers.ts";

/** `earned` is the gold of each hero who has been there from the start. */
export interface GrowthState extends GoldAccumulator {
  /** How many steps have been opened. */
  steps: number;
  allowsReallocation: boolean;
  /** A limit on the latest step's length, in bars, besides the usual one. */
  mostBars?: number | undefined;
  /** The ids of the heroes whose being ready has started the countdown, and when it ends for the first of them. */
  impatient: number[];
  countdownTick: number;
}

export const newGrowthState = (earned = 0): GrowthState => ({
  earned,
  steps: 0,
  allowsReallocation: false,
  impatient: [],
  countdownTick: 0,
});

const buildOf = (hero: Hero): Build => hero.build ?? emptyBuild();

/** Gold, and the steps in which it is spent. Each hero has its own gold and offers. */
export class UpgradeStep {
  /** `state` is part of its director's. */
  constructor(
    private readonly run: Run,
    private readonly state: GrowthState,
  ) {}

  /**
   * A latecomer gets all the gold that the rest have had. With no step open or to come, it is spent at once.
   * `dealtGold` buys the hero a build first, and is not its own to spend.
   */
  addHero(hero: Hero, isStepToCome: boolean, dealtGold = 0): void {
    const { upgradeStep, tick } = this.run.world;
    this.run.abilitiesOf(hero).updateBuild({});
    hero.gold = dealtGold;
    if (dealtGold > 0) this.autoBuy(hero);
    hero.gold = coinsIn(this.state);
    if (upgradeStep) this.makeOffers(hero);
    else if (!isStepToCome && tick > 0) this.autoBuy(hero);
  }

  /** Pays every hero this much. */
  pay(gold: number): void {
    const coins = accumulate(this.state, gold);
    for (const hero of this.run.world.heroes) hero.gold += coins;
  }

  open(allowsReallocation: boolean, mostBars?: number): void {
    const { world } = this.run;
    Object.assign(this.state, { steps: this.state.steps + 1, allowsReallocation, mostBars, impatient: [] });
    this.setDeadline(world.tick);
    for (const hero of world.heroes) this.makeOffers(hero);
  }

  /** A player who has left no longer keeps the countdown running. */
  forgetLeavers(): void {
    const { state } = this;
    const { world } = this.run;
    const present = state.impatient.filter((id) => findHero(world, id));
    if (!world.upgradeStep || present.length === state.impatient.length) return;
    state.impatient = present;
    this.setDeadline(world.upgradeStep.startTick);
  }

  get isOver(): boolean {
    const { upgradeStep, tick, heroes } = this.run.world;
    return !upgradeStep || tick >= upgradeStep.deadlineTick || heroes.every((hero) => hero.build?.ready);
  }

  close(): void {
    this.run.world.upgradeStep = undefined;
  }

  choose(hero: Hero, choice: Choice): ChoiceRefusal | undefined {
    const { world, rules } = this.run;
    if (!world.upgradeStep) return "notNow";
    const refusal = refusalOf(choice, buildOf(hero), hero.gold, rules);
    if (refusal) return refusal;
    this.purchaseAndReport(hero, choice);
    if (choice.type === "ready") this.countDown(hero, choice.ready && !choice.patient, world.upgradeStep.startTick);
    return undefined;
  }

  private makeOffers(hero: Hero): void {
    const { run, state } = this;
    for (const ability of run.content.abilities.ids) {
      const { forced } = abilityRules(run.rules, ability);
      if (forced > 0 && forced <= state.steps && !buildOf(hero).abilities.includes(ability))
        this.purchaseAndReport(hero, { type: "buy", ability });
    }
    const offers = this.draw(hero, 0);
    run.abilitiesOf(hero).updateBuild({ offers, rerolls: 0, ready: false, mayReallocate: state.allowsReallocation });
  }

  /** This raises no events: the hero arrives with its build. */
  private autoBuy(hero: Hero): void {
    for (let count = 0; count < MOST_PURCHASES; count++) {
      const choice = cheapestPurchase(this.run, buildOf(hero), this.draw(hero, 0), hero.gold);
      if (!choice) return;
      this.purchase(hero, choice);
    }
  }

  private purchase(hero: Hero, choice: Choice): void {
    hero.gold -= priceOf(choice, buildOf(hero), this.run.rules);
    this.run.abilitiesOf(hero).updateBuild(this.changesOf(hero, choice));
  }

  private purchaseAndReport(hero: Hero, choice: Choice): void {
    const { run } = this;
    const t = tickToMs(run.world.tick);
    this.purchase(hero, choice);
    if (choice.type === "buy") run.emit({ type: "pick", t, id: hero.id, ability: choice.ability });
    if (choice.type === "upgrade") run.emit({ type: "upgrade", t, id: hero.id, attribute: choice.attribute });
  }

  private changesOf(hero: Hero, choice: Choice): Partial<Build> {
    const build = buildOf(hero);
    switch (choice.type) {
      case "upgrade":
        return { levels: { ...build.levels, [choice.attribute]: choice.level + 1 } };
      case "buy": {
        const offers = build.offers.filter(({ ability }) => ability !== choice.ability);
        return { abilities: [...build.abilities, choice.ability], offers };
      }
      case "reroll":
        return { rerolls: build.rerolls + 1, offers: this.draw(hero, build.rerolls + 1) };
      case "lock": {
        const { ability, locked } = choice;
        return { offers: build.offers.map((offer) => (offer.ability === ability ? { ability, locked } : offer)) };
      }
      case "reallocate":
        return { multipliers: choice.multipliers, mayReallocate: false };
      case "ready":
        return { ready: choice.ready };
    }
  }

  private draw(hero: Hero, rerolls: number): Offer[] {
    return drawOffers(this.run, hero.id, buildOf(hero), this.state.steps, rerolls);
  }

  private countDown(hero: Hero, isImpatient: boolean, startTick: number): void {
    const { state } = this;
    const { world, rules, tempo } = this.run;
    if (state.impatient.length === 0) state.countdownTick = tempo.tickAfter(world.tick, rules.growth.readyBeats);
    state.impatient = [...state.impatient.filter((id) => id !== hero.id), ...(isImpatient ? [hero.id] : [])];
    this.setDeadline(startTick);
  }

  private setDeadline(startTick: number): void {
    const { world, rules, tempo } = this.run;
    const { impatient, countdownTick } = this.state;
    const bars = Math.min(rules.growth.longestStepBars, this.state.mostBars ?? Infinity);
    const limitTick = tempo.tickAfter(startTick, bars * RULE_BAR_BEATS);
    const dueTick = impatient.length > 0 ? Math.min(limitTick, countdownTick) : limitTick;
    // Play resumes on a bar line, so the deadline that players are shown is one.
    world.upgradeStep = { startTick, deadlineTick: tempo.tickOf(tempo.nextBarBeat(tempo.nextBeat(dueTick))) };
  }
}
