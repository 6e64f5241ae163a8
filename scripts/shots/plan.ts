import { CATALOG, modeOf } from "../../content/catalog.ts";
import { STEPS } from "../../content/modes/expedition/route.ts";
import { overlayOfOptions } from "../../content/mode-options.ts";
import { resolveRules } from "../../content/rules.ts";
import { BotRun, type BotRunSetup } from "../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../server/bots/spec.ts";
import { optionsAmong } from "../../server/cli/option-flags.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { Overlay } from "../../shared/rules/rules.ts";
import { momentAtSecond, momentsOfEnemy, momentsOfRoom, momentsOfStage, play, type Moment } from "./moments.ts";

/** Heroes are hardly hurt, so that the bot sees the whole level. */
const HARMLESS = { threat: { damage: 0.1 } };
/** A run that starts at a late step has no upgrades, so its enemies must be frail for it to see a boss's last stage. */
const frailAt = (step: number): Overlay => ({ threat: { hp: STEPS[step]?.kind === "boss" ? 0.1 : 0.3 } });

/** Who plays, and which moments of the run are wanted. */
export interface ShotPlan {
  readonly stages?: string[];
  readonly steps?: string[];
  readonly each: number;
  readonly at?: string[];
  readonly enemy?: string;
  readonly bot: string;
  readonly seed: number;
  readonly party: number;
  /** By seat. The last of each list also fills the seats after it. */
  readonly hero?: string[];
  readonly weapon?: string[];
}

const loadoutsOf = ({ party, hero = [], weapon = [] }: ShotPlan): Loadout[] =>
  Array.from({ length: party }, (_, seat) => ({
    hero: CATALOG.heroes.get(hero[seat] ?? hero.at(-1) ?? CATALOG.defaultLoadout.hero).id,
    weapon: CATALOG.weapons.get(weapon[seat] ?? weapon.at(-1) ?? CATALOG.defaultLoadout.weapon).id,
  }));

/** Each step of an Expedition is played by a run of its own, which starts there. */
function momentsOfSteps(setup: BotRunSetup, { steps = [], each, enemy }: ShotPlan): Moment[] {
  return steps.flatMap((step) => {
    const rules = resolveRules(setup.mode, "normal", [
      HARMLESS,
      frailAt(Number(step)),
      { expedition: { firstStep: Number(step) } },
    ]);
    const { tempo } = new BotRun({ ...setup, rules }).simulation;
    const played = play({ ...setup, rules }, undefined, 1);
    return enemy ? momentsOfEnemy(played, enemy) : momentsOfRoom(played, tempo.tickOf(tempo.countInBeats), each);
  });
}

function momentsOf(setup: BotRunSetup, { stages, each, at, enemy }: ShotPlan): Moment[] {
  const all = modeOf(setup.level ?? setup.mode).level?.stages.map(({ goal }) => goal) ?? [];
  const unknown = stages?.find((goal) => !all.includes(goal));
  if (unknown) throw new Error(`"${unknown}" is no stage. Choose from ${all.join(", ")}.`);
  const goals = all.filter((goal) => stages?.includes(goal) ?? true);
  const steps = play(setup, goals.at(-1));
  if (at) return at.map((second) => momentAtSecond(steps, Number(second)));
  const runs = goals.map((goal) => {
    if (steps.some(({ view }) => view.goal?.id === goal)) return steps;
    console.warn(`The bot did not reach ${goal}, so a run starts there.`);
    return play({ ...setup, startGoal: goal }, goal);
  });
  if (enemy) return momentsOfEnemy([...new Set(runs)].flat(), enemy);
  return goals.flatMap((goal, index) => momentsOfStage(runs[index] ?? [], goal, each));
}

/** Plays a level, or the mode with this id, on Normal. */
export function playPlan(played: Level | string, plan: ShotPlan): { spec: RunSpec; moments: Moment[] } {
  const { seed, party } = plan;
  const [mode, level] = typeof played === "string" ? [played, undefined] : [played.id, played];
  const rules = resolveRules(played, "normal", [HARMLESS, overlayOfOptions(mode, optionsAmong(plan))]);
  const setup = {
    mode,
    level,
    rules,
    seed,
    party,
    seatLoadouts: loadoutsOf(plan),
    bot: parseBotSpec(plan.bot),
    latencyMs: 0,
  };
  return { spec: new BotRun(setup).simulation.spec, moments: (plan.steps ? momentsOfSteps : momentsOf)(setup, plan) };
}
