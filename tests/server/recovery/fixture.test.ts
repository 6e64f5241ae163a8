import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unfinishedRunOf } from "../../../server/recovery/checkpoint.ts";
import { restoreController } from "../../../server/recovery/restore.ts";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { ROOT } from "../cli/anchor.ts";

const file = join(ROOT, "tests/fixtures/format-2/saved-survival.json.gz");

function readSave() {
  const { checkpoint, inputs } = JSON.parse(gunzipSync(readFileSync(file)).toString());
  return [checkpoint, Buffer.from(inputs, "base64")];
}

test("a save of format 2 can be stored as interrupted, with the rank of its rounds", async () => {
  const { row, players } = await runSaveOf(unfinishedRunOf(...readSave(), "interrupted"));

  expect(row).toMatchObject({ mode: "survival", outcome: "interrupted", rounds: 1, isRanked: 1 });
  expect(players).toMatchObject([{ name: "Ada", guest: expect.any(String) }]);
});

test("a save from a simulation that played Survival differently is refused, with the cause", async () => {
  await expect(restoreController(...readSave(), { tunings: [], limits: LIMITS })).rejects.toThrow(
    /^simulation \d+ does not play it as 3 did$/,
  );
});
