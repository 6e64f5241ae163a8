import { describe, expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { enemyLook } from "../../../client/render/looks.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { playerAt, playOut } from "./players.ts";

const seekersAt = new Map();
const run = playedRun({
  mode: "expedition",
  tunings: [{ hero: { hp: 90_000 }, expedition: { firstStep: 11 }, enemies: { warden: { hp: 2400 } } }],
  onTick: ({ view }) => seekersAt.set(view.tick, structuredClone(view.seekers)),
});
const recording = await Recording.open(await recordingOf(run));
const frames = await playOut(await playerAt(recording, 0, 4));
const ticksOf = (wanted) => recording.marks.filter(({ kind }) => kind === wanted).map(({ tick }) => tick);

describe("the replay of an Expedition's last two rooms", () => {
  test("marks the new room and each of the Warden's stages", () => {
    expect([ticksOf("room").length, ticksOf("boss").length]).toEqual([1, 3]);
  });

  test("has one room object for each room, however many chunks it spans", () => {
    expect(new Set(frames.map(({ view }) => view.room)).size).toBe(2);
  });

  test.each([
    [-3, 1],
    [3, 2],
  ])("a seek to %i ticks from the change of room shows the hero in room %i", async (ticks, rooms) => {
    const { view } = (await playerAt(recording, ticksOf("room")[0] + ticks)).frame(0, 0);

    expect(view.room.path).toHaveLength(rooms);
    expect(distanceBetween(view.heroes[0], view.room.entrance) < 50).toBe(rooms === 2);
  });

  test("flies a seeker on between two pictures", async () => {
    const [tick, [seeker]] = [...seekersAt].find(([at, [first]]) => at % 3 === 2 && at > first?.launchTick + 10);
    const { view } = (await playerAt(recording, tick)).frame(0, 0);

    expect(distanceBetween(view.seekers[0], seeker)).toBeLessThan(1);
  });

  test("plays on until nothing is left of the Warden", () => {
    expect(run.outcome).toBe("won");
    expect(frames.at(-1).pictureMs - tickToMs(run.lastTick)).toBeGreaterThan(enemyLook("warden").death.ms);
  });
});
