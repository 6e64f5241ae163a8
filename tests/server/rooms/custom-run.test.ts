import { describe, expect, test } from "vitest";
import { requestEntry } from "../../../client/net/api.ts";
import { parseLevel, textOfLevel } from "../../../server/levels/read.ts";
import { customLoadout } from "../../../server/rooms/custom-run.ts";
import { entrySchema } from "../../../server/rooms/requests.ts";
import { scratchDir } from "../cli/anchor.ts";
import { HOST, refusalOf, serve, SOLO, until } from "./harness.ts";

const LEVEL1 = parseLevel(textOfLevel("level1"), "level1.yaml");
const SONG = { beats: [80, 500, 1010, 1400, 1900] };

/** A top-down level with these stages, each of which brings its enemies and ends on `kills`. */
const arena = (stages, more = {}) => ({
  id: "mine",
  view: "top",
  setting: "plaza",
  music: "level1",
  tempo: { bpm: 150, beatsPerBar: 3 },
  terrain: { left: 0, right: 1600, top: 0, bottom: 900 },
  entrance: { x: 200, y: 450 },
  stages: stages.map(([enemy, count, kills = count], index) => ({
    goal: `stage${index}`,
    actions: Array.from({ length: count }, (_, row) => ({ do: "spawn", enemy, x: 1200, y: 20 + row * 14 })),
    until: { type: "kills", count: kills },
  })),
  words: { en: { name: "<b>Mine</b>" } },
  ...more,
});

describe("an entry is refused with its cause", () => {
  test.each([
    [{ bpm: 59 }, "bpm", /60/],
    [{ bpm: "fast" }, "bpm", /number/],
    [{ bpm: 90, song: SONG }, "song", /not both/],
    [{ song: { beats: [0, 500, 400] } }, "song.beats", /beat 3 \(400\) is not later/],
    [{ song: { beats: [0, 1, 2] } }, "song.beats", /200 to 10000 ms/],
    [{ beatsPerBar: 5 }, "beatsPerBar", /3\|4/],
    [{ hero: "nobody" }, "hero", /wanderer/],
    [{ weapon: "__proto__" }, "weapon", /burst/],
    [{ mode: undefined }, "mode", /a level, or one of the modes level1/],
    [{ way: "host", mode: "tutorial" }, "mode", /one of the modes/],
    [{ level: "level1" }, "level", /group of keys/],
    [{ level: arena([["dragon", 1]]) }, "level", /stages\[1\].actions\[1\].enemy is "dragon"/],
    [
      {
        level: arena([
          ["hound", 40, 10],
          ["hound", 31],
        ]),
      },
      "level",
      /stages\[2\] can have 61 enemies at once/,
    ],
  ])("%#: %j", (change, path, cause) => {
    const [issue] = entrySchema.safeParse({ ...SOLO, ...change }).error.issues;
    expect([issue.path.join("."), issue.message]).toEqual([path, expect.stringMatching(cause)]);
  });
});

test("a level whose enemies come in turn may have more of them than may be there at once", () => {
  const level = arena([
    ["hound", 60],
    ["hound", 60],
  ]);
  expect(entrySchema.parse({ ...SOLO, mode: undefined, level })).toMatchObject({ mode: "mine", level });
});

test("only a hero or a weapon other than the default makes a loadout", () => {
  expect(customLoadout({ hero: "wanderer", weapon: "burst" })).toBeUndefined();
  expect(customLoadout({ weapon: "bow" })).toEqual({ hero: "wanderer", weapon: "bow" });
});

