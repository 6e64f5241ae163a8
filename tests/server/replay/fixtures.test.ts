import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { saveAndBake, playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { ReplayPlayer } from "../../../client/replay/replay-player.ts";
import { lastView, verify } from "../../../server/replay/verify.ts";
import { bakeFrames } from "../../../server/replay/bake.ts";
import { Store } from "../../../server/store/store.ts";
import { specOfRecording } from "../../../content/recordings.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { resolveRules } from "../../../content/rules.ts";
import { ROOT, scratchDir } from "../cli/anchor.ts";
import { pathsIn } from "./files.ts";

const FIXTURES = join(ROOT, "tests/fixtures");

describe.each(["format-1", "c52e60d", "format-2"].map((name) => join(FIXTURES, name)))(
  "the recordings in %s",
  (dir) => {
    test.each(readdirSync(dir).filter((name) => name.endsWith(".anchor")))("%s plays to its end", async (name) => {
      const recording = await Recording.open(readFileSync(join(dir, name)));
      const { mode, outcome } = recording.run;
      const player = new ReplayPlayer(recording);
      await player.seek(0);
      const opening = player.frame(0, 0).view;
      await player.seek(Infinity);
      const today = await Recording.open(
        await recordingOf(playedRun({ mode, level: recording.setup.spec.level, party: 2, ticks: 1 })),
      );

      expect(player.frame(0, 0).view).toMatchObject({ mode, tick: recording.setup.lastTick });
      expect((await lastView(recording)).outcome ?? "interrupted").toBe(outcome);
      // A path that is missing here needs a default in shared/replay/decode-view.ts.
      expect(pathsIn(opening)).toEqual(expect.arrayContaining(pathsIn(await lastView(today))));
    });
  },
);

describe("the first database of format 1", () => {
  test("opens with all that it held, and takes a new run", async () => {
    const dataDir = scratchDir();
    cpSync(join(FIXTURES, "format-1"), dataDir, { recursive: true });
    const store = await Store.open({ dataDir });
    onTestFinished(() => store.close());
    const { runs } = await store.runs({ limit: 9 }, "the-fixture-guests-token");
    const won = await store.run(runs.find(({ isRanked }) => isRanked).id);
    const { mode, difficulty, party, rulesVersion } = won;
    const [report] = await store.reports();
    await saveAndBake(store, playedRun({ ticks: 9 }));

    expect(runs.map(({ outcome }) => outcome)).toEqual(["interrupted", "won"]);
    expect((await store.board({ mode, difficulty, party, rulesVersion, limit: 9 })).entries).toEqual([
      { rank: 1, ...won },
    ]);
    expect((await lastView(await Recording.open(await store.recording(won.id)))).outcome).toBe("won");
    expect((await store.report(report.id)).output.reports.zh).toBe("<p>报告");
    expect((await store.runs({ limit: 9 })).runs).toHaveLength(2);
  });
});

describe("the first files of format 2", () => {
  const dir = join(FIXTURES, "format-2");

  test.each(readdirSync(dir).filter((name) => name.endsWith(".anchor")))("%s verifies", async (name) => {
    expect(await verify(await Recording.open(readFileSync(join(dir, name))))).toMatchObject({ verdict: "verified" });
  });

  test("the database opens with its runs, its board and its profile, and its unbaked run can be baked", async () => {
    const [dataDir, guest] = [scratchDir(), "the-fixture-guests-token"];
    cpSync(dir, dataDir, { recursive: true });
    const store = await Store.open({ dataDir });
    onTestFinished(() => store.close());
    const [unbakedId] = await store.startUp();
    const { file, run } = await store.bakeJob(unbakedId);
    await store.saveBaked(unbakedId, await bakeFrames(file, run));
    const { runs } = await store.runs({ limit: 9 }, guest);
    const { mode, difficulty, party, rulesVersion } = runs[2];

    expect(runs).toMatchObject([
      { mode: "survival", variant: { beatsPerBar: 3 } },
      { mode: "myQuay", variant: { bpm: 100 } },
      { mode: "level1", isRanked: true, players: [{ hero: "wanderer", weapon: "burst" }] },
    ]);
    expect((await store.board({ mode, difficulty, party, rulesVersion, limit: 9 })).entries).toMatchObject([
      { id: runs[2].id },
    ]);
    expect(await store.guest(guest)).toEqual({ runs: 3, profile: { name: "锚 Ada" } });
    for (const { id } of runs) expect((await Recording.open(await store.recording(id))).run.id).toBe(id);
  });
});

test("a recording keeps its own rules, and has today's where it has none that can be used", () => {
  const recorded = { hero: { hp: 77, speed: "fast", gone: 1 }, enemies: null, camera: { zoom: -1e9 } };
  // A run from before an exploit was closed, or a mode grew, is played without the rule that did so.
  const unfixed = {
    anchor: { restBeats: 0 },
    expedition: { lastChapter: 1 },
    growth: { finds: 0 },
    hero: { dash: { tiredBeats: 0 }, jump: { recoveryMs: 0 } },
    survival: { edgeBeats: 0, waveWarningBeats: 0 },
  };
  const today = resolveRules("level1", "hard", [unfixed]);
  const rules = specOfRecording({ mode: "level1", rules: { ...recorded, abilities: today.abilities } }, "hard").rules;

  expect({ ...rules, camera: today.camera }).toEqual({ ...today, hero: { ...today.hero, hp: 77 } });
  expect(rules.camera.zoom).toBeGreaterThan(0);
});
