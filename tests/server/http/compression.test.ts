import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CLIENT_DIR } from "../../../server/paths.ts";
import { scratchDir, scratchFile } from "../cli/anchor.ts";
import { serve } from "../rooms/harness.ts";
import { raw } from "./raw.ts";

const FILES = { "a.js": "plain script", "a.js.gz": "its gzip", "a.js.br": "its brotli copy", "b.js": "x".repeat(5000) };

async function site(t) {
  const clientDir = scratchDir();
  mkdirSync(join(clientDir, "assets"));
  writeFileSync(join(clientDir, "index.html"), "game");
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(clientDir, "assets", name), content);
  const { url } = (await serve(t, { clientDir })).server;
  const get = (path, encodings, headers = {}) =>
    raw(url + path, encodings ? { "Accept-Encoding": encodings, ...headers } : headers);
  return { clientDir, get };
}

test("an asset is sent as the copy that the build made for the client's encoding, and kept for a year", async (t) => {
  const { get } = await site(t);
  const tags = new Set();
  for (const [accepted, encoding, file] of [
    ["gzip, deflate, br", "br", "a.js.br"],
    ["gzip, br;q=0", "gzip", "a.js.gz"],
    ["zstd", undefined, "a.js"],
    [undefined, undefined, "a.js"],
  ]) {
    const { headers, body } = await get("/assets/a.js", accepted);
    expect([headers["content-encoding"], String(body)]).toEqual([encoding, FILES[file]]);
    expect(headers).toMatchObject({
      vary: "Accept-Encoding",
      "content-type": expect.stringContaining("javascript"),
      "cache-control": "public, max-age=31536000, immutable",
    });
    expect((await get("/assets/a.js", accepted, { "If-None-Match": headers.etag })).status).toBe(304);
    tags.add(headers.etag);
  }
  expect(tags.size).toBe(3);
});

test("a range is of the copy that is sent", async (t) => {
  const { status, headers, body } = await (await site(t)).get("/assets/a.js", "br", { Range: "bytes=4-9" });
  expect([status, headers["content-range"], String(body)]).toEqual([206, "bytes 4-9/15", "brotli"]);
});

test("an asset with no compressed copy is sent as it is", async (t) => {
  const { headers, body } = await (await site(t)).get("/assets/b.js", "gzip, br");
  expect([headers["content-encoding"], String(body)]).toEqual([undefined, FILES["b.js"]]);
});

test("a client folder with a broken link in it is still served", async (t) => {
  const clientDir = dirname(scratchFile("a.txt", "text"));
  symlinkSync("nowhere", join(clientDir, "broken"));
  const { url } = (await serve(t, { clientDir })).server;

  expect(String((await raw(`${url}/a.txt`)).body)).toBe("text");
});

test("an error about an asset is plain JSON, and is not kept for a year", async (t) => {
  const { get, clientDir } = await site(t);
  const pastTheEnd = await get("/assets/a.js", "br", { Range: "bytes=99-" });
  rmSync(join(clientDir, "assets"), { recursive: true });
  const gone = await get("/assets/a.js", "br");

  expect([pastTheEnd.status, gone.status]).toEqual([416, 404]);
  for (const { headers, body } of [pastTheEnd, gone]) {
    expect([headers["content-encoding"], headers["cache-control"]]).toEqual([undefined, undefined]);
    expect(headers["content-type"]).toContain("json");
    expect(JSON.parse(body)).toHaveProperty("error");
  }
});

test.for(["/", "/api/rules"])("%s is gzipped for a client that accepts that", async (path, t) => {
  const { get } = await site(t);
  const [plain, packed] = [await get(path), await get(path, "gzip, br")];

  expect(packed.headers).toMatchObject({
    "content-encoding": "gzip",
    vary: expect.stringContaining("Accept-Encoding"),
  });
  expect(gunzipSync(packed.body)).toEqual(plain.body);
  expect((await get(path, "gzip", { "If-None-Match": packed.headers.etag })).status).toBe(304);
});

test("the build makes both copies of every script and style, and they add under 1.5 MB to the package", () => {
  const folder = join(CLIENT_DIR, "assets");
  const read = (name) => readFileSync(join(folder, name));
  const names = readdirSync(folder);
  const texts = names.filter((name) => /\.(js|css)$/.test(name) && read(name).length > 1024);
  const copies = names.filter((name) => /\.(gz|br)$/.test(name));

  expect(texts.length).toBeGreaterThan(0);
  for (const name of texts) {
    expect(gunzipSync(read(`${name}.gz`)).equals(read(name)), name).toBe(true);
    expect(brotliDecompressSync(read(`${name}.br`)).equals(read(name)), name).toBe(true);
  }
  expect(copies.reduce((sum, name) => sum + read(name).length, 0)).toBeLessThan(1.5e6);
});
