import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPin } from "../../../bench/storage/pinned-play.ts";
import { bakeFrames, withRun } from "../../../server/replay/bake.ts";
import { verify } from "../../../server/replay/verify.ts";
import { splitParts } from "../../../shared/replay/container.ts";
import { upgradeView } from "../../../shared/replay/format-1.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { CATALOG } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { modifiersOf } from "../../../shared/hero/stats.ts";
import { ROOT, scratchDir } from "../cli/anchor.ts";
import { RELEASE } from "../store/released-database.ts";
import { storeWith } from "../store/store-suite.ts";

/** Format 1 did not store these, and only prediction reads them. An enemy's `lastMove` began as a real move. */
const UNSTORED = ["minHp", "meleeHitBeat", "cooldowns", "groundX", "pierces", "lastMove"];

function comparable(view) {
  // The gap between shots means nothing in a volley of one.
  const volleys = view.volleys.map((volley) => (volley.count === 1 ? { ...volley, gapTicks: 0 } : volley));
  // Today's event rooms all offer to mend, and those of c52e60d did not.
  const stops = view.room?.stops.map((stop) => ({ ...stop, boons: stop.boons.filter((boon) => boon !== "mend") }));
  const room = view.room && { ...view.room, stops };
  return JSON.parse(
    JSON.stringify({ ...view, volleys, room }, (key, value) => (UNSTORED.includes(key) ? undefined : value)),
  );
}

test.each(["level1", "survival", "expedition"])(
  "each frame of c52e60d's %s reads as the view that this version records for the same inputs",
  async (mode) => {
    const old = await Recording.open(readFileSync(join(RELEASE, `${mode}.anchor`)));
    const rebaked = await Recording.open(withRun(await bakeFrames(old.file, old.run), old.run));
    const sample = async (recording, chunk) =>
      [...(await recording.viewFrames(chunk))]
        .filter((_, index) => index % 10 === 0)
        .map(({ world }) => comparable(world));

    expect([old, rebaked].map(({ file }) => splitParts(file).format)).toEqual([1, 2]);
    expect(old.setup.spec.tempo).toEqual({ bpm: 120, beatsPerBar: 4 });
    for (let chunk = 0; chunk < old.chunkCount; chunk++)
      expect(await sample(old, chunk)).toEqual(await sample(rebaked, chunk));
  },
);

test("a hero's abilities give it the modifiers that they give it today, from the recording's own rules", async () => {
  const { rules } = (await Recording.open(readFileSync(join(RELEASE, "survival.anchor")))).setup.spec;
  const abilities = Object.keys(rules.abilities);
  const [hero] = upgradeView({ heroes: [{ build: { abilities } }] }, rules).heroes;
  const today = modifiersOf(CATALOG.defaultLoadout, abilities, resolveRules("survival", "normal", [rules]), CATALOG);

  expect(hero.modifiers).toEqual(today);
  expect(hero.build.discount).toBe(rules.abilities.haggler.discount);
});

test("a save that waited on disk in format 1 is stored, baked into format 2, and verifies", async () => {
  const save = readPin("level1-2.scoring-1.json");
  const store = await storeWith({ dataDir: scratchDir() });
  await store.save(save);
  const { file, run } = await store.bakeJob(save.id);
  await store.saveBaked(save.id, await bakeFrames(file, run));
  const baked = await store.recording(save.id);

  expect([file, baked].map((each) => splitParts(each).format)).toEqual([1, 2]);
  expect(await verify(await Recording.open(baked))).toMatchObject({ verdict: "verified", unchecked: ["hash"] });
});

test("the reader of format 1 imports nothing", () => {
  expect(readFileSync(join(ROOT, "shared/replay/format-1.ts"), "utf8")).not.toMatch(/^import|\bfrom "/m);
});
