import type { Level } from "../../shared/levels/level.ts";
import { chapterOf } from "../../shared/protocol/expedition.ts";
import { TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import type { Build } from "../../shared/protocol/growth.ts";
import type { NamedRun } from "../../shared/protocol/lab.ts";
import { isHeroId, type EnemyMove, type Grade } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { strengthIn } from "../../shared/rules/strength.ts";
import { Tallier } from "../../shared/stats/tally.ts";
import { assignAbilities, rulesWithAssignment } from "./abilities/assignment.ts";
import { BotRun, type BotRunSetup } from "./bot-run.ts";
import { DamageRecorder, type DamageRecord } from "./damage/recorder.ts";
import { ExpeditionRecorder, type ExpeditionRecord } from "./expedition/recorder.ts";
import { faultIn } from "./modules/fault.ts";
import { SurvivalRecorder, type SurvivalRecord } from "./survival-record.ts";
import { TelegraphRecorder, type Telegraphs } from "./telegraphs.ts";
import { addBins, addTotals, sum, sumOfValues } from "./totals.ts";

export const HP_SAMPLE_SECONDS = 2;
/** Seeds are 32 bits wide, so a series that starts near the top wraps round to 0. */
export const SEEDS = 2 ** 32;

/** Everything that decides a run, but its seed. */
export interface SeriesSetup extends Omit<BotRunSetup, "seed"> {
  /** Whether each run has abilities forced and banned, as `assignAbilities` picks them. */
  readonly assignsAbilities?: boolean;
  /** An Expedition counts as won once its first room is cleared. */
  readonly isOneRoom?: boolean;
  /** Whether the record has `telegraphs`, which slow a run. */
  readonly timesTelegraphs?: boolean;
}

export type FinalBuild = Pick<Build, "levels" | "multipliers" | "abilities">;

/** What a worker sends back about one run. */
export interface RunRecord extends DamageRecord {
  readonly run: NamedRun;
  /** How far the run got, as `progressOf` counts it. */
  readonly progress: number;
  /** The HP that attacks took. It is the mean over the party's heroes, as is `damageBySource`. */
  readonly damageTaken: number;
  readonly damageBySource: Partial<Record<EnemyMove, number>>;
  readonly grades: Record<Grade, number>;
  readonly errorBins: readonly number[];
  /** The party's HP in whole percent, every `HP_SAMPLE_SECONDS` from the start and once more at the end. */
  readonly hpPercents: readonly number[];
  /** The most enemies that were strong at once. */
  readonly mostStrong: number;
  /** Each hero's build at the end, in seat order. It is empty in a mode with no growth. */
  readonly builds: readonly FinalBuild[];
  readonly survival: SurvivalRecord | undefined;
  readonly expedition: ExpeditionRecord | undefined;
  readonly telegraphs?: Telegraphs | undefined;
}

const finalBuild = ({ levels, multipliers, abilities }: Build): FinalBuild => ({ levels, multipliers, abilities });

const hpPercent = ({ heroes }: WorldView): number =>
  Math.round((100 * sum(heroes.map((hero) => hero.hp / hero.maxHp))) / heroes.length);

const countStrong = ({ enemies, phase }: WorldView): number =>
  enemies.reduce((count, enemy) => count + Number(strengthIn(enemy, phase) === "strong"), 0);

/** The stages that a level's run finished. Other modes have two for each chapter: before a boss's stages, and in them. */
function progressOf({ outcome, goal, room, visit }: WorldView, level: Level | undefined): number {
  const before = room ? 2 * (chapterOf(room) - 1) : 0;
  if (outcome === "won") return level?.stages.length ?? before + 2;
  return level?.stages.findIndex((stage) => stage.goal === goal.id) ?? before + Math.sign(visit?.stage ?? 0);
}

export function recordRun(setup: SeriesSetup, seriesSeed: number): RunRecord {
  const seed = seriesSeed % SEEDS;
  const tallier = new Tallier();
  const tally = tallier.run;
  const rules = setup.assignsAbilities ? rulesWithAssignment(setup.rules, assignAbilities(seed)) : setup.rules;
  const survival = new SurvivalRecorder(rules);
  const expedition = new ExpeditionRecorder(rules);
  const damage = new DamageRecorder();
  const botRun = new BotRun({ ...setup, rules, seed }, (event) => {
    if (event.type === "hit") {
      // Most events are hits on enemies, and a record has no use for them.
      if (!isHeroId(event.target)) return;
      expedition.onHeroHit(event);
    }
    tallier.add(event);
    survival.onEvent(event);
    damage.onEvent(event);
  });
  const { view, tempo, spec } = botRun.simulation;
  damage.begin(view, spec.level);
  const telegraphs = setup.timesTelegraphs ? new TelegraphRecorder(rules, tempo) : undefined;
  const hpPercents: number[] = [];
  let mostStrong = 0;
  let beatTick = 0;
  const fault = faultIn(() => {
    while (view.outcome === undefined && !(setup.isOneRoom && view.visit?.state === "loot")) {
      // Enemies appear, rounds start and the phase flips only on a beat.
      if (view.tick === beatTick) {
        beatTick = tempo.tickAfter(beatTick, 1);
        mostStrong = Math.max(mostStrong, countStrong(view));
        survival.observe(view);
        expedition.observe(view, tempo);
        damage.observe(view);
      }
      if (view.tick % (HP_SAMPLE_SECONDS * TICKS_PER_SECOND) === 0) hpPercents.push(hpPercent(view));
      telegraphs?.observe(view);
      botRun.step();
    }
  });
  hpPercents.push(hpPercent(view));

  const damageBySource: RunRecord["damageBySource"] = {};
  const grades = { perfect: 0, good: 0, miss: 0 };
  const errorBins: number[] = [];
  for (const hero of tally.heroes) {
    addTotals(damageBySource, hero.damageTaken, 1 / setup.party);
    addTotals(grades, hero.grades);
    addBins(errorBins, hero.errorBins);
  }
  const seconds = tickToMs(view.tick) / 1000;
  const ending = {
    goal: view.goal.id,
    ...(view.round && { round: view.round.number }),
    ...(view.room && { room: view.room.template }),
  };
  const outcome = view.outcome ?? (fault ? "lost" : "won");
  const run = { seed, outcome, ...ending, seconds, hash: botRun.simulation.hash(), ...(fault && { fault }) };
  const damageTaken = sumOfValues(damageBySource);
  return {
    run,
    progress: progressOf(view, spec.level),
    damageTaken,
    damageBySource,
    grades,
    errorBins,
    hpPercents,
    mostStrong,
    ...damage.record(view),
    builds: view.heroes.flatMap(({ build }) => (build ? [finalBuild(build)] : [])),
    survival: survival.record(view),
    expedition: expedition.record(view),
    telegraphs: telegraphs?.shortest,
  };
}

export const isWon = (record: RunRecord): boolean => record.run.outcome === "won";
