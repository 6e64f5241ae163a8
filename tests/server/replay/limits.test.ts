import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { ReplayPlayer } from "../../../client/replay/replay-player.ts";
import { MAX_CHUNK_BYTES } from "../../../shared/replay/limits.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { anchor, scratchFile } from "../cli/anchor.ts";
import { withPart } from "./files.ts";

const file = await recordingOf(playedRun({ ticks: 200 }));
const listOf = (item, bytes) => `[${`${item},`.repeat(bytes / (item.length + 1) - 100)}${item}]`;
const keys = (count) => JSON.stringify(Object.fromEntries(Array.from({ length: count }, (_, key) => [`k${key}`, 0])));
const chunkWith = (fields) => `[[[{"tick":0,${fields}}],[]]]`;

const HOSTILE = [
  ...["run", "setup", "inputs", "marks", "base", "frames"].map((part) => [
    `50 MB as its ${part}`,
    part,
    () => listOf("{}", 50e6),
  ]),
  ["a full chunk of empty objects", "frames", () => listOf("{}", MAX_CHUNK_BYTES)],
  ["a chunk of too many frames", "frames", () => listOf("[0,[]]", 1.5e6)],
  ["a frame of too many events", "frames", () => `[[0,${listOf("{}", 1.4e6)}]]`],
  ["a view of too many enemies", "frames", () => chunkWith(`"enemies":${listOf("{}", 1.4e6)}`)],
  ["an enemy of too many fields", "frames", () => chunkWith(`"enemies":[${keys(500_000)}]`)],
  ["a level of too many stages", "setup", () => `{"spec":{"level":{"stages":${listOf("{}", 140_000)}}}}`],
  ["a level of far too many stages", "setup", () => `{"spec":{"level":{"stages":${listOf("{}", 1.9e6)}}}}`],
  ["a tempo of too many beats", "setup", () => `{"spec":{"tempo":{"beats":${listOf("1", 190_000)}}}}`],
  ["too many marks", "marks", () => listOf("0", 1e6)],
];

/** Has the command print its peak memory, in kB, as it exits. */
const PRINT_PEAK = "--import=data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

test.each(HOSTILE)(
  "a small file with %s is refused within 256 MB, by the command and the viewer",
  async (_what, part, json) => {
    const hostile = withPart(file, part, () => gzipSync(json(), { level: 1 }));
    const env = { NODE_OPTIONS: PRINT_PEAK };
    const { status, stdout, stderr } = await anchor(["replay", "verify", scratchFile("run.anchor", hostile)], { env });
    const viewing = Recording.open(hostile).then((recording) => new ReplayPlayer(recording).seek(0));

    await expect(viewing).rejects.toThrow(/too large|damaged/);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/too large|damaged/) });
    expect(Number(stdout)).toBeGreaterThan(0);
    expect(Number(stdout)).toBeLessThan(256_000);
  },
);
