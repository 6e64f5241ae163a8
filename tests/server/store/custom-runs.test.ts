import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { playedRun, recordingOf, saveAndBake } from "../../../bench/storage/played-run.ts";
import { ABILITIES, MODES } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { parseLevel, textOfLevel } from "../../../server/levels/read.ts";
import { currentRulesVersion, rulesVersionOf } from "../../../server/replay/versions.ts";
import { verify } from "../../../server/replay/verify.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { playerAt } from "../../client/replay/players.ts";
import { scratchDir } from "../cli/anchor.ts";
import { changed, edited, withSpec } from "../replay/files.ts";
import { RELEASE } from "./released-database.ts";
import { storeWith } from "./store-suite.ts";

// In this file the game has one more hero, weapon, enemy and ability, as a later version might.
vi.mock("../../../generated/definitions.ts", async (original) => {
  const definitions = await original();
  const { rule } = await import("../../../shared/rules/spec.ts");
  const { heroes, weapons, enemies, abilities } = definitions;
  const rules = { pace: rule(1.5, "×", "A factor on its speed") };
  const sprinter = { id: "sprinter", rules, stats: (base, { pace }) => ({ ...base, speed: base.speed * pace }) };
  const fan = { id: "fan", rules: {}, fire: (aimed) => ({ ...aimed, count: 5, gapTicks: 1 }) };
  return {
    ...definitions,
    heroes: { ...heroes, sprinter },
    weapons: { ...weapons, fan },
    enemies: { ...enemies, wolf: { ...enemies.hound, id: "wolf" } },
    abilities: { ...abilities, coupon: { ...abilities.haggler, id: "coupon", order: undefined } },
  };
});

const ticks = 900;
const exported = parseLevel(textOfLevel("level1"), "level1.yaml");
const ownText = textOfLevel("level1").replace("id: level1", "id: myQuay").replace("bpm: 120", "bpm: 100");
const ownLevel = parseLevel(ownText.replace("x: firstMinion", "x: 1400"), "my-quay.yaml");
const beats = Array.from({ length: 20 }, (_, beat) => 1000 + 610 * beat - 7 * beat * beat);
const loadout = { hero: "sprinter", weapon: "fan" };
const digest = expect.stringMatching(/^\w{12}$/);

describe.each([
  ["at 60 BPM", { tempo: { bpm: 60, beatsPerBar: 4 } }, { variant: { bpm: 60 } }],
  ["at 120 BPM in three", { tempo: { bpm: 120, beatsPerBar: 3 } }, { variant: { bpm: 120, beatsPerBar: 3 } }],
  ["to a list of beats", { mode: "survival", tempo: { beats, beatsPerBar: 3 } }, { variant: { beats: digest } }],
  ["of a level file", { level: ownLevel }, { mode: "myQuay", variant: { level: digest, bpm: 100 } }],
  ["of an exported Level 1", { level: exported }, { mode: "level1", variant: { level: digest } }],
])("a run %s", (_what, plan, listing) => {
  const run = playedRun({ ...plan, ticks });

  test("is listed as custom, and a win enters no board", async () => {
    const store = await storeWith({ dataDir: scratchDir() }, [{ ...run, outcome: "won" }]);
    const { runs } = await store.runs({ limit: 9 });
    const mode = plan.mode ?? "level1";

    expect(runs).toMatchObject([{ ...listing, isTuned: true, isRanked: false, hasReplay: true }]);
    expect(runs[0].rulesVersion).not.toBe(currentRulesVersion(mode, "normal"));
    expect(await store.board({ mode, difficulty: "normal", party: 1, limit: 9 })).toMatchObject({
      entries: [],
      boards: [],
    });
  });

  test("plays with its own tempo and level, and verifies, from its recording alone", async () => {
    const recording = await Recording.open(await recordingOf(run));
    const frame = (await playerAt(recording, 30)).frame(0, 0);

    expect([frame.tempo.tempo, frame.level]).toEqual([run.setup.tempo, run.setup.level]);
    expect(frame.countIn).toBeCloseTo(run.setup.tempo.beatsPerBar - frame.tempo.beatAt(500));
    expect((await playerAt(recording, ticks)).frame(0, 0).view.tick).toBe(ticks);
    expect(await verify(recording)).toMatchObject({ verdict: "verified", unchecked: [] });
  });

  test("differs once its summary and the second copy of that both call it a standard run", async () => {
    const standard = {
      variant: undefined,
      isTuned: false,
      rulesVersion: currentRulesVersion(plan.mode ?? "level1", "normal"),
    };
    const file = changed(await recordingOf(run), "run", standard);
    const forged = edited(file, "setup", (setup) => ({ ...setup, labels: { ...setup.labels, ...standard } }));

    // An export plays just as Level 1 does, so nothing in the file can show that it was one.
    expect((await verify(await Recording.open(forged))).verified).toBe(plan.level === exported);
  });
});

