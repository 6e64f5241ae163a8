import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { DeltaEncoder } from "../../../shared/replay/delta.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { VIEW_FIELDS } from "../../../shared/replay/view-fields.ts";

test("state that the simulation keeps beside the view stays out of a frame", () => {
  let view;
  playedRun({ mode: "survival", ticks: 600, onTick: (simulation) => (view = simulation.view) });
  const encoded = (world) => JSON.stringify(new DeltaEncoder(VIEW_FIELDS).encode(world));
  const withSecrets = JSON.parse(JSON.stringify(view));
  for (const owner of [withSecrets, withSecrets.heroes[0], withSecrets.enemies[0], withSecrets.enemies[0].segment])
    owner.secret = 1;

  expect(encoded(withSecrets)).toBe(encoded(view));
});

test("what never changes is stored once, and not in each chunk", async () => {
  const recording = await Recording.open(await recordingOf(playedRun({ ticks: 700 })));
  const [[firstDelta]] = await recording.storedFrames(2);

  expect(recording.base.heroes[0]).toHaveProperty("stats.gun.magazine");
  expect(firstDelta.heroes[1]).not.toHaveProperty("stats");
  expect(firstDelta).not.toHaveProperty("terrain");
});
