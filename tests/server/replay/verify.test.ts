import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { verify } from "../../../server/replay/verify.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { ROOT } from "../cli/anchor.ts";
import { changed, edited } from "./files.ts";

const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", `${name}.anchor`));
const verified = async (file) => verify(await Recording.open(file));

const own = await recordingOf(playedRun({ persona: "expert", seed: 5 }));
const SEAT = { seat: 0, name: "", fromTick: 0 };

describe.each([
  ["this version", own],
  ["c52e60d", fixture("c52e60d/level1")],
])("a ranked win recorded by %s", (_version, file) => {
  test("verifies as it is, and with its name blanked", async () => {
    expect(await verified(file)).toMatchObject({ verified: true, verdict: "verified" });
    expect(await verified(changed(file, "run", { players: [SEAT] }))).toMatchObject({ verified: true });
  });

  test.each([
    { party: 4 },
    { difficulty: "hard" },
    { rulesVersion: "000000000000" },
    { daily: "2030-01-01" },
    { outcome: "lost" },
    { seconds: 60.012 },
    { rounds: 3 },
    { kills: 99 },
    { isTuned: true },
    { isRanked: false },
    { hasBot: true },
    { isPublic: false },
    { players: [{ ...SEAT, seat: 2 }] },
    { players: [{ ...SEAT, bot: "expert" }] },
  ])("differs once its labels say %j", async (change) => {
    expect(await verified(changed(file, "run", change))).toMatchObject({ verified: false, verdict: "differs" });
  });

  test("does not verify as another mode", async () => {
    expect(await verified(changed(file, "run", { mode: "survival" }))).toMatchObject({ verified: false });
  });
});

test.each([
  { difficulty: "hard" },
  { isTuned: false },
  { hasBot: false },
  { isPublic: true },
  { outcome: "abandoned" },
  { endedAt: "2020-01-01T00:00:00.000Z" },
])("a tuned, private run with a stand-in differs once its labels say %j", async (change) => {
  const run = { ...playedRun({ ticks: 9, tunings: [{ hero: { hp: 7 } }] }), hasBot: true, isPublic: false };
  const { differences } = await verified(changed(await recordingOf(run), "run", change));

  expect(differences.map(({ field }) => field)).toEqual(Object.keys(change));
});

test("under its own version an edited frame, base or mark differs", async () => {
  const healed = edited(
    own,
    "frames",
    (frames) => frames.with(2, [{ tick: 306, heroes: { 1: { hp: 9 } } }, frames[2][1]]),
    1,
  );
  const moved = changed(own, "base", { gate: { x: 1 } });

  expect(await verified(healed)).toMatchObject({ verdict: "differs", firstDifferingTick: 306 });
  expect(await verified(moved)).toMatchObject({ verdict: "differs", firstDifferingTick: 0 });
  expect(await verified(edited(own, "marks", () => []))).toMatchObject({ differences: [{ field: "marks" }] });
});

test("under another version the events decide, and never the hash", async () => {
  const older = changed(own, "setup", { simulation: "older", hash: "feed" });

  expect(await verified(older)).toMatchObject({ verdict: "verified", unchecked: ["hash"] });
  expect(await verified(fixture("format-1/survival"))).toMatchObject({ verdict: "verified" });
  expect(await verified(fixture("format-1/level1"))).toMatchObject({
    verdict: "unverifiable",
    firstDifferingTick: 903,
  });
});
