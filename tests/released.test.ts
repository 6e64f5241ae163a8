import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { verify } from "../server/replay/verify.ts";
import { loadTuning } from "../server/tuning/read.ts";
import { rulesFor } from "../server/tuning/tuning.ts";
import { Recording } from "../shared/replay/recording.ts";
import { expectReleasedAnswers, readReleased, RELEASE, releasedLocation } from "./server/store/released-database.ts";

const storage = readReleased("local-storage.json");

test("its database gives the answers that it gave, and every replay", () => expectReleasedAnswers(releasedLocation()));

test.each(["level1", "survival", "expedition"])("its recording of %s verifies", async (mode) => {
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
