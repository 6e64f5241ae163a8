import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { playerAt, playOut } from "./players.ts";

test("a replay shows a clockmaker's field, and the enemies that it changes", async () => {
  const run = playedRun({ loadout: { hero: "clockmaker", weapon: "burst" }, ticks: 1800 });
  const frames = await playOut(await playerAt(await Recording.open(await recordingOf(run)), 0, 4));

  expect(frames.some(({ view }) => view.heroes[0].eraField?.radius === view.heroes[0].modifiers.field.radius)).toBe(
    true,
  );
  expect(frames.some(({ view }) => view.enemies.some(({ fieldPhase }) => fieldPhase))).toBe(true);
});
