import { Option, type Command } from "commander";
import type { Build } from "../../shared/protocol/growth.ts";
import type { RunDescription } from "../../shared/protocol/lab.ts";
import { GRADES, type Difficulty, type Mode, type Outcome } from "../../shared/protocol/names.ts";
import { Tallier, type HeroTally, type RunTally } from "../../shared/stats/tally.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { secondsOf } from "../../shared/time/ticks.ts";
import { BotRun, type BotRunSetup } from "../balance/bot-run.ts";
import { faultIn } from "../balance/modules/fault.ts";
import { choiceOf, describeRun, modeOrLevelOf, tempoOf } from "../balance/run-choice.ts";
import { sumOfValues } from "../balance/totals.ts";
import { formatBotSpec, type AnyBotSpec } from "../bots/spec.ts";
import { InputLog } from "../sim/input-log.ts";
import type { Simulation } from "../sim/simulation.ts";
import { rulesFor } from "../tuning/tuning.ts";
import { reportFault } from "./bot-faults.ts";
import * as common from "./flags.ts";
import { checkWritable, writeOut } from "./output-file.ts";
import { addRunFlags, formatRun, loadOverrides, type RunFlags } from "./run-flags.ts";
import { Trace } from "./trace.ts";

interface SimFlags extends common.TuningFlags, RunFlags {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly bot: AnyBotSpec;
  readonly party: number;
  readonly seed: number;
  readonly latency: number;
  readonly events?: true;
  readonly json?: true;
  readonly record?: string;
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

interface PlayedRun {
  readonly setup: BotRunSetup;
  readonly simulation: Simulation;
  readonly tally: RunTally;
  readonly outcome: Outcome;
  /** What a user's bot did that ended the run. */
  readonly fault: string | undefined;
}

function play(setup: BotRunSetup, trace: Trace | undefined, log: InputLog | undefined): PlayedRun {
  const tallier = new Tallier();
  const run = new BotRun(setup, (event) => (trace?.addEvent(event), tallier.add(event)), log);
  const { simulation } = run;
  const { view } = simulation;
  trace?.addTick(view);
  const fault = faultIn(() => {
    while (!view.outcome) {
      run.step();
      trace?.addTick(view);
    }
  });
  return { setup, simulation, tally: tallier.run, outcome: view.outcome ?? "lost", fault };
}

function resultOf(run: PlayedRun, description: RunDescription, { difficulty, json }: SimFlags): string {
  const { setup, simulation, tally, outcome, fault } = run;
  const { mode, seed, party, latencyMs } = setup;
  const bot = formatBotSpec(setup.bot);
  const seconds = secondsOf(simulation.view.tick);
  const hash = simulation.hash();
  if (json)
    return `${JSON.stringify({ mode, difficulty, bot, party, latencyMs, seed, outcome, fault, seconds, hash, ...description })}\n`;
  const { heroes, round, room } = simulation.view;
  const place = round
    ? `in round ${round.number}`
    : room
      ? `in the room ${room.template}`
      : `at the goal "${tally.goal}"`;
  return [
    `${fault ? "The bot failed after" : ENDINGS[outcome]} ${seconds.toFixed(1)} s${outcome === "won" ? "" : `, ${place}`}`,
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
  const { mode, difficulty, seed, bot, party, latency, record } = flags;
  if (record !== undefined)
    await checkWritable(record, [flags.level, flags.song, bot.file, ...flags.tuning], "--record");
  const overrides = await loadOverrides(flags);
  const choice = choiceOf(mode, overrides);
  const rules = rulesFor(modeOrLevelOf(choice), difficulty, await common.loadTunings(flags, choice.level));
  const setup = { ...choice, rules, seed, bot, party, latencyMs: latency };
  const trace = flags.events && new Trace(new TempoMap(tempoOf(setup)));
  const log = record === undefined ? undefined : new InputLog();
  const run = play(setup, trace, log);
  if (run.fault) reportFault(run.fault);
  if (record !== undefined && log) {
    const { recordBotRun } = await import("./bot-recording.ts");
    await writeOut(record, await recordBotRun(run.simulation, log, { difficulty, kills: run.tally.kills }), "--record");
  }
  process.stdout.write(trace ? trace.finish() : resultOf(run, describeRun(mode, overrides), flags));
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
    .option("--record <file>", "also write the run as a recording, such as run.anchor")
    .addOption(common.jsonFlag())
    .action(simulate);
}
