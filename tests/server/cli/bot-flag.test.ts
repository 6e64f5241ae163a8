import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { PERSONA_TRAITS } from "../../../server/bots/personas.ts";
import { formatBotSpec } from "../../../server/bots/spec.ts";
import { loadBot } from "../../../server/cli/load-bot.ts";
import { scratchDir, scratchFile } from "./anchor.ts";
import { parsedFlags, runInProcess } from "./program.ts";

function play(text) {
  const events = [];
  const setup = { mode: "level1", rules: resolveRules("level1", "normal", []), seed: 1, party: 1, latencyMs: 0 };
  const run = new BotRun({ ...setup, bot: loadBot(text) }, (event) => events.push(event));
  run.finish();
  return { hash: run.simulation.hash(), presses: events.filter(({ type }) => type === "judge") };
}

test("a persona file with another's traits plays exactly as that one does, restrictions and all", () => {
  const file = scratchFile("copy.json", JSON.stringify({ extends: "novice", ...PERSONA_TRAITS.expert }));
  expect(play(`${file}+no-dash+gun-only`).hash).toBe(play("expert+gun-only+no-dash").hash);
});

test("a persona with no reaction time and no deviation presses exactly at its bias", () => {
  const { presses } = play(scratchFile("p.yaml", "biasMs: 12\ndeviationMs: 0\nreactionMs: 0"));
  const strikes = presses.filter(({ action }) => action === "strike");
  expect(strikes.length).toBeGreaterThan(5);
  expect(new Set(strikes.map(({ errorMs }) => Math.round(errorMs)))).toEqual(new Set([12]));
});

test("a list may mix names and files, and a path may hold a plus", async () => {
  const file = scratchFile("c++ team.yaml", "extends: skilled");
  const { bot } = await parsedFlags(["balance", "--bot", `novice,${file},${file}+masher+no-dash`]);
  expect(bot.map(formatBotSpec)).toEqual(["novice", file, `${file}+masher+no-dash`]);
  expect(bot[2]).toMatchObject({ persona: "skilled", restrictions: ["masher", "no-dash"] });
});

test.each([
  ["a byte order mark and CRLF", Buffer.from("\ufeffextends: expert\r\nbiasMs: -7.5\r\n")],
  ["UTF-16", Buffer.from("\ufeffextends: expert\nbiasMs: -7.5\n", "utf16le")],
  ["a title, other letter case and a decimal comma", "name: Tuesday: late\nExtends: Expert\nbias_ms: -7,5"],
])("a persona file with %s reads as a clean one", (_, content) => {
  expect(loadBot(scratchFile("p.yml", content))).toMatchObject({ persona: "expert", traits: { biasMs: -7.5 } });
});

test.each([
  ["", "it must hold"],
  ["- average", "it must hold"],
  ["extends: pro", 'extends is the text "pro", but must be one of novice'],
  ["reactionMS: 100\nreactionMs: 200", "reactionMs is given twice"],
  ["reaction: 100", 'unknown key "reaction". Did you mean "reactionMs"?'],
  ["lapses: 6", "lapses is 6, but must be a number from 0 to 1"],
  ["deviationMs: -1", "deviationMs is -1, but must be a number from 0"],
  ["biasMs: .nan", "biasMs is NaN"],
  ["biasMs: [1", "line 1: not valid YAML"],
  ["#".repeat(1_000_001), "a persona file may be 1 MB at most"],
])("persona file %# is refused with its name and the cause", (content, problem) => {
  const file = scratchFile("p.yaml", content);
  expect(() => loadBot(file)).toThrow(`${file}: ${problem}`);
});

test.each([
  ["gone.yaml", "gone.yaml: no such file"],
  ["gone.mjs", "gone.mjs: no such file"],
  ["agent.py", "A program in another language uses env"],
  ["mine.mjs+no-dash", "none can follow a module"],
  ["expert+attack-only+speed-only", "attack-only and speed-only contradict each other"],
])("--bot %s is refused", async (text, problem) => {
  await expect(runInProcess(["sim", "--bot", text])).rejects.toThrow(problem);
});

test("a module in UTF-16 is refused with the cure", () => {
  const file = scratchFile("mine.mjs", Buffer.from("\ufeffexport default () => ({ act: () => ({}) });", "utf16le"));
  expect(() => loadBot(file)).toThrow("Save it as UTF-8");
});

test("a folder is no bot", () => {
  expect(() => loadBot(`${scratchDir()}/`)).toThrow("A bot's file is a persona");
});

test.each([
  ["--bot expert", "--bot has no seat to play"],
  ["--party 2 --agents 2 --bot expert", "--bot has no seat to play"],
  ["--agents 2", "--agents 2 needs --party 2"],
])("env %s is refused", async (flags, problem) => {
  await expect(runInProcess(["env", ...flags.split(" ")])).rejects.toThrow(problem);
});
