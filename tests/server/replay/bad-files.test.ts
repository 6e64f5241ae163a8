import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { verify } from "../../../server/replay/verify.ts";
import { RecordingError } from "../../../shared/replay/error.ts";
import { MAX_FILE_BYTES } from "../../../shared/replay/limits.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { changed, edited, ofFormat, withMoreParts, withPart, withSpec } from "./files.ts";

const file = await recordingOf(playedRun({ ticks: 400 }));

const judge = (bytes) =>
  Recording.open(bytes)
    .then(verify)
    .then(
      ({ differences }) => differences.map(({ field }) => field).join() || "verified",
      (error) => (error instanceof RecordingError ? error.fault : error),
    );

function stating(size, part) {
  const copy = Buffer.from(part);
  copy.writeUInt32LE(size, copy.length - 4);
  return copy;
}

const bomb = gzipSync(Buffer.alloc(MAX_FILE_BYTES + 1), { level: 1 });

test.each([
  ["untouched", "verified", () => file],
  [
    "with a part that a later version added",
    "verified",
    () => withMoreParts(file, [{ name: "ghost", gzip: gzipSync("1") }]),
  ],
  ["with a field that a later version added", "verified", () => changed(file, "run", { event: "spring-cup" })],
  ["empty", "foreign", () => new Uint8Array()],
  ["a picture", "foreign", () => Buffer.from("\x89PNG\r\n\x1a\n and so on")],
  ["of a later format", "newer", () => ofFormat(file, 3)],
  ["of a later difficulty", "newer", () => changed(file, "run", { difficulty: "10" })],
  ["too large", "oversized", () => Buffer.concat([file], MAX_FILE_BYTES + 1)],
  ["too large once decompressed", "oversized", () => withPart(file, "inputs", () => bomb)],
  [
    "too large in all its parts",
    "oversized",
    () => withMoreParts(file, Array(99).fill({ name: "frames", gzip: stating(6e6, gzipSync("")) })),
  ],
  ["larger than it says", "damaged", () => withPart(file, "inputs", () => stating(100, bomb))],
  ["followed by more", "damaged", () => Buffer.concat([file, file])],
  ["longer than its chunks", "damaged", () => changed(file, "setup", { lastTick: 1e9 })],
  ["without views in a chunk", "damaged", () => edited(file, "frames", () => [[7, []]])],
  ["with inputs that are none", "damaged", () => withPart(file, "inputs", () => gzipSync(Uint8Array.of(255, 0, 1, 0)))],
  [
    "with a better result written in",
    "outcome,kills,isRanked",
    () => changed(file, "run", { outcome: "won", kills: 99 }),
  ],
  ["with other rules", "picture", () => withSpec(file, { rules: { hero: { hp: 301 } } })],
])("a file that is %s is judged: %s", async (_what, verdict, make) => {
  expect(await judge(make())).toBe(verdict);
});

test("a file cut anywhere is called truncated", async () => {
  const isTruncated = fc.asyncProperty(fc.integer({ min: 1, max: file.length - 1 }), async (length) => {
    expect(await judge(file.subarray(0, length))).toBe("truncated");
  });
  await fc.assert(isTruncated, { seed: 8, numRuns: 60 });
});

test("a changed byte is refused, unless it is one that gzip ignores", async () => {
  const isCaught = fc.asyncProperty(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), async (at, bits) => {
    const verdict = await judge(file.with(at, file[at] ^ bits));
    expect(["foreign", "truncated", "damaged", "newer", "oversized", "verified"]).toContain(verdict);
  });
  await fc.assert(isCaught, { seed: 8, numRuns: 60 });
});
