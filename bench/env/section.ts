import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BotRun } from "../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../server/bots/spec.ts";
import type { CallLog } from "../../server/sim/simulation.ts";
import { rulesFor } from "../../server/tuning/tuning.ts";
import type { Choice } from "../../shared/protocol/growth.ts";
import type { Figure } from "../section.ts";

const TARGET = 5000;
const SCENES = [
  { mode: "level1", party: 1 },
  { mode: "survival", party: 1 },
  { mode: "expedition", party: 1 },
  { mode: "survival", party: 4 },
];

interface Measured {
  readonly hash: string;
  readonly perSecond: number;
  readonly perCpuSecond: number;
  readonly slowestPerSecond: number;
  readonly mostListed: number;
  readonly randomPerSecond: number;
}

/** `env` fills these in itself. */
const asRequested = (choice: Choice): object => ({
  ...choice,
  level: undefined,
  rerolls: undefined,
  patient: undefined,
});

/** A skilled bot's whole run as `env`'s steps. Random play would die long before the hordes that cost the most. */
function stepsOf(mode: string, party: number): { steps: object[]; hash: string } {
  const steps: Record<number, object>[] = [];
  const add = (heroId: number, fields: object): void => {
    const step = steps.at(-1) ?? {};
    step[heroId] = { ...step[heroId], ...fields };
  };
  const log: CallLog = {
    begin: () => undefined,
    advance: () => void steps.push({}),
    apply: (heroId, _lagTicks, input) => add(heroId, input),
    command: (command) =>
      void (command.type === "choose" && add(command.heroId, { choice: asRequested(command.choice) })),
  };
  const rules = rulesFor(mode, "normal", []);
  const run = new BotRun({ mode, rules, seed: 1, bot: parseBotSpec("skilled"), party, latencyMs: 0 }, undefined, log);
  run.finish();
  // A run that ends as the world advances has ended before its last tick's step.
  const endsEarly = run.simulation.view.heroes.every(({ tick }) => tick < run.simulation.view.tick);
  return { steps: endsEarly ? steps.slice(0, -1) : steps, hash: run.simulation.hash() };
}

function measureScene(mode: string, party: number): Figure[] {
  const { steps, hash } = stepsOf(mode, party);
  const input = JSON.stringify({ node: process.execPath, flags: ["--mode", mode, "--party", party], steps });
  const output = execFileSync("python3", [join(import.meta.dirname, "steps.py")], { input, encoding: "utf8" });
  const measured = JSON.parse(output) as Measured;
  assert.equal(measured.hash, hash, "env did not play the bot's run");
  const scene = party > 1 ? `${mode} × ${party}` : mode;
  const target = party > 1 ? {} : { atLeast: TARGET };
  return [
    { name: `${scene}, a skilled bot's whole run from Python`, value: measured.perSecond, unit: "steps/s", ...target },
    { name: `${scene}, the same, by the CPU time of both processes`, value: measured.perCpuSecond, unit: "steps/s" },
    { name: `${scene}, its slowest ten seconds of play`, value: measured.slowestPerSecond, unit: "steps/s" },
    { name: `${scene}, the most enemies and shots in an observation`, value: measured.mostListed, unit: "" },
    {
      name: `${scene}, random actions through the example`,
      value: measured.randomPerSecond,
      unit: "steps/s",
      ...target,
    },
  ];
}

export const measure = (): Promise<Figure[]> =>
  Promise.resolve(SCENES.flatMap(({ mode, party }) => measureScene(mode, party)));
