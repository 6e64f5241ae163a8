import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHORT } from "../balance/lab.ts";
import { anchor, scratchDir, scratchFile } from "./anchor.ts";
import { runInProcess } from "./program.ts";

test("writes one file that plays what it confirmed, on seeds that the search never saw", async () => {
  const out = join(scratchDir(), "tuned.yaml");
  const base = ["--tuning", scratchFile("short.json", JSON.stringify(SHORT)), "--out", out];
  const flags = "--vary hero.hp=10..300 --vary enemies.boss.attack=10..60 --win-rate 70% --tolerance 20% --runs 30";
  const { status, stdout, stderr } = await anchor(["tune", ...flags.split(" "), ...base, "--json"]);
  const { reached, winRate, firstSeed } = JSON.parse(stdout);
  expect([status, reached, firstSeed > 30], stderr).toEqual([0, true, true]);
  expect(Math.abs(winRate - 0.7)).toBeLessThanOrEqual(0.2);

  const replayed = await anchor(["balance", "--tuning", out, "--seed", String(firstSeed), "--runs", "30", "--json"]);
  expect(JSON.parse(replayed.stdout).cells[0].winRate).toBe(winRate);
});

test("says that a target is out of reach, exits 1 and writes nothing", async () => {
  const out = join(scratchDir(), "tuned.yaml");
  const { status, stdout } = await anchor([
    ..."tune --vary hero.hp=1..2 --win-rate 0.9 --runs 10 --out".split(" "),
    out,
  ]);
  expect({ status, written: existsSync(out) }).toEqual({ status: 1, written: false });
  expect(stdout).toContain("out of reach");
});

test("stops when a bot of the user's own fails, and writes nothing", async () => {
  const [bot, out] = [
    scratchFile("bot.mjs", "export default () => ({ act: (seen) => seen.no.such });"),
    join(scratchDir(), "t"),
  ];
  const { status, stderr } = await anchor(["tune", "--vary", "hero.hp=1..9", "--target", `${bot}=0`, "--out", out]);
  expect({ status, written: existsSync(out) }).toEqual({ status: 2, written: false });
  expect(stderr).toContain("the search stopped");
});

test.each([
  ["--vary hero.hp=1..9 --win-rate 60", "Give a rate"],
  ["--vary hero.hp=0..9 --win-rate 0.6", "hero.hp is 0"],
  ["--vary hero.hp=1..9 --vary hero.hp=2..8 --win-rate 0.6", "given twice"],
  ["--vary hero.hp=1..9 --vary difficulties.normal.hero.hp=2..8 --win-rate 0.6", "given twice for normal"],
  ["--vary hero.hp=1..9", "give a target"],
  ["--win-rate 0.6", "give at least one rule"],
  ["--vary hero.hp=1..9 --target average", "Give a bot and a rate"],
  ["--vary hero.hp=1..9 --target average=60", "Give a rate"],
  ["--vary hero.hp=1..9 --target wizard=60%", "is not a persona"],
  ["--vary hero.hp=1..9 --target average@brutal=60%", "Choose from"],
  ["--vary hero.hp=1..9 --target average=60% --target average@normal=50%", "average on normal has two targets"],
  ["--vary hero.hp=1..9 --target average=60% --bot expert", "--bot does nothing without --win-rate"],
  ["--vary hero.hp=1..9 --target average@easy=60% --difficulty hard", "--difficulty does nothing"],
  ["--vary survival.rounds=1..9 --win-rate 0.6", "level1 never reads survival.rounds"],
  ["--vary difficulties.hard.hero.hp=1..9 --win-rate 0.6", "no target is on hard"],
  ["--vary hero.hp=x0.5..400 --win-rate 0.6", "two numbers, two factors or two offsets"],
  ["--vary hero.hp=x0..x2 --win-rate 0.6", "*0 makes it 0"],
  ["--vary beat.goodMs=20..200 --win-rate 0.6", "must be at most beat.goodMs (20)"],
])("refuses %s", async (flags, reason) => {
  const args = ["tune", ...flags.split(" "), "--out", join(scratchDir(), "t.yaml")];
  await expect(runInProcess(args)).rejects.toThrow(reason);
});

test("does not write over the persona file that it tunes for", async () => {
  const persona = scratchFile("players.yaml", "extends: skilled");
  const args = ["tune", "--target", `${persona}=60%`, "--vary", "hero.hp=100..400", "--out", persona];
  await expect(runInProcess(args)).rejects.toThrow("would overwrite");
});
