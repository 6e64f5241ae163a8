import { ABILITIES } from "../../content/catalog.ts";
import { byAttribute, type Attributes } from "../../shared/growth/attributes.ts";
import { hasNoEffect, priceOf, refusalOf } from "../../shared/growth/choices.ts";
import type { HeroStats } from "../../shared/hero/stats.ts";
import {
  ATTRIBUTES,
  DIMENSION_OF,
  isLinkGroup,
  type AbilityId,
  type Attribute,
  type Build,
  type Choice,
  type Dimension,
} from "../../shared/protocol/growth.ts";
import type { Restriction } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { Random } from "../../shared/random.ts";
import { ReadOnlyRule } from "../../shared/rules/spec.ts";
import type { BotSetup } from "./bot.ts";
import type { Persona } from "./personas.ts";

const ONLY: Partial<Record<Restriction, Dimension>> = {
  "attack-only": "attack",
  "survival-only": "survival",
  "speed-only": "speed",
};

/** The time between two choices, which is long enough for a spectator to follow them. */
export const CHOICE_TICKS = 15;
/** The weights by which a bot shares out its upgrades, before its own preferences scale them. */
const MIX: Attributes = { damage: 1.2, fireRate: 1.2, maxHp: 1, regeneration: 0.8, speed: 0.7 };
/** How many upgrades a bot buys for each ability. */
const UPGRADES_PER_ABILITY = 3;
/** A bot buys no ability whose `worthOf` is this or less. */
const LEAST_WORTH = 0.6;
/** A bot rerolls only while it holds this many times the price. */
const GOLD_PER_REROLL = 8;

/** In an endless run, a bot always counts on at least so many more upgrade steps. */
const ENDLESS_STEPS_LEFT = 3;

/** Spends a bot's gold. Each seed has its own preferences, so that many runs try many builds. */
export class PurchasePlanner {
  private readonly only: Dimension | undefined;
  private readonly mix: Attributes;
  /** In the order of `ABILITIES`. */
  private readonly preferences: readonly number[];
  private nextTick = 0;

  constructor(
    private readonly setup: BotSetup,
    { judgement }: Persona,
  ) {
    const random = new Random(setup.seed, `taste ${setup.heroId}`);
    const spread = 0.25 + (1 - judgement);
    this.only = setup.spec.restrictions.map((name) => ONLY[name]).find(Boolean);
    this.mix = byAttribute((name) => MIX[name] * random.between(1 - spread, 1 + spread));
    this.preferences = ABILITIES.ids.map(() => random.between(1 - spread, 1 + spread));
  }

  choose(view: WorldView, { build, gold, stats }: HeroView): Choice | undefined {
    if (!view.upgradeStep || !build || build.ready || view.tick < this.nextTick) return undefined;
    this.nextTick = view.tick + CHOICE_TICKS;
    const isEndless = view.round && this.setup.rules.survival.endless;
    const stepsLeft = Math.max(view.goal.total - view.goal.done, isEndless ? ENDLESS_STEPS_LEFT : 0);
    const candidates = [this.reallocation(build), ...this.purchases(build, gold, stats, stepsLeft)];
    const choice = candidates.find((candidate) => candidate && !refusalOf(candidate, build, gold, this.setup.rules));
    return choice ?? { type: "ready", ready: true, patient: true };
  }

  /** The choices that the bot would like to make, best first. */
  private purchases(build: Build, gold: number, stats: HeroStats, stepsLeft: number): Choice[] {
    const { rules } = this.setup;
    const upgrades = ATTRIBUTES.filter((name) => this.buysAttribute(name))
      .sort((a, b) => (build.levels[a] + 1) / this.mix[a] - (build.levels[b] + 1) / this.mix[b])
      .map((attribute): Choice => ({ type: "upgrade", attribute, level: build.levels[attribute] }))
      .filter((upgrade) => !hasNoEffect(upgrade, build, rules, stats));
    if (this.setup.spec.policy?.buys === "upgrades") return upgrades;
    const offers = build.offers.map(({ ability, locked }) => ({
      ability,
      locked,
      worth: this.worthOf(ability, build, stepsLeft),
    }));
    const stale = offers.find(({ locked, worth }) => locked && worth <= LEAST_WORTH);
    if (stale) return [{ type: "lock", ability: stale.ability, locked: false }];
    const wanted = offers.filter(({ worth }) => worth > LEAST_WORTH).sort((a, b) => b.worth - a.worth);
    const abilities = wanted.map(({ ability }): Choice => ({ type: "buy", ability }));
    const levels = ATTRIBUTES.reduce((sum, name) => sum + build.levels[name], 0);
    const isAbilityDue = upgrades.length === 0 || levels >= UPGRADES_PER_ABILITY * (build.abilities.length + 1) - 1;
    if (!isAbilityDue) return [...upgrades, ...abilities];
    const reroll: Choice = { type: "reroll", rerolls: build.rerolls };
    const [best] = wanted;
    if (!best && gold > GOLD_PER_REROLL * priceOf(reroll, build, rules)) return [reroll];
    if (!best || stepsLeft <= 1) return [...abilities, ...upgrades];
    // The bot locks an ability that it cannot pay for yet, and saves up.
    return best.locked ? abilities : [...abilities, { type: "lock", ability: best.ability, locked: true }];
  }

  private buysAttribute(attribute: Attribute): boolean {
    const stack = this.setup.spec.policy?.stack;
    return stack ? attribute === stack : !this.only || DIMENSION_OF[attribute] === this.only;
  }

  /** Scores an ability: about 1 for a fair buy, and 0 for one that the bot's restriction forbids. */
  private worthOf(id: AbilityId, build: Build, stepsLeft: number): number {
    const { spec } = this.setup;
    const { group, dimension = "attack", rules } = ABILITIES.get(id);
    const preference = this.preferences[ABILITIES.ids.indexOf(id)] ?? 0;
    if (isLinkGroup(group)) {
      if (this.only || spec.restrictions.includes("no-links")) return 0;
      const from = rules.from instanceof ReadOnlyRule ? rules.from.value : undefined;
      const feeds = ATTRIBUTES.filter((name) => name === from || DIMENSION_OF[name] === from);
      const mean = (names: readonly Attribute[]): number =>
        names.reduce((sum, name) => sum + build.levels[name] + 2, 0) / names.length;
      return (preference * mean(feeds)) / mean(ATTRIBUTES);
    }
    if (group === "economy") return (preference * stepsLeft) / 9;
    return !this.only || this.only === (group === "rhythm" ? dimension : group) ? preference : 0;
  }

  /**
   * A bot that is restricted to one dimension or attribute moves all the multipliers that it can there. A mixed build
   * gains too little to pay for a reallocation.
   */
  private reallocation(build: Build): Choice | undefined {
    if (!(this.only ?? this.setup.spec.policy?.stack) || !build.mayReallocate) return undefined;
    const { multiplierMax } = this.setup.rules.growth;
    let left: number = ATTRIBUTES.length;
    const multipliers = byAttribute(() => 0);
    for (const name of ATTRIBUTES.toSorted((a, b) => Number(this.buysAttribute(b)) - Number(this.buysAttribute(a)))) {
      multipliers[name] = Math.min(left, this.buysAttribute(name) ? multiplierMax : 1);
      left -= multipliers[name];
    }
    return { type: "reallocate", multipliers };
  }
}
