import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { SHORT } from "../balance/lab.ts";
import { anchor, refusal, scratchDir, scratchFile, start } from "./anchor.ts";
import { runInProcess } from "./program.ts";

test("prints the public fields, and a report whose commands repeat the runs that it names", async () => {
  const out = join(scratchDir(), "report.html");
  const files = [
    "--tuning",
    scratchFile("short.json", JSON.stringify(SHORT)),
    "--vs",
    scratchFile("b.yaml", "hero.hp: 7"),
  ];
  const flags =
    "--bot novice,expert --party 2 --latency 80 --bpm 97.5 --beats-per-bar 3 --runs 4 --workers 1 --json".split(" ");
  const { status, stdout, stderr } = await anchor(["balance", ...flags, ...files, "--out", out]);
  const number = expect.any(Number);
  const cell = {
    mode: "level1",
    difficulty: "normal",
    bpm: 97.5,
    runs: 4,
    wins: number,
    winRate: number,
    meanSeconds: number,
  };
  const intervals = { winRateInterval: [number, number], vs: { winRateDelta: number, interval: [number, number] } };
  const result = JSON.parse(stdout);
  expect(status, stderr).toBe(0);
  expect(stderr, "no progress bar off a terminal").not.toContain("runs");
  expect(result).toMatchObject({
    cells: ["novice", "expert"].map((bot) => ({ ...cell, ...intervals, bot })),
    simulatedSeconds: number,
    cpuSeconds: number,
  });

  const commands = parseHTML(readFileSync(out, "utf8")).document.querySelectorAll(".seeds code");
  const [, ...worstAfterChange] = commands[3].textContent.split(" ");
  const repeated = JSON.parse((await anchor([...worstAfterChange, "--json"])).stdout);
  expect(repeated.hash).toBe(result.cells[0].vs.seeds.worst.hash);
});

test("says when a change moved nothing, and only then", async () => {
  const vs = async (rule) => {
    const file = scratchFile("change.yaml", `${rule}: 7`);
    return (await anchor(["balance", "--runs", "2", "--workers", "1", "--vs", file])).stdout;
  };

  expect(await vs("enemies.hound.hp")).toContain("level1 normal average: the change moved no outcome, time or damage.");
  expect(await vs("enemies.melee.hp")).toMatch(/with --vs(?![^]*moved no)[^]* s of play/);
});

test("writes its report in the language that is asked for", async () => {
  const out = join(scratchDir(), "report.html");
  await anchor([..."balance --runs 1 --workers 1 --lang zh --out".split(" "), out]);

  expect(parseHTML(readFileSync(out, "utf8")).document.documentElement.getAttribute("lang")).toMatch(/^zh/);
});

test("prints a row for each cell and swept value", async () => {
  const { stdout } = await anchor("balance --runs 2 --sweep hero.hp=1..9 --steps 3 --workers 1".split(" "));
  expect(stdout).toMatch(/^cell .*\nlevel1 normal average +2 .*\n {2}hero.hp=1 .*\n {2}hero.hp=5 .*\n {2}hero.hp=9 /);
});

test("on a terminal it shows progress, and Ctrl-C keeps the results so far", async () => {
  const asTerminal = scratchFile("terminal.cjs", "process.stderr.isTTY = true; process.stderr.columns = 80;");
  const out = join(scratchDir(), "report.html");
  const flags = [..."balance --runs 1000000 --workers 1 --json --out".split(" "), out];
  const { child, ended } = start(flags, { env: { NODE_OPTIONS: `--require ${JSON.stringify(asTerminal)}` } });
  child.stderr.on("data", (text) => /[1-9]\d+ of 1000000 runs/.test(text) && !child.killed && child.kill("SIGINT"));

  const { status, stdout } = await ended;
  const { interrupted, cells } = JSON.parse(stdout);
  expect([status, interrupted, cells[0].runs >= 10]).toEqual([0, true, true]);
  expect(readFileSync(out, "utf8")).toContain("Stopped early");
});

const grid = (rules) =>
  ["hp", "speed", "attack", "radius", "slam.damage"].slice(0, rules).map((name) => `--sweep hero.${name}=x1..x2`);

test.each([
  ["--out runs.txt", ".csv or .ndjson for one row a run"],
  ["--out runs", "Its extension says what to write"],
  ["--out runs.csv --out ./runs.csv", "named twice"],
  ["--out runs.csv --lang zh", "--lang does nothing without --out FILE.html"],
  ["--abilities", "--abilities does nothing without --mode survival"],
  ["--steps 3", "--steps does nothing without --sweep"],
  ["--sweep hero.hp=1..9 --steps 3 --steps 4", "once for each --sweep"],
  ["--sweep hero.hp=1..9 --sweep HERO.HP=2..8", "hero.hp is swept twice"],
  ["--sweep hero.hp=1..x2", "two numbers, two factors or two offsets"],
  ["--sweep hero.hp=x2..x0.5", "from low to high"],
  ["--sweep hero.hp=x0..x2", "sweep at hero.hp*0"],
  ["--sweep hero.hp=1..9 --vs a.yaml", "cannot be used with"],
  ["--vs a.yaml --vs a.yaml", "named twice"],
  [`${grid(4).join(" ")} --steps 25 --runs 1`, "the limit is 5,000"],
  [grid(5).join(" "), "at most 4 rules"],
])("refuses %s", async (flags, reason) => {
  await expect(runInProcess(["balance", ...flags.split(" ")])).rejects.toThrow(reason);
});

test("a refused command leaves the files that it would have written, and none may be one that it reads", async () => {
  const [rows, tuning] = [scratchFile("runs.csv", "earlier"), scratchFile("tuning.json", "{}")];
  const refused = runInProcess(["balance", "--out", rows, "--vs", tuning, "--out", tuning]);
  await expect(refused).rejects.toThrow("a file that this command reads");
  expect([rows, tuning].map((path) => readFileSync(path, "utf8"))).toEqual(["earlier", "{}"]);
});

test.each([
  ["--runs 1000001", "1 to 1000000"],
  ["--runs 1000000 --sweep hero.hp=1..99 --steps 25", "the limit is 10,000,000"],
  ["--error 0", "Give a rate"],
  ["--sweep hero.hpp=1..9", 'Did you mean "hero.hp"'],
  ["--sweep hero.hp=9..1", "from low to high"],
  ["--runs 1000000 --out no/such/folder/report.html", "no such file or directory"],
])("refuses %s before playing anything", async (flags, reason) => {
  expect(await refusal(["balance", ...flags.split(" ")])).toContain(reason);
});
