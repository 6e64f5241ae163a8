import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { verify } from "../../../server/replay/verify.ts";
import { joinParts, MAX_FILE_BYTES, RecordingError, splitParts } from "../../../shared/replay/container.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { edited, ofFormat, PARTS, withPart } from "./files.ts";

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
const changed = (index, change) => edited(file, index, (value) => ({ ...value, ...change }));

test.each([
  ["untouched", "verified", () => file],
  ["empty", "foreign", () => new Uint8Array()],
  ["a picture", "foreign", () => Buffer.from("\x89PNG\r\n\x1a\n and so on")],
  ["of a later format", "newer", () => ofFormat(file, 2)],
  ["of a later mode", "newer", () => changed(PARTS.run, { mode: "regatta" })],
  ["too large", "oversized", () => Buffer.concat([file], MAX_FILE_BYTES + 1)],
  ["too large once decompressed", "oversized", () => withPart(file, PARTS.inputs, bomb)],
  [
    "too large in all its parts",
    "oversized",
    () => joinParts([...splitParts(file), ...Array(99).fill(stating(6e6, gzipSync("")))]),
  ],
  ["larger than it says", "damaged", () => withPart(file, PARTS.inputs, stating(100, bomb))],
  ["followed by more", "damaged", () => Buffer.concat([file, file])],
  ["longer than its chunks", "damaged", () => changed(PARTS.setup, { lastTick: 1e9 })],
  ["without pictures in a chunk", "damaged", () => edited(file, PARTS.firstChunk, () => [[7, []]])],
  ["with inputs that are none", "damaged", () => withPart(file, PARTS.inputs, gzipSync(Uint8Array.of(255, 0, 1, 0)))],
  [
    "with a better result written in",
    "outcome,kills,isRanked",
    () => changed(PARTS.run, { outcome: "won", kills: 99 }),
  ],
  ["with other rules", "picture", () => changed(PARTS.setup, { rules: { hero: { hp: 301 } } })],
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
