import { join } from "node:path";
import { expect, test } from "vitest";
import { fitOfRuns } from "../../bench/persona-fit/hidden-persona.ts";
import { anchor, scratchDir, scratchFile } from "../server/cli/anchor.ts";
import { outputOf } from "../server/cli/output.ts";

// Each tolerance is over four standard errors, so these hold however the game is tuned.

const near = (value, tolerance) => expect.toSatisfy((found) => Math.abs(found - value) <= tolerance);
/** A hero that lives to the end gives as many presses under any rules. */
const HARDY = { hero: { hp: 5000 } };

test("from 20 recordings of a hidden persona, the command finds every trait, and writes a file that plays", async () => {
  const hidden = { biasMs: 22, deviationMs: 31, reactionMs: 335, aimError: 24, lapses: 0.15, judgement: 0.7 };
  const bot = scratchFile("hidden.yaml", JSON.stringify({ extends: "expert", ...hidden }));
  const dir = scratchDir();
  const flags = ["--bot", bot, "--set", `hero.hp=${HARDY.hero.hp}`, "--latency", "100", "--bpm", "107"];
  for (let seed = 1; seed <= 20; seed++)
    await outputOf(["sim", ...flags, "--seed", `${seed}`, "--record", join(dir, `${seed}.anchor`)]);
  const out = join(dir, "fitted.yaml");
  const { status, stdout } = await anchor(["persona", "fit", dir, "--json", "--out", out]);

  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ...{ recordings: 20, latencyMs: 100, unknown: [], skipped: [] },
    ...{ biasMs: near(22, 5), deviationMs: near(31, 5), reactionMs: near(335, 25) },
    ...{ aimError: near(24, 3), lapses: near(0.15, 0.05), judgement: near(0.7, 0.12) },
  });
  expect(JSON.parse((await outputOf(["sim", "--bot", out, "--json"])).stdout)).toMatchObject({ bot: out });
});

test("in a top view, aim is found from directions alone", async () => {
  const traits = { biasMs: -70, deviationMs: 20, aimError: 35, lapses: 0.02 };

  expect(await fitOfRuns({ mode: "expedition", persona: "skilled", traits }, 4)).toMatchObject({
    ...{ biasMs: near(-70, 5), deviationMs: near(20, 5) },
    ...{ aimError: near(35, 10), lapses: near(0.02, 0.05) },
  });
});
