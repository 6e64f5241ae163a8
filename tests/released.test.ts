import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { verify } from "../server/replay/verify.ts";
import { loadTuning } from "../server/tuning/read.ts";
import { rulesFor } from "../server/tuning/tuning.ts";
import { MODES } from "../shared/protocol/names.ts";
import { Recording } from "../shared/replay/recording.ts";
import { ROOT, scratchDir } from "./server/cli/anchor.ts";
import { ADMIN, ask, command, download } from "./server/store/served.ts";

// Everything in this folder was written by c52e60d itself: by its server, its commands, and its client in Chromium.
const RELEASE = join(ROOT, "tests/fixtures/c52e60d");
const readJson = (name) => JSON.parse(readFileSync(join(RELEASE, name), "utf8"));
const storage = readJson("local-storage.json");

test("its database gives the answers that it gave, and every replay", async () => {
  const dataDir = scratchDir();
  cpSync(join(RELEASE, "anchor.db"), join(dataDir, "anchor.db"));
  const { url } = await command({ dataDir });
  const answers = readJson("answers.json");
  const guest = JSON.parse(storage["anchor.guest"]);

  for (const [path, answer] of Object.entries(answers))
    expect(await ask(url, path.slice(4), path === "/api/balance" ? ADMIN : guest), path).toMatchObject(answer);
  for (const id of [...answers["/api/history"].runs.map((run) => run.id), "not-simulated-again-01"])
    expect(await verify(await download(url, id)), id).toMatchObject({ verified: true });
  expect(await ask(url, `/balance/${answers["/api/balance"].jobs[0].id}/result`, ADMIN)).toMatchObject({ status: 200 });
});

test.each(MODES)("its recording of %s verifies", async (mode) => {
  const recording = await Recording.open(readFileSync(join(RELEASE, `${mode}.anchor`)));

  expect(await verify(recording)).toMatchObject({ verdict: "verified" });
});

test.each([
  ["rules.yaml", "level1", "easy", 222, 60],
  ["rules.yaml", "survival", "normal", 222, 60],
  ["tuned.yaml", "level1", "easy", 700, 16],
  ["tuned.yaml", "level1", "normal", 300, 37.5],
  ["tuned.yaml", "survival", "normal", 333, 30],
])("its %s gives %s on %s the rules that it gave", async (name, mode, difficulty, hp, attack) => {
  const rules = rulesFor(mode, difficulty, [await loadTuning(join(RELEASE, name))]);

  expect(rules).toMatchObject({ hero: { hp }, enemies: { boss: { attack } } });
});

test("its browser settings and guest token are read whole", async () => {
  vi.stubGlobal("localStorage", { getItem: (key) => storage[key] ?? null, setItem: () => undefined });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { settings } = await import("../client/settings/settings.ts");
  const { guestToken } = await import("../client/app/guest.ts");

  expect({ version: 1, ...settings.value }).toMatchObject(JSON.parse(storage["anchor.settings"]));
  expect(JSON.stringify(guestToken.value)).toBe(storage["anchor.guest"]);
});
