import { beatToTick, BEATS_PER_BAR, tickToMs } from "../../../shared/time/ticks.ts";
import { priceOf, refusalOf } from "../../../shared/growth/choices.ts";
import {
  ABILITIES,
  type AbilityId,
  type Build,
  type Choice,
  type ChoiceRefusal,
  type Offer,
} from "../../../shared/protocol/growth.ts";
import { Random } from "../../../shared/random.ts";
import { Kit } from "../abilities/kit.ts";
import type { Hero, Run } from "../world.ts";
import { cheapestPurchase, MOST_PURCHASES } from "./outfit.ts";
import { Takings } from "./takings.ts";

/** Gold, and the steps in which it is spent. Each hero has its own gold and offers. */
export class UpgradeStep {
  readonly #run: Run;
  /** By each hero who has been there from the start. */
  private readonly earned = new Takings();
  private steps = 0;
  private allowsReallocation = false;
  /** The heroes whose being ready has started the countdown, and when it ends for the first of them. */
  private impatient: number[] = [];
  private countdownTick = 0;

  constructor(run: Run) {
    this.#run = run;
  }

  /** A latecomer gets all the gold that the rest have had. With no step open or to come, it is spent at once. */
  enrol(hero: Hero, isStepToCome: boolean): void {
    const { upgradeStep: rest, tick } = this.#run.world;
    hero.kit = new Kit(this.#run, hero);
    hero.gold = this.earned.coins;
    if (rest) this.serve(hero, hero.kit);
    else if (!isStepToCome && tick > 0) this.outfit(hero, hero.kit);
  }

  pay(gold: number): void {
    const coins = this.earned.add(gold);
    for (const hero of this.#run.world.heroes) hero.gold += coins;
  }

  open(allowsReallocation: boolean): void {
    const { world } = this.#run;
    this.steps++;
    this.allowsReallocation = allowsReallocation;
    this.impatient = [];
    this.setDeadline(world.tick);
    for (const hero of world.heroes) if (hero.kit) this.serve(hero, hero.kit);
  }

  /** A player who has left hurries nobody. */
  forgetLeavers(): void {
    const { upgradeStep: rest, heroes } = this.#run.world;
    const present = this.impatient.filter((id) => heroes.some((hero) => hero.id === id));
    if (!rest || present.length === this.impatient.length) return;
    this.impatient = present;
    this.setDeadline(rest.startTick);
  }

  get isOver(): boolean {
    const { upgradeStep: rest, tick, heroes } = this.#run.world;
    return !rest || tick >= rest.deadlineTick || heroes.every((hero) => hero.build?.ready);
  }

  close(): void {
    this.#run.world.upgradeStep = undefined;
  }

  choose(hero: Hero, choice: Choice): ChoiceRefusal | undefined {
    const { world, rules } = this.#run;
    const { kit } = hero;
    if (!world.upgradeStep || !kit) return "notNow";
    const refusal = refusalOf(choice, kit.build, hero.gold, rules);
    if (!refusal) this.make(hero, kit, choice);
    if (!refusal && choice.type === "ready")
      this.countDown(hero, choice.ready && !choice.patient, world.upgradeStep.startTick);
    return refusal;
  }

  private serve(hero: Hero, kit: Kit): void {
    const { abilities } = this.#run.rules;
    for (const ability of ABILITIES) {
      const isDue = abilities[ability].forced > 0 && abilities[ability].forced <= this.steps;
      if (isDue && !kit.build.abilities.includes(ability)) this.make(hero, kit, { type: "buy", ability });
    }
    const offers = this.draw(hero, kit.build, 0);
    kit.rebuild({ offers, rerolls: 0, ready: false, mayReallocate: this.allowsReallocation });
  }

  /** It raises no events: the hero arrives with its build. */
  private outfit(hero: Hero, kit: Kit): void {
    const { rules } = this.#run;
    for (let count = 0; count < MOST_PURCHASES; count++) {
      const choice = cheapestPurchase(kit.build, this.draw(hero, kit.build, 0), hero.gold, rules);
      if (!choice) return;
      this.purchase(hero, kit, choice);
    }
  }

  private purchase(hero: Hero, kit: Kit, choice: Choice): void {
    hero.gold -= priceOf(choice, kit.build, this.#run.rules);
    kit.rebuild(this.changesOf(hero, kit.build, choice));
  }

  private make(hero: Hero, kit: Kit, choice: Choice): void {
    const run = this.#run;
    const t = tickToMs(run.world.tick);
    this.purchase(hero, kit, choice);
    if (choice.type === "buy") run.emit({ type: "pick", t, id: hero.id, ability: choice.ability });
    if (choice.type === "upgrade") run.emit({ type: "upgrade", t, id: hero.id, attribute: choice.attribute });
  }

  private changesOf(hero: Hero, build: Build, choice: Choice): Partial<Build> {
    switch (choice.type) {
      case "upgrade":
        return { levels: { ...build.levels, [choice.attribute]: choice.level + 1 } };
      case "buy": {
        const offers = build.offers.filter(({ ability }) => ability !== choice.ability);
        return { abilities: [...build.abilities, choice.ability], offers };
      }
      case "reroll":
        return { rerolls: build.rerolls + 1, offers: this.draw(hero, build, build.rerolls + 1) };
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

  /**
   * Every ability draws a lot, whether or not it can be offered, from a stream of this hero, step and reroll. So banning
   * or forcing one leaves the others' offers as they were, and a paired experiment measures that one alone.
   */
  private draw(hero: Hero, build: Build, rerolls: number): Offer[] {
    const { rules, seed } = this.#run;
    const random = new Random(seed, `offers ${hero.id} ${this.steps} ${rerolls}`);
    const kept = build.offers.filter(({ locked }) => locked);
    const wasShown = (id: AbilityId): number =>
      Number(rerolls > 0 && build.offers.some(({ ability }) => ability === id));
    const isOpen = (id: AbilityId): boolean =>
      rules.abilities[id].weight > 0 && !build.abilities.includes(id) && !kept.some(({ ability }) => ability === id);
    const fresh = ABILITIES.map((ability) => ({ ability, lot: random.next() / rules.abilities[ability].weight }))
      .filter(({ ability }) => isOpen(ability))
      .sort((a, b) => wasShown(a.ability) - wasShown(b.ability) || a.lot - b.lot)
      .map(({ ability }) => ({ ability, locked: false }));
    return [...kept, ...fresh].slice(0, rules.growth.offers);
  }

  private countDown(hero: Hero, isImpatient: boolean, startTick: number): void {
    const { world, rules } = this.#run;
    if (this.impatient.length === 0) this.countdownTick = world.tick + beatToTick(rules.growth.readyBeats);
    this.impatient = [...this.impatient.filter((id) => id !== hero.id), ...(isImpatient ? [hero.id] : [])];
    this.setDeadline(startTick);
  }

  private setDeadline(startTick: number): void {
    const { world, rules } = this.#run;
    const limitTick = startTick + beatToTick(rules.growth.longestStepBars * BEATS_PER_BAR);
    const dueTick = this.impatient.length > 0 ? Math.min(limitTick, this.countdownTick) : limitTick;
    // Play resumes on a bar line, so the deadline that players are shown is one.
    const barTicks = beatToTick(BEATS_PER_BAR);
    world.upgradeStep = { startTick, deadlineTick: Math.ceil(dueTick / barTicks) * barTicks };
  }
}
