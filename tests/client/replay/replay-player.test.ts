import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { isKill } from "../../../shared/protocol/events.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { edited, pattern } from "../../server/replay/files.ts";
import { playerAt, playOut } from "./players.ts";

const places = new Map();
const placesOf = ({ heroes, enemies }) => [...heroes, ...enemies].map(({ id, x, hp }) => ({ id, x, hp }));
const run = playedRun({ persona: "expert", onTick: ({ view }) => places.set(view.tick, placesOf(view)) });
const file = await recordingOf(run);
const recording = await Recording.open(file);

test.each([3, 297, 300, 1503, 2400])("a seek to tick %i shows the world as it was then", async (tick) => {
  const { view, events } = (await playerAt(recording, tick)).frame(0, 0);

  expect(placesOf(view)).toEqual(pattern(places.get(tick), expect));
  expect(events).toEqual([]);
});

test.each([0.25, 1, 4])("at %f× it moves at that speed, and has music only at 1×", async (speed) => {
  const player = await playerAt(recording, 600, speed);

  expect(player.frame(100, 0).view.tick).toBeCloseTo(600 + 6 * speed);
  expect(player.songMs() !== undefined).toBe(speed === 1);
});

test("a pause holds the picture, and costs no time after it", async () => {
  const player = await playerAt(recording, 600);
  player.isPaused.value = true;
  expect(player.frame(9000, 0).view.tick).toBe(600);

  player.isPaused.value = false;
  expect(player.frame(9050, 0).view.tick).toBeCloseTo(603);
});

test("played through, it shows each kill once, and stops on the last frame", async () => {
  const player = await playerAt(recording, 0, 4);
  const frames = await playOut(player);

  expect(frames.flatMap(({ events }) => events.filter(isKill))).toHaveLength(run.kills);
  expect(frames.at(-1).view).toMatchObject({ tick: run.lastTick, outcome: "won" });
  expect(player.isPaused.value).toBe(true);
});

test("of two seeks at once the later wins, and the picture starts afresh", async () => {
  const player = await playerAt(recording, 0);
  const { runKey } = player.frame(0, 0);
  await Promise.all([player.seek(2000), player.seek(900)]);

  expect(player.frame(0, 0).view.tick).toBe(900);
  expect(player.frame(0, 0).runKey).not.toBe(runKey);
});

test("a damaged chunk is reported when play comes to it", async () => {
  const damaged = await Recording.open(edited(file, "frames", () => "nothing", 1));

  await expect(playOut(await playerAt(damaged, 0, 4))).rejects.toMatchObject({ fault: "damaged" });
});

test("the timeline marks flips, downs and the boss", async () => {
  const frail = await Recording.open(
    await recordingOf(playedRun({ persona: "novice", tunings: [{ hero: { hp: 1 } }] })),
  );

  expect(new Set(recording.marks.map(({ kind }) => kind))).toEqual(new Set(["flip", "boss"]));
  expect(frail.marks.at(-1)).toEqual({ kind: "down", tick: frail.setup.lastTick });
});