test.for([
  ["a tempo", { bpm: 90 }, { bpm: 90, beatsPerBar: 4 }],
  ["a song", { song: { ...SONG, confidence: 1 }, beatsPerBar: 3 }, { ...SONG, beatsPerBar: 3 }],
  ["a level", { level: arena([["hound", 2]]) }, { bpm: 150, beatsPerBar: 3 }],
  ["a level with a built-in one's id", { level: { ...LEVEL1, warningBeats: 3 } }, { bpm: 120, beatsPerBar: 4 }],
])("a run with %s reaches a late spectator whole, and is stored unranked", async ([, options, tempo], t) => {
  const { enter, watch, worldOf, server } = await serve(t, { storage: { dataDir: scratchDir() } });
  const player = await enter({ ...SOLO, ...options });
  await until(() => player.state.world.tick > 30);
  const frame = (await watch(player)).frame(performance.now(), 0);
  expect(frame.tempo.tempo).toEqual(tempo);
  expect(frame.level).toMatchObject(options.level ?? { id: "level1" });
  expect(player.party.run.unranked).toBe("tuned");

  worldOf(player).outcome = "won";
  await until(() => player.party.save?.state === "saved");
  const [run] = (await server.archive.ask("runs", { limit: 1 })).runs;
  expect(run).toMatchObject({ mode: options.level?.id ?? "level1", outcome: "won", isRanked: false });
});

test.concurrent("asking for the mode's own tempo, hero and weapon costs no rank", async (t) => {
  const { enter } = await serve(t);
  const player = await enter({ ...SOLO, bpm: 120, hero: "wanderer", weapon: "burst" });
  t.expect(player.party.run.unranked).toBeUndefined();
});

test.concurrent("a party keeps its level until the host picks a mode, and quick match passes it over", async (t) => {
  const { enter, join, start, worldOf } = await serve(t);
  const host = await enter({ ...HOST, level: arena([["hound", 2]]), bpm: 70 });
  const stranger = await enter({ way: "quick", name: "Cy" });
  t.expect(stranger.party.code).not.toBe(host.party.code);
  const guest = await join(host);
  await start(host, guest);
  t.expect(guest.state).toMatchObject({ world: { mode: "mine" }, level: { id: "mine" }, tempo: { bpm: 70 } });

  worldOf(host).outcome = "lost";
  await until(() => guest.party.status === "ended");
  host.send({ type: "configure", mode: "survival" });
  await until(() => guest.party.mode === "survival");
  await start(host, guest);
  t.expect(guest.state).toMatchObject({ world: { mode: "survival" }, level: undefined, tempo: { bpm: 70 } });
});

test.concurrent("a level that fills the air with shots has its room closed, and says why", async (t) => {
  const { enter } = await serve(t);
  const rules = { hero: { hp: 1e6 }, attacks: { rain: { speed: 50 } } };
  const [crowded, ordinary] = await Promise.all([
    enter({ ...SOLO, level: arena([["warden", 40]], { rules }) }),
    enter(SOLO),
  ]);
  await until(() => crowded.refusal);
  t.expect([crowded.refusal, ordinary.refusal]).toEqual(["overloaded", undefined]);
});

test.concurrent("only an entry with a level or a song may be large, and it has a limit too", async (t) => {
  const { server, enter } = await serve(t);
  const songOf = (length) => ({ beats: Array.from({ length }, (_, beat) => Math.round(beat * 333.4)) });
  const player = await enter({ ...SOLO, song: songOf(5400) });
  t.expect(player.state.tempo.beats).toHaveLength(5400);
  for (const entry of [
    { ...SOLO, song: songOf(12_000) },
    { ...SOLO, name: "x".repeat(5000) },
  ])
    await t
      .expect(requestEntry(server.url, entry))
      .rejects.toMatchObject({ refusal: "badEntry", message: t.expect.stringContaining("4096") });
});

test.concurrent(
  "an address that sends levels too often is refused those, valid or not, and nothing else",
  async (t) => {
    const { server } = await serve(t, { limits: { customEntriesPerMinute: 2 } });
    const answers = [];
    for (const level of [LEVEL1, {}, LEVEL1, undefined])
      answers.push(await refusalOf(requestEntry(server.url, { ...SOLO, level })));
    t.expect(answers).toEqual(["admitted", "badEntry", "tooFast", "admitted"]);
  },
);
