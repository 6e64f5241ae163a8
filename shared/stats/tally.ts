import { BEAT_MS } from "../beat/time.ts";
import type { GameEvent } from "../protocol/events.ts";
import {
  isHeroId,
  type EnemyMove,
  type GoalId,
  type Grade,
  type HitMove,
  type Outcome,
  type Strength,
} from "../protocol/names.ts";

export const ERROR_BIN_MS = 10;
/** Bin i counts errors from `i * ERROR_BIN_MS - BEAT_MS / 2`, so the bins span one whole beat. */
const ERROR_BINS = BEAT_MS / ERROR_BIN_MS;

export interface HeroTally {
  readonly id: number;
  readonly grades: Record<Grade, number>;
  readonly errorBins: number[];
  readonly damageTaken: Partial<Record<EnemyMove, number>>;
  /** Hits made, and their damage, by the target's strength at impact. */
  readonly hitsOn: Record<Strength, number>;
  readonly damageDealt: Record<Strength, number>;
  /** The same damage, by the weapon or ability that dealt it. */
  readonly damageBy: Partial<Record<HitMove, number>>;
  dodges: number;
  slams: number;
  anchorsHeld: number;
  downs: number;
}

/** What a run's events add up to, as plain data: the results screen and the balance lab both read it. */
export interface RunTally {
  outcome: Outcome | undefined;
  /** From beat 0 to the end. */
  seconds: number;
  /** The goal that the party had reached. */
  goal: GoalId | undefined;
  anchors: number;
  /** The latest round to start. 0 in a mode with none. */
  round: number;
  /** By the whole party. */
  kills: number;
  readonly heroes: HeroTally[];
}

export const emptyTally = (): RunTally => ({
  outcome: undefined,
  seconds: 0,
  goal: undefined,
  anchors: 0,
  round: 0,
  kills: 0,
  heroes: [],
});

function heroTally(run: RunTally, id: number): HeroTally {
  const known = run.heroes.find((hero) => hero.id === id);
  if (known) return known;
  const hero: HeroTally = {
    id,
    grades: { perfect: 0, good: 0, miss: 0 },
    errorBins: new Array<number>(ERROR_BINS).fill(0),
    damageTaken: {},
    hitsOn: { strong: 0, weak: 0, boss: 0 },
    damageDealt: { strong: 0, weak: 0, boss: 0 },
    damageBy: {},
    dodges: 0,
    slams: 0,
    anchorsHeld: 0,
    downs: 0,
  };
  run.heroes.push(hero);
  return hero;
}

export function tallyEvent(run: RunTally, event: GameEvent): void {
  switch (event.type) {
    case "spawn":
      if (event.kind === "hero") heroTally(run, event.id);
      break;
    case "judge": {
      const { grades, errorBins } = heroTally(run, event.id);
      const bin = Math.min(ERROR_BINS - 1, Math.floor((event.errorMs + BEAT_MS / 2) / ERROR_BIN_MS));
      grades[event.grade]++;
      errorBins[bin] = (errorBins[bin] ?? 0) + 1;
      break;
    }
    case "hit":
      if (isHeroId(event.target)) {
        const { damageTaken } = heroTally(run, event.target);
        const move = event.move as EnemyMove;
        damageTaken[move] = (damageTaken[move] ?? 0) + event.damage;
      } else {
        const { hitsOn, damageDealt, damageBy } = heroTally(run, event.source);
        hitsOn[event.strength]++;
        damageDealt[event.strength] += event.damage;
        damageBy[event.move] = (damageBy[event.move] ?? 0) + event.damage;
      }
      break;
    case "act":
      if (event.act === "slam") heroTally(run, event.id).slams++;
      break;
    case "dodge":
      heroTally(run, event.id).dodges++;
      break;
    case "hold":
      heroTally(run, event.id).anchorsHeld++;
      break;
    case "death":
      if (isHeroId(event.id)) heroTally(run, event.id).downs++;
      else run.kills++;
      break;
    case "round":
      run.round = event.round;
      break;
    case "anchor":
      run.anchors++;
      break;
    case "goal":
      run.goal = event.goal;
      break;
    case "end":
      run.outcome = event.outcome;
      run.seconds = event.t / 1000;
      break;
    default:
  }
}
