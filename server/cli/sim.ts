import { Option, type Command } from "commander";
import type { Build } from "../../shared/protocol/growth.ts";
import type { RunDescription } from "../../shared/protocol/lab.ts";
import { GRADES, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { Tallier, type HeroTally } from "../../shared/stats/tally.ts";
import { BotRun, type BotRunSetup } from "../balance/bot-run.ts";
import { choiceOf, describeRun, modeOrLevelOf } from "../balance/run-choice.ts";
import { sumOfValues } from "../balance/totals.ts";
import { formatBotSpec, type AnyBotSpec } from "../bots/spec.ts";
import { rulesFor } from "../tuning/tuning.ts";
import * as common from "./flags.ts";
import { addRunFlags, formatRun, loadOverrides, type RunFlags } from "./run-flags.ts";
import { traceOf } from "./trace.ts";

interface SimFlags extends common.TuningFlags, RunFlags {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly bot: AnyBotSpec;
  readonly party: number;
  readonly seed: number;
  readonly latency: number;
  readonly events?: true;
  readonly json?: true;
}

const ENDINGS = { won: "Won in", lost: "Lost after", timeout: "Timed out after" };

function breakdown(amounts: Readonly<Partial<Record<string, number>>>): string {
  const parts = Object.entries(amounts).flatMap(([name, amount]) => (amount ? `${name} ${Math.round(amount)}` : []));
  return parts.length > 0 ? `${Math.round(sumOfValues(amounts))} (${parts.join(", ")})` : "0";
}

const describeHero = (hero: HeroTally, anchors: number): string[] => [
  "",
  `Hero ${hero.id}`,
  `  Presses       ${GRADES.map((grade) => `${hero.grades[grade]} ${grade}`).join(", ")}`,
  `  Damage dealt  ${breakdown(hero.damageDealt)}`,
  `  Damage taken  ${breakdown(hero.damageTaken)}`,
  `  Anchors held  ${hero.anchorsHeld} of ${anchors}`,
  `  Dodges        ${hero.dodges}`,
  `  Slams         ${hero.slams}`,
];

const describeBuild = (build: Build | undefined): string[] =>
  build
    ? [`  Upgrades      ${breakdown(build.levels)}`, `  Abilities     ${build.abilities.join(", ") || "none"}`]
    : [];

function resultOf(setup: BotRunSetup, description: RunDescription, { difficulty, json }: SimFlags): string {
  const { mode, seed, party, latencyMs } = setup;
  const tallier = new Tallier();
  const tally = tallier.run;
  const run = new BotRun(setup, (event) => tallier.add(event));
  const outcome = run.finish();
  const bot = formatBotSpec(setup.bot);
  const seconds = Number(tally.seconds.toFixed(3));
  const hash = run.simulation.hash();
  if (json)
    return `${JSON.stringify({ mode, difficulty, bot, party, latencyMs, seed, outcome, seconds, hash, ...description })}\n`;
  const { heroes, round, room } = run.simulation.view;
  const place = round
    ? `in round ${round.number}`
    : room
      ? `in the room ${room.template}`
      : `at the goal "${tally.goal}"`;
  return [
    `${ENDINGS[outcome]} ${seconds.toFixed(1)} s${outcome === "won" ? "" : `, ${place}`}`,
    `${mode} on ${difficulty}, ${party} × ${bot}, ${latencyMs} ms latency, seed ${seed}, hash ${hash}`,
    formatRun(description),
    ...tally.heroes.flatMap((hero) => [
      ...describeHero(hero, tally.anchors),
      ...describeBuild(heroes.find(({ id }) => id === hero.id)?.build),
    ]),
    "",
  ].join("\n");
}

async function simulate(flags: SimFlags): Promise<void> {
  const { mode, difficulty, seed, bot, party, latency } = flags;
  const overrides = await loadOverrides(flags);
  const choice = choiceOf(mode, overrides);
  const rules = rulesFor(modeOrLevelOf(choice), difficulty, await common.loadTunings(flags, choice.level));
  const setup = { ...choice, rules, seed, bot, party, latencyMs: latency };
  process.stdout.write(flags.events ? traceOf(setup) : resultOf(setup, describeRun(mode, overrides), flags));
}

export function register(program: Command): void {
  addRunFlags(program.command("sim"))
    .description("play one run with bots, without a server")
    .addOption(common.modeFlag())
    .addOption(common.difficultyFlag())
    .addOption(common.botFlag())
    .addOption(common.partyFlag())
    .addOption(common.seedFlag())
    .addOption(common.latencyFlag())
    .addOption(common.tuningFlag())
    .addOption(common.setFlag())
    .addOption(new Option("--events", "print the trace, one JSON object a line").conflicts("json"))
    .addOption(common.jsonFlag())
    .action(simulate);
}
