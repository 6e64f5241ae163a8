import { expect, test } from "vitest";
import { loadTuning } from "../../../server/tuning/read.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { anchor, scratchFile } from "./anchor.ts";

const rules = async (...flags) => JSON.parse((await anchor(["rules", "--json", ...flags])).stdout);

test("the fixed paths hold the design's numbers", async () => {
  expect(await rules()).toMatchObject({
    hero: { hp: 300 },
    enemies: { melee: { attack: 50 }, ranged: { attack: 25 } },
  });
  expect(await rules("--difficulty", "easy")).toMatchObject({ enemies: { melee: { attack: 25 } } });
});

test.each([[[]], [["--json"]]])("the output of rules %j loads back as the same rules", async (flags) => {
  const { stdout } = await anchor(["rules", "--difficulty", "hard", ...flags]);
  const tuning = await loadTuning(scratchFile("rules", stdout));

  expect(tuning).toEqual(rulesFor("level1", "hard", []));
});

test("a later --tuning beats an earlier one, and --set beats both", async () => {
  const first = scratchFile("first.yaml", "hero: { hp: 1, attack: 1, speed: 1 }");
  const second = scratchFile("second.json", '{"hero": {"attack": 2, "speed": 2}}');

  expect(await rules("--set", "hero.speed=3", "--tuning", first, "--tuning", second)).toMatchObject({
    hero: { hp: 1, attack: 2, speed: 3 },
  });
});
