import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { CueCollector } from "../../../client/audio/cues/cue-collector.ts";

import { Recording } from "../../../shared/replay/recording.ts";
import { atlasOf, renderer } from "../render/fight/renderer.ts";
import { playerAt, playOut } from "./players.ts";

const hero = { hp: 90_000 };

test.each([
  ["survival", { hero, survival: { rounds: 2, firstRoundBars: 4, lastRoundBars: 4, roundGold: 120 } }],
  [
    "expedition",
    {
      hero,
      expedition: { firstStep: 10 },
      enemies: { stalker: { hp: 200 }, herald: { hp: 200 }, warden: { hp: 1200 } },
    },
  ],
])("a replay of %s, entered in an upgrade step, is drawn and heard to its end", async (mode, tuning) => {
  let restTick;
  const run = playedRun({
    mode,
    party: 2,
    tunings: [tuning],
    onTick: ({ view }) => (restTick ??= view.upgradeStep?.startTick),
  });
  const frames = await playOut(await playerAt(await Recording.open(await recordingOf(run)), restTick + 3, 4));
  const [draw, collector, atlas] = [renderer(), new CueCollector(frames[0]), atlasOf(frames[0])];
  const sprites = frames.flatMap(({ view, ...frame }) => draw(view, frame).sprites);
  const cues = frames.flatMap((frame) => collector.collect(frame));

  expect([frames[0].view.goal.id, frames.at(-1).view.outcome]).toEqual(["upgrade", "won"]);
  expect(Math.min(sprites.length, cues.length)).toBeGreaterThan(20);
  expect(sprites.filter(({ shape, x, y, alpha }) => !atlas.has(shape) || !Number.isFinite(x + y + alpha))).toEqual([]);
  expect(cues.filter(({ level, pan }) => !Number.isFinite(level + pan))).toEqual([]);
});
