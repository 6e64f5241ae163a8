import { Command, Option } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { RepeatableOption } from "../../../server/cli/flags.ts";
import { createProgram } from "../../../server/cli/program.ts";
import { commandsUnder, guardFlags, needing } from "../../../server/cli/usage.ts";
import { parsedFlags, runInProcess } from "./program.ts";

afterEach(() => void vi.unstubAllEnvs());

const wordsOf = (command) => (command.parent ? [...wordsOf(command.parent), command.name()] : []);
const everyFlag = (program) =>
  commandsUnder(program).flatMap((command) =>
    command.options.filter(({ required }) => required).map((option) => ({ command, option })),
  );
const newProgram = () => createProgram(() => undefined);

test("every flag with one value, in every command, is refused the second time", () => {
  const single = everyFlag(newProgram()).filter(({ option }) => !(option instanceof RepeatableOption));
  expect(single.length).toBeGreaterThan(70);
  for (const { command, option } of single) {
    // Any text will then do for a value.
    option.argParser(String);
    expect(() => command.parseOptions([option.long, "a", option.long, "b"]), wordsOf(command).join(" ")).toThrow(
      `${option.long} is given twice`,
    );
  }
});

test("every other flag with a value keeps a list", () => {
  const repeatable = everyFlag(newProgram()).filter(({ option }) => option instanceof RepeatableOption);
  expect(repeatable.length).toBeGreaterThan(10);
  for (const { option } of repeatable) expect(option.parseArg, option.long).toHaveLength(2);
});

test.each([
  ["balance --mode survival --mode expedition,survival", { mode: ["survival", "expedition"] }],
  ["balance --mode level1 --mode survival", { mode: ["level1", "survival"] }],
  ["balance --difficulty easy --difficulty hard", { difficulty: ["easy", "hard"] }],
  ["balance --bot novice --bot expert,novice", { bot: { length: 2 } }],
  ["claims --only novice-on-easy --only expert-on-hard", { only: ["novice-on-easy", "expert-on-hard"] }],
  ["tune --vary a=1..2 --vary b=1..2 --out t", { vary: [{ path: "a" }, { path: "b" }] }],
  ["sim --tuning a --tuning b --json --json", { tuning: ["a", "b"], json: true }],
])("%s adds up", async (line, flags) => {
  expect(await parsedFlags(line.split(" "))).toMatchObject(flags);
});

test.each([
  ["sim --seed=1 --seed 2", "--seed is given twice"],
  ["balance --abilities --no-abilities", "--no-abilities contradicts --abilities"],
  ["sim --tuning --json", "--tuning needs a value, but --json follows it"],
  ["sim --tuning --seed=2", "--tuning needs a value, but --seed follows it"],
  ["--json sim", "unknown option '--json'"],
  ["content --json list", "unknown option '--json'"],
  ["sim -- --json", 'too many arguments: "--json"'],
])("%s is refused", async (line, cause) => {
  await expect(parsedFlags(line.split(" "))).rejects.toThrow(cause);
});

test.each(["--mode survival", "--difficulty hard"])("bot refuses %s beside an invite link", async (flag) => {
  await expect(runInProcess(["bot", "http://127.0.0.1:1/play/CODE", ...flag.split(" ")])).rejects.toThrow("host sets");
});

test("a flag beats its environment variable, which is no repeat", async () => {
  vi.stubEnv("PORT", "1");
  expect(await parsedFlags(["serve", "--port", "2"])).toMatchObject({ port: 2 });
});

test("a flag that npm kept is refused", async () => {
  vi.stubEnv("npm_lifecycle_event", "start");
  vi.stubEnv("npm_config_log_level", "debug");
  await expect(parsedFlags(["serve"])).rejects.toThrow("npm took --log-level for itself");
});

test("a flag that needs another is refused without it, but its default is not", () => {
  function parse(...args) {
    const command = new Command().option("--out <file>").argument("[files...]");
    command.addOption(needing(new Option("--lang <code>").default("en"), "--out")).action(() => undefined);
    return guardFlags(command).parse(args, { from: "user" }).opts();
  }
  expect(() => parse("--lang", "zh")).toThrow("--lang does nothing without --out");
  expect(parse("--lang", "zh", "--out", "a")).toEqual({ lang: "zh", out: "a" });
  expect(parse("one", "two")).toEqual({ lang: "en" });
});
