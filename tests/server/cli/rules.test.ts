import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { loadTuning } from "../../../server/tuning/read.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { anchor, refusal, scratchFile } from "./anchor.ts";

const rules = async (...flags) => JSON.parse((await anchor(["rules", "--json", ...flags])).stdout);

test("the fixed paths hold the design's numbers", async () => {
  expect(await rules()).toMatchObject({
    hero: { hp: 300 },
    enemies: { melee: { attack: 50 }, ranged: { attack: 25 } },
  });
  expect(await rules("--difficulty", "easy")).toMatchObject({ enemies: { melee: { attack: 25 } } });
});

const everywhere = (tunings) =>
  MODES.ids.flatMap((mode) => DIFFICULTIES.map((difficulty) => rulesFor(mode, difficulty, tunings)));

test.each([[[]], [["--json"]], [["--mode", "survival", "--difficulty", "hard"]]])(
  "the output of rules %j loads back with no effect on any mode or difficulty",
  async (flags) => {
    const { stdout } = await anchor(["rules", ...flags]);

    expect(everywhere([await loadTuning(scratchFile("rules", stdout))])).toEqual(everywhere([]));
  },
);

test("the output of rules stands in for the tunings that it was given", async () => {
  const file = scratchFile("t.yaml", "difficulties.easy.hero.attack: 7\nenemies.boss.hp: 7.5250");
  const { stdout } = await anchor(["rules", "--tuning", file]);

  expect(everywhere([await loadTuning(scratchFile("rules", stdout))])).toEqual(everywhere([await loadTuning(file)]));
});

test.each([
  [["rules", "--set", "level1.gate=1000"], "level1.heroSpawn (1180) must be less than level1.gate (1000)"],
  [
    ["serve", "--port", "0", "--set", "modes.survival.difficulties.hard.beat.goodMs=20"],
    "in survival on hard, beat.perfectMs (50)",
  ],
  [["sim", "--set", "beat.perfectMs=200"], "beat.perfectMs (200) must be at most beat.goodMs (110)"],
  [["balance", "--sweep", "Beat.GoodMs=20..200"], "sweep at beat.goodMs=20: in level1 on normal, beat.perfectMs (50)"],
  [["rules", "--set", "enemies.boss.hp=7.500"], "ambiguous"],
])("%j is refused, naming its cause", async (args, cause) => {
  expect(await refusal(args)).toContain(cause);
});

test("a later value can settle a contradiction", async () => {
  const file = scratchFile("t.yaml", "beat.perfectMs: 200");

  expect(await rules("--tuning", file, "--set", "beat.goodMs=220")).toMatchObject({ beat: { perfectMs: 200 } });
});

test("a later --tuning beats an earlier one, and --set beats both", async () => {
  const first = scratchFile("first.yaml", "hero: { hp: 1, attack: 1, speed: 1 }");
  const second = scratchFile("second.json", '{"hero": {"attack": 2, "speed": 2}}');

  expect(await rules("--set", "hero.speed=3", "--tuning", first, "--tuning", second)).toMatchObject({
    hero: { hp: 1, attack: 2, speed: 3 },
  });
});
