import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { MODES } from "../../content/catalog.ts";
import { resolveRules } from "../../content/rules.ts";
import { HARMLESS, lethalFactor } from "../../server/balance/ladder/win-curve.ts";
import { isWon, recordRun } from "../../server/balance/run-record.ts";
import { parseBotSpec } from "../../server/bots/spec.ts";
import { anchor, scratchFile } from "../server/cli/anchor.ts";

test.each(["level1", "level2"])("in %s, a harmless run says at which damage the same seed is lost", (mode) => {
  const setupAt = (damage) => {
    const rules = resolveRules(mode, "normal", [{ threat: { damage } }]);
    return { mode, rules, bot: parseBotSpec("average"), party: 1, latencyMs: 0 };
  };
  for (const seed of [1, 2, 3]) {
    const harmless = setupAt(HARMLESS);
    const lethal = lethalFactor(recordRun(harmless, seed), MODES.get(mode).level, harmless.rules);

    expect([0.99, 1.01].map((share) => isWon(recordRun(setupAt(share * lethal), seed)))).toEqual([true, false]);
  }
});

test(
  "the steps that ladder prints for a level file play as it says, on other seeds",
  { timeout: 120_000 },
  async () => {
    const level = { ...MODES.get("level1").level, id: "mine", difficulties: undefined };
    const plain = scratchFile("plain.yaml", stringify(level));
    const { stdout } = await anchor(["ladder", "--level", plain, "--win-rate", "70%", "--runs", "100"]);
    const { difficulties } = parse(stdout.slice(stdout.indexOf("difficulties:")));
    const fitted = scratchFile("fitted.yaml", stringify({ ...level, difficulties }));

    const played = await anchor(["balance", "--level", fitted, "--runs", "200", "--seed", "5000", "--json"]);

    expect(Object.keys(difficulties)).toHaveLength(9);
    expect(difficulties.easy.beat.goodMs).toBe(resolveRules(level, "easy").beat.goodMs);
    expect(Math.abs(JSON.parse(played.stdout).cells[0].winRate - 0.7)).toBeLessThan(0.15);
  },
);

test.each([
  [["--mode", "survival"], "Choose from: level1"],
  [["--difficulty", "5"], "to fit Normal, give --win-rate"],
  [["--ceilings", "1,0.5"], "Give nine rates"],
])("ladder %j is refused", async (args, message) => {
  expect(await anchor(["ladder", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
