import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { textOfLevel } from "../../../server/levels/read.ts";
import { verify } from "../../../server/replay/verify.ts";
import { splitParts } from "../../../shared/replay/container.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { changed, edited, withSpec } from "../replay/files.ts";
import { ROOT, scratchDir, scratchFile } from "./anchor.ts";
import { outputOf } from "./output.ts";

const open = (path) => Recording.open(new Uint8Array(readFileSync(path)));
const linesOf = (text) => text.trimEnd().split("\n").map(JSON.parse);
const traceOf = (bytes) => outputOf(["replay", "trace", scratchFile("run.anchor", bytes)]);

async function recorded(...flags) {
  const path = join(scratchDir(), "run.anchor");
  return { path, ...(await outputOf(["sim", "--record", path, ...flags])) };
}

const song = () =>
  JSON.stringify({ beats: Array.from({ length: 40 }, (_, beat) => 300 + beat * 430 + (beat % 3) * 17) });

test.each([
  ["a party on a slow link, with a tuning", () => ["--party", "2", "--latency", "120", "--set", "hero.hp=90"]],
  [
    "a level file to a song",
    () => ["--level", scratchFile("mine.yaml", textOfLevel("level1")), "--song", scratchFile("song.json", song())],
  ],
  ["a short Survival", () => ["--mode", "survival", "--bot", "novice", "--set", "hero.hp=10", "--bpm", "173"]],
])("the recording of %s verifies, and its trace is what sim printed", async (_, flags) => {
  const { path, stdout } = await recorded("--events", ...flags());

  expect(await verify(await open(path))).toMatchObject({ verdict: "verified", unchecked: [] });
  expect(await outputOf(["replay", "trace", path])).toEqual({ stdout, stderr: "" });
});

test("recording a run changes nothing that sim prints, and the file does not name the persona", async () => {
  const flags = ["--json", "--bot", "novice"];
  const { path, stdout } = await recorded(...flags);
  const { file, run, setup } = await open(path);

  expect(stdout).toBe((await outputOf(["sim", ...flags])).stdout);
  expect(setup.hash).toBe(JSON.parse(stdout).hash);
  expect(run).toMatchObject({ hasBot: true, isRanked: false });
  for (const { gzip } of splitParts(file).parts) expect(gunzipSync(gzip).toString()).not.toMatch(/novice|biasMs/);
});

test("a recording is not written to a missing folder, or over a file that the run reads", async () => {
  const tuning = scratchFile("mine.yaml", "hero.hp: 90");
  const link = join(scratchDir(), "link.anchor");
  symlinkSync(tuning, link);

  await expect(outputOf(["sim", "--record", join(scratchDir(), "no/run.anchor")])).rejects.toThrow(/^--record: cannot/);
  for (const path of [tuning, link])
    await expect(outputOf(["sim", "--tuning", tuning, "--record", path])).rejects.toThrow(/would overwrite/);
  expect(readFileSync(tuning, "utf8")).toBe("hero.hp: 90");
});

/** The line with every number as loose as a frame stores it. */
const roughly = (line) =>
  JSON.parse(JSON.stringify(line), (key, value) =>
    typeof value === "number" && key !== "t" ? expect.closeTo(value, 1) : value,
  );

test.each([120, 173])("at %i BPM, another version's trace comes from its frames, whatever its rules", async (bpm) => {
  const file = await recordingOf(playedRun({ tempo: { bpm, beatsPerBar: 4 }, ticks: 1500 }));
  const exact = linesOf((await traceOf(file)).stdout);
  const { stdout, stderr } = await traceOf(
    changed(withSpec(file, { rules: {}, seed: 9 }), "setup", { simulation: "0" }),
  );
  // Only at 120 BPM does every beat have a frame of its own.
  const comparable = (line) => (bpm === 120 || line.type !== "beat" ? line : { ...line, actors: [] });

  expect(linesOf(stdout).map(comparable)).toEqual(exact.map(comparable).map(roughly));
  expect(stderr).toContain("from the recording's frames");
});

test("a recording of format 1 has a line for every beat, and ends as its run did", async () => {
  const path = join(ROOT, "tests/fixtures/c52e60d/level1.anchor");
  const { run } = await open(path);
  const lines = linesOf((await outputOf(["replay", "trace", path])).stdout);
  const beats = lines.filter(({ type }) => type === "beat").map(({ beat }) => beat);

  expect(beats).toEqual(Array.from({ length: Math.floor(run.seconds * 2) + 1 }, (_, beat) => beat));
  expect(lines.filter(({ type, id }) => type === "death" && id > 4)).toHaveLength(run.kills);
  expect(lines.at(-1)).toEqual({ type: "end", t: expect.closeTo(run.seconds * 1000, -1), outcome: run.outcome });
});

test("frames that skip ticks are damage, and an event of any other type is left out", async () => {
  const file = changed(await recordingOf(playedRun({ ticks: 60 })), "setup", { simulation: "0" });
  const withLastFrame = (frame) => edited(file, "frames", (frames) => frames.with(-1, frame));

  await expect(traceOf(withLastFrame([{ tick: 1e12 }, []]))).rejects.toThrow("run.anchor: the recording is damaged");
  expect((await traceOf(withLastFrame([{ tick: 60 }, [{ type: "constructor", t: 0 }]]))).stdout).not.toContain(
    "constr",
  );
});
