import { hpLostTo, type EventOf, type GameEvent } from "../protocol/events.ts";
import {
  isHeroId,
  type EnemyMove,
  type GoalId,
  type Grade,
  type HitMove,
  type Outcome,
  type Strength,
} from "../protocol/names.ts";
import { clamp } from "../space/geometry.ts";

export const ERROR_BIN_MS = 10;
/** Bin i counts errors from `i * ERROR_BIN_MS - MOST_ERROR_MS`. The first and last bins also count larger ones. */
export const MOST_ERROR_MS = 250;
const ERROR_BINS = (2 * MOST_ERROR_MS) / ERROR_BIN_MS;

export interface HeroTally {
  readonly id: number;
  readonly grades: Record<Grade, number>;
  readonly errorBins: number[];
  /** Every amount of damage here is HP really lost, with no overkill and nothing that a shield stopped. */
  readonly damageTaken: Partial<Record<EnemyMove, number>>;
  /** Hits made, and their damage, by the target's strength at impact. */
  readonly hitsOn: Record<Strength, number>;
  readonly damageDealt: Record<Strength, number>;
  /** The same damage, by the weapon or ability that dealt it. */
  readonly damageBy: Partial<Record<HitMove, number>>;
  /** The enemies whose last HP it took. */
  kills: number;
  dodges: number;
  slams: number;
  anchorsHeld: number;
  downs: number;
  /** How long a stand-in fought for its player. Nothing that happened to the hero meanwhile is counted here. */
  standInSeconds: number;
}

/** What a run's events add up to, as plain data: the results screen and the balance lab both read it. */
export interface RunTally {
  outcome: Outcome | undefined;
  /** From beat 0 to the end. */
  seconds: number;
  /** The part of that which was spent in upgrade steps. */
  upgradeSeconds: number;
  /** The goal that the party had reached. */
  goal: GoalId | undefined;
  anchors: number;
  /** The latest round to start. 0 in a mode with none. */
  round: number;
  /** The kills of the whole party. */
  kills: number;
  readonly heroes: HeroTally[];
}

export const emptyTally = (): RunTally => ({
  outcome: undefined,
  seconds: 0,
  upgradeSeconds: 0,
  goal: undefined,
  anchors: 0,
  round: 0,
  kills: 0,
  heroes: [],
});

const emptyHero = (id: number): HeroTally => ({
  id,
  grades: { perfect: 0, good: 0, miss: 0 },
  errorBins: new Array<number>(ERROR_BINS).fill(0),
  damageTaken: {},
  hitsOn: { strong: 0, weak: 0, boss: 0 },
  damageDealt: { strong: 0, weak: 0, boss: 0 },
  damageBy: {},
  kills: 0,
  dodges: 0,
  slams: 0,
  anchorsHeld: 0,
  downs: 0,
  standInSeconds: 0,
});

export interface TallierSnapshot {
  readonly run: RunTally;
  readonly goalMs: number;
}

/** Adds up one run's events, which it must be given in order. */
export class Tallier {
  readonly run = emptyTally();
  /** An enemy's death comes straight after the hit that caused it. */
  private lastHitter = 0;
  private goalMs = 0;

  constructor(private readonly isStoodInFor: (heroId: number, isShot: boolean) => boolean = () => false) {}

  snapshot(): TallierSnapshot {
    return { run: this.run, goalMs: this.goalMs };
  }

  restore({ run, goalMs }: TallierSnapshot): void {
    Object.assign(this.run, run);
    this.goalMs = goalMs;
  }

  hero(id: number): HeroTally | undefined {
    return this.run.heroes.find((hero) => hero.id === id);
  }

  /** Takes out the figures of a hero who has left, so that the next in that seat starts afresh. */
  retire(id: number): HeroTally | undefined {
    const { heroes } = this.run;
    const index = heroes.findIndex((hero) => hero.id === id);
    return index < 0 ? undefined : heroes.splice(index, 1)[0];
  }

  add(event: GameEvent): void {
    const { run } = this;
    switch (event.type) {
      case "spawn":
        if (event.kind === "hero" && !this.hero(event.id)) run.heroes.push(emptyHero(event.id));
        break;
      case "judge":
        return this.addPress(event);
      case "hit":
        return this.addHit(event);
      case "act":
        if (event.act === "slam") this.count(event.id, "slams");
        break;
      case "dodge":
        return this.count(event.id, "dodges");
      case "hold":
        return this.count(event.id, "anchorsHeld");
      case "death":
        if (isHeroId(event.id)) return this.count(event.id, "downs");
        run.kills++;
        return this.count(this.lastHitter, "kills");
      case "round":
        run.round = event.round;
        break;
      case "anchor":
        run.anchors++;
        break;
      case "goal":
        this.endGoal(event.t);
        run.goal = event.goal;
        break;
      case "end":
        this.endGoal(event.t);
        run.outcome = event.outcome;
        run.seconds = event.t / 1000;
        break;
      default:
    }
  }

  private played(id: number, isShot = false): HeroTally | undefined {
    return this.isStoodInFor(id, isShot) ? undefined : this.hero(id);
  }

  private count(id: number, figure: "kills" | "dodges" | "slams" | "anchorsHeld" | "downs"): void {
    const hero = this.played(id);
    if (hero) hero[figure]++;
  }

  private addPress({ id, grade, errorMs }: EventOf<"judge">): void {
    const hero = this.played(id);
    if (!hero) return;
    const bin = clamp(Math.floor((errorMs + MOST_ERROR_MS) / ERROR_BIN_MS), 0, ERROR_BINS - 1);
    hero.grades[grade]++;
    hero.errorBins[bin] = (hero.errorBins[bin] ?? 0) + 1;
  }

  private addHit(hit: EventOf<"hit">): void {
    const { source, target, move, strength } = hit;
    const damage = hpLostTo(hit);
    if (isHeroId(target)) {
      const taken = this.played(target)?.damageTaken;
      if (taken) taken[move] = (taken[move] ?? 0) + damage;
      return;
    }
    const hero = this.played(source, move === "shoot");
    this.lastHitter = hero ? source : 0;
    if (!hero) return;
    hero.hitsOn[strength]++;
    hero.damageDealt[strength] += damage;
    hero.damageBy[move] = (hero.damageBy[move] ?? 0) + damage;
  }

  private endGoal(atMs: number): void {
    if (this.run.goal === "upgrade") this.run.upgradeSeconds += (atMs - this.goalMs) / 1000;
    this.goalMs = atMs;
  }
}
