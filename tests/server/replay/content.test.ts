import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { verify } from "../../../server/replay/verify.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { playerAt, playOut } from "../../client/replay/players.ts";
import { edited, withSpec } from "./files.ts";

const run = playedRun({ ticks: 700 });
const file = await recordingOf(run);
const { level } = run.setup;

const withLevel = (change) => withSpec(file, { level: { ...level, ...change } });
const withAction = (action) => withLevel({ stages: [{ ...level.stages[0], actions: [action] }] });
const watching = async (bytes) => playOut(await playerAt(await Recording.open(bytes), 0, 4));
const verifying = async (bytes) => verify(await Recording.open(bytes));

test.each([
  ["regatta", () => withSpec(file, { mode: "regatta", level: undefined })],
  ["kraken", () => withAction({ do: "spawn", enemy: "kraken", x: 900 })],
  ["diver, trident", () => withSpec(file, { loadouts: { 1: { hero: "diver", weapon: "trident" } } })],
  ["lighthouse, shanty", () => withLevel({ setting: "lighthouse", music: "shanty" })],
])("a recording that needs %s says so, to the viewer and the verifier", async (ids, make) => {
  const refusal = { fault: "missingContent", message: expect.stringContaining(`lacks: ${ids}`) };

  await expect(watching(make())).rejects.toMatchObject(refusal);
  await expect(verifying(make())).rejects.toMatchObject(refusal);
});

/** The file with this change in the last frame of its second chunk. */
const showing = (delta) =>
  edited(file, "frames", (frames) => frames.with(-1, [{ ...frames.at(-1)[0], ...delta }, []]), 1);

test.each([
  ["kraken", { warnings: { 99: [{ id: 99, kind: "kraken" }] } }],
  ["coupon", { heroes: { 1: { build: [{ abilities: [], offers: [{ ability: "coupon" }] }] } } }],
  ["whirl", { hitboxes: { 99: [{ id: 99, move: "whirl" }] } }],
])("a recording plays until it shows %s, and then names it", async (id, delta) => {
  expect((await playerAt(await Recording.open(showing(delta)), 300)).frame(0, 0).view.tick).toBe(300);
  await expect(watching(showing(delta))).rejects.toMatchObject({ fault: "missingContent", missing: [id] });
});

test("text that is no id is not repeated in the message", async () => {
  const hostile = showing({ warnings: { 99: [{ id: 99, kind: "\u001b[2J<b>" }] } });

  await expect(watching(hostile)).rejects.toMatchObject({ message: "the recording is damaged" });
});

const swarm = { do: "reinforce", everyBeats: 1, enemies: Array(100).fill({ enemy: "melee", x: 900, side: "left" }) };
const unbounded = { value: 1, unit: "px", min: 1e300, max: 1e300 };

test.each([
  ["a level with a later version's field", "newer", () => withLevel({ lifts: [] })],
  ["a level with a later version's action", "newer", () => withAction({ do: "tilt" })],
  ["a tempo of 0", "damaged", () => withSpec(file, { tempo: { bpm: 0, beatsPerBar: 4 } })],
  ["a tempo of a million", "damaged", () => withSpec(file, { tempo: { bpm: 1e6, beatsPerBar: 4 } })],
  ["beats out of order", "damaged", () => withSpec(file, { tempo: { beats: [0, 900, 500], beatsPerBar: 4 } })],
  ["a bar of no beats", "damaged", () => withSpec(file, { tempo: { bpm: 120, beatsPerBar: 0 } })],
  ["endless terrain", "damaged", () => withLevel({ terrain: { ...level.terrain, right: 1e300 } })],
  ["a named number with no limit", "damaged", () => withLevel({ numbers: { ...level.numbers, groundY: unbounded } })],
  ["a name that the level lacks", "damaged", () => withLevel({ entrance: { x: "nowhere" } })],
  ["600 enemies", "damaged", () => withLevel({ stages: [{ ...level.stages[0], actions: Array(6).fill(swarm) }] })],
])("a recording with %s is refused as %s", async (_what, fault, make) => {
  await expect(watching(make())).rejects.toMatchObject({ fault });
  await expect(verifying(make())).rejects.toMatchObject({ fault });
});

test("rules and a hero's figures are held to their limits, wherever in the file they stand", async () => {
  const hostile = withSpec(withLevel({ rules: { hero: { gun: { shots: 1e9 } } } }), { rules: {} });
  const shrunk = edited(file, "base", (base) => ({ ...base, heroes: [{ ...base.heroes[0], stats: { height: -1 } }] }));
  const frameOf = async (bytes) => (await playerAt(await Recording.open(bytes), 0)).frame(0, 0);

  expect((await frameOf(hostile)).rules.hero.gun.shots).toBeLessThan(1000);
  expect((await frameOf(shrunk)).view.heroes[0].stats).toEqual({ ...run.setup.rules.hero, height: 1 });
});
