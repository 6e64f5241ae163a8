import { expect, test, vi } from "vitest";
import { saveReplay } from "../../../bench/routes/fixtures.ts";
import { PIECE_BYTES } from "../../../server/store/download.ts";
import { scratchDir } from "../cli/anchor.ts";
import { serve } from "../rooms/harness.ts";
import { storeWith } from "../store/store-suite.ts";
import { begin, bodyOf, raw } from "./raw.ts";

async function servedReplay(t, bytes) {
  const storage = { dataDir: scratchDir() };
  const store = await storeWith(storage);
  const id = await saveReplay(store, bytes);
  const { server } = await serve(t, { storage });
  return { id, store, archive: server.archive, url: `${server.url}/api/runs/${id}/replay` };
}

test("a replay of several pieces arrives whole, with no second compression", async (t) => {
  const { id, store, url } = await servedReplay(t, 3.5 * PIECE_BYTES);
  const [{ headers, body }, file] = [await raw(url, { "Accept-Encoding": "gzip, br" }), await store.recording(id)];

  expect([headers["content-encoding"], headers["content-length"]]).toEqual([undefined, `${file.length}`]);
  expect(body.equals(file)).toBe(true);
  expect((await raw(url, {}, "HEAD")).headers["content-length"]).toBe(`${file.length}`);
});

test("a replay that is removed during its download is cut short, and does not pass for whole", async (t) => {
  const { id, archive, url } = await servedReplay(t, 3.5 * PIECE_BYTES);
  const { askFor } = archive;
  vi.spyOn(archive, "askFor").mockImplementation((address) => async (method, ...args) => {
    if (method === "recordingPiece") await archive.ask("removeRun", id);
    return askFor(address)(method, ...args);
  });

  await expect(bodyOf(await begin(url))).rejects.toThrow("aborted");
});