test("every hero and weapon shares a board, which can be narrowed to the runs in which all players had one", async () => {
  const played = playedRun({ loadout, ticks: 60 });
  const usual = { hero: "wanderer", weapon: "burst" };
  const parties = [[usual], [loadout], [{ ...usual, weapon: "fan" }], [loadout, { ...usual, weapon: "fan" }], [{}]];
  const runs = parties.map((party, index) => ({
    ...{ ...played, id: `${index}`.repeat(22), outcome: "won", lastTick: 60 + index },
    players: party.map((each) => ({ seat: 0, name: "", fromTick: 0, ...each })),
  }));
  const store = await storeWith({ dataDir: scratchDir() });
  for (const run of runs) await store.save(await runSaveOf(run));
  const listed = async (filter) =>
    (await store.board({ mode: "level1", difficulty: "normal", party: 1, limit: 9, ...filter })).entries.map(
      ({ rank, id }) => `${rank}:${id[0]}`,
    );

  expect(await listed({})).toEqual(["1:0", "2:1", "3:2", "4:3", "5:4"]);
  expect(await listed({ hero: "wanderer" })).toEqual(["1:0", "2:2", "3:4"]);
  expect(await listed({ weapon: "fan" })).toEqual(["1:1", "2:2", "3:3"]);
  expect(await listed(loadout)).toEqual(["1:1"]);
  expect(await verify(await Recording.open(await recordingOf(played)))).toMatchObject({ verdict: "verified" });
});

test("a replay shows another hero with its own figures", async () => {
  const recording = await Recording.open(await recordingOf(playedRun({ loadout, ticks })));
  const [hero] = (await playerAt(recording, 600)).frame(0, 0).view.heroes;

  expect(hero).toMatchObject({ kind: "sprinter", weapon: "fan", stats: { speed: 450 } });
});

test("a late joiner's hero and weapon leave a run standard, and it verifies", async () => {
  const onTick = (simulation) =>
    simulation.view.tick === 300 && simulation.command({ type: "join", heroId: 2, loadout });
  const played = playedRun({ ticks, onTick });
  const run = { ...played, players: [...played.players, { seat: 1, name: "", fromTick: 300, ...loadout }] };
  const store = await storeWith({ dataDir: scratchDir() });
  await saveAndBake(store, run);

  expect(await store.run(run.id)).toMatchObject({ isTuned: false });
  expect(await verify(await Recording.open(await store.recording(run.id)))).toMatchObject({ verified: true });
});

test("a player who joins and leaves between two frames does not stop a run from verifying", async () => {
  const visit = (simulation) => ["join", "leave"].forEach((type) => simulation.command({ type, heroId: 2, loadout }));
  const played = playedRun({ ticks, onTick: (simulation) => simulation.view.tick === 301 && visit(simulation) });
  const run = { ...played, players: [...played.players, { seat: 1, name: "", fromTick: 301, ...loadout }] };

  expect(await verify(await Recording.open(await recordingOf(run)))).toMatchObject({ verified: true });
});

test("a recording whose spec names another hero than it was played with does not verify", async () => {
  const file = withSpec(await recordingOf(playedRun({ loadout, ticks })), { loadouts: undefined });

  expect(await verify(await Recording.open(file))).toMatchObject({ verdict: "differs", firstDifferingTick: 0 });
});

describe("with the added content", () => {
  test("Level 1 keeps its boards", () => {
    const { level, tempo } = MODES.get("level1");
    const added = ["sprinter", "fan", "wolf", "coupon"];
    const rules = JSON.parse(JSON.stringify(resolveRules("level1", "normal")), (key, value) =>
      added.includes(key) ? undefined : value,
    );

    expect(currentRulesVersion("level1", "normal")).toBe(rulesVersionOf({ mode: "level1", level, tempo, rules }));
  });

  test("a recording of Survival from before the new ability still verifies", async () => {
    const recording = await Recording.open(readFileSync(join(RELEASE, "survival.anchor")));

    expect(ABILITIES.ids).toContain("coupon");
    expect(await verify(recording)).toMatchObject({ verdict: "verified", differences: [] });
  });
});
