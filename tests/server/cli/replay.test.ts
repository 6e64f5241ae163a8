import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { changed, withSpec } from "../replay/files.ts";
import { anchor, refusal, scratchDir, scratchFile } from "./anchor.ts";

const run = playedRun({ ticks: 600 });
const file = await recordingOf(run);
const verifying = (bytes, ...flags) => ["replay", "verify", scratchFile("run.anchor", bytes), ...flags];
const withSetup = ({ heroIds = [1], ...change }) => changed(withSpec(file, { heroIds }), "setup", change);

test("a recording verifies", async () => {
  const { status, stdout } = await anchor(verifying(file, "--json"));

  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    id: run.id,
    hash: run.hash,
    verified: true,
    verdict: "verified",
    differences: [],
  });
});

test.each([
  [{ hash: "feed" }, 1, /^.*\nNot verified.*\n {2}hash: recorded "feed"/],
  [{ simulation: "older" }, 0, /different simulation version: older.*\nVerified/],
  [{ simulation: "older", heroIds: [2] }, 1, /version: older.*\nNot verified.*from tick 0. It can still be watched/],
])("with %j it exits %i and says why", async (change, status, words) => {
  expect(await anchor(verifying(withSetup(change)))).toMatchObject({ status, stdout: expect.stringMatching(words) });
});

test("a file that cannot be read as a recording is refused in one line", async () => {
  expect(await refusal(verifying(file.subarray(0, 999)))).toContain("run.anchor: the recording is cut short");
  expect(await refusal(["replay", "verify", scratchDir()])).toContain("directory");
});
