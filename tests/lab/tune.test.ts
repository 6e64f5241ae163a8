import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHORT } from "../server/balance/lab.ts";
import { anchor, scratchDir, scratchFile } from "../server/cli/anchor.ts";

test("tune fits a persona and a persona file on two difficulties, whatever the workers", async () => {
  const [dir, persona] = [scratchDir(), scratchFile("steady@home=1.yaml", "extends: skilled")];
  const flags = [
    ..."--vary difficulties.normal.hero.hp=x0.1..x10 --vary difficulties.hard.hero.hp=2..600".split(" "),
    ...["--target", "average=75%", "--target", `${persona}@hard=0.3`, "--tolerance", "20%", "--runs", "60", "--json"],
    ...["--tuning", scratchFile("short.json", JSON.stringify(SHORT))],
  ];
  const tune = (workers) => anchor(["tune", ...flags, "--workers", workers, "--out", join(dir, `${workers}.yaml`)]);
  const [one, three] = await Promise.all([tune("1"), tune("3")]);
  const { verdict, targets, firstSeed } = JSON.parse(one.stdout);

  expect([one.status, verdict], one.stderr).toEqual([0, "reached"]);
  expect(three.stdout).toBe(one.stdout);
  expect(readFileSync(join(dir, "3.yaml"), "utf8")).toBe(readFileSync(join(dir, "1.yaml"), "utf8"));
  expect(targets.map(({ bot, difficulty }) => [bot, difficulty])).toEqual([
    ["average", "normal"],
    [persona, "hard"],
  ]);
  for (const { bot, difficulty, winRate, target, values } of targets) {
    const again = ["--bot", bot, "--difficulty", difficulty, "--seed", String(firstSeed), "--runs", "60", "--json"];
    const { cells } = JSON.parse((await anchor(["balance", "--tuning", join(dir, "1.yaml"), ...again])).stdout);
    expect(cells).toMatchObject([{ winRate, tuning: values }]);
    expect(Math.abs(winRate - target.winRate)).toBeLessThan(0.201);
  }
});
