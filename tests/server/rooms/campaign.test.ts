import { expect, test } from "vitest";
import { bakeFrames, withRun } from "../../../server/replay/bake.ts";
import { verify } from "../../../server/replay/verify.ts";
import { Party } from "../../../server/rooms/party.ts";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { entrySchema } from "../../../server/rooms/requests.ts";
import { summaryOf, unbakedRecordingOf } from "../../../server/store/saves.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { gather, READY, started } from "./clocked-party.ts";

const harmless = { attack: 0, hp: 200 };
const SHORT = [{ enemies: { melee: harmless, ranged: harmless, boss: { attack: 0, hp: 1000 } } }];
const BOSS = 4;

const awardsIn = (room) => Object.fromEntries(room.kept.at(-1).players.map(({ name, award }) => [name, award]));
const configure = (room, member, change) => room.do("command", member, { type: "configure", ...change });

test("a win counts for each person who is there at the end, and only those who fought it all get more than the level", () => {
  const room = gather({}, SHORT);
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  room.do("command", ada, { type: "addBot", persona: "expert" });
  for (const member of [ada, bo]) room.do("command", member, READY);
  room.play(1);
  room.do("leave", bo);
  room.play(11);
  room.join("Cy");
  room.play(120);
  const awards = awardsIn(room);
  const { fighters, challengeCounts } = room.party.describe().run;

  expect(awards).toEqual({
    Ada: { stage: BOSS, medals: expect.arrayContaining(["win"]), seconds: summaryOf(room.kept[0]).seconds },
    Bo: { stage: 0, medals: [] },
    Cy: { stage: BOSS, medals: ["win"] },
    "": undefined,
  });
  expect(awards.Ada.medals.includes("challenge")).toBe(challengeCounts[0] === 0);
  expect(fighters.find(({ name }) => name === "Ada").award).toEqual(awards.Ada);
});

test("going on from the gate earns the level but no rank, verifies, and holds for one run", async () => {
  const room = started({ kind: "solo", start: { goal: "boss" } }, SHORT);
  expect([room.world.goal.id, room.party.describe().run.unranked]).toEqual(["boss", "continued"]);
  room.play(60);
  const summary = summaryOf(room.kept[0]);
  const file = await bakeFrames(await unbakedRecordingOf(room.kept[0], summary), summary);
  room.do("command", room.ada, READY);

  expect(summary).toMatchObject({ outcome: "won", isRanked: false, variant: { startGoal: "boss" } });
  expect(awardsIn(room).Ada).toEqual({ stage: BOSS, medals: ["win"] });
  expect(await verify(await Recording.open(withRun(file, summary)))).toMatchObject({ verified: true });
  expect(room.world.goal.id).toBe("firstMinion");
});

test("practice plays any stage at a share of the tempo, earns nothing, and repeats until the mode changes", () => {
  const start = { goal: "reinforcements", practiceTempo: 0.7 };
  const room = started({ start }, SHORT);
  room.play(120);

  expect(room.kept).toMatchObject([{ outcome: "won", setup: { startGoal: start.goal, tempo: { bpm: 84 } } }]);
  expect(awardsIn(room).Ada).toBeUndefined();
  expect(room.party.describe()).toMatchObject({ start, run: { start, unranked: "practice" } });
  configure(room, room.ada, { mode: "survival" });
  expect(room.party.describe().start).toBeUndefined();
});

test("practice from the first stage at the full tempo is still unranked", () => {
  const room = started({ start: { goal: "firstMinion", practiceTempo: 1 } }, []);
  room.play(1);

  expect(room.recorder.record.board.isTuned).toBe(true);
});

test("only the host picks where a party starts, only at a checkpoint, and the others must agree again", () => {
  const room = gather();
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  room.do("command", bo, READY);
  configure(room, bo, { start: { goal: "boss" } });
  configure(room, ada, { start: { goal: "rangedMinion" } });
  expect([room.party.describe().start, bo.ready]).toEqual([undefined, true]);

  configure(room, ada, { start: { goal: "boss" } });
  expect([room.party.describe().start, bo.ready]).toEqual([{ goal: "boss" }, false]);
  configure(room, ada, { start: null });
  expect(room.party.describe().start).toBeUndefined();
});

test("a restored run keeps its challenge's counts and who came late", () => {
  const room = started({}, [{ hero: { hp: 5000 } }]);
  room.play(12);
  room.idle(10);
  room.join("Cy");
  const { run } = room.party;
  const saved = JSON.parse(JSON.stringify(room.party.snapshot()));
  const { spec } = run.driver.simulation;
  const inputs = run.log.bytes;
  const state = JSON.parse(JSON.stringify(run.driver.simulation.snapshot()));
  const copy = new Party(saved.settings, [], LIMITS);
  Array.from(
    copy.restore(saved, { id: run.id, spec, storedSpec: spec, state, inputs, logBytes: inputs.length }, () => 0),
  );

  expect(saved.run.campaign.joinTicks).toEqual({ [room.ada.id]: 0, [room.ada.id + 1]: room.world.tick });
  expect(copy.snapshot().run.campaign).toEqual(saved.run.campaign);
});

test.each([
  [{ start: { goal: "bos" } }, "Its stages are firstMinion"],
  [{ start: { goal: "gate" } }, "no checkpoint"],
  [{ start: { goal: "boss", practiceTempo: 0.5 } }, ">=0.7"],
  [{ start: { goal: "boss", practiceTempo: 0.7 }, bpm: 60 }, "too slow"],
  [{ start: { goal: "boss" }, mode: "survival" }, "not a level"],
])("an entry with %j is refused", (change, message) => {
  const entry = { way: "solo", name: "", mode: "level1", difficulty: "normal", isPublic: true, ...change };

  expect(entrySchema.safeParse(entry).error.issues[0].message).toContain(message);
});
