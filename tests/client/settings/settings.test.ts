import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { parseSettings, SETTINGS_VERSION } from "../../../client/settings/schema.ts";

const DEFAULTS = parseSettings(undefined, false);

function browserWith(stored?: string) {
  const items = new Map(stored === undefined ? [] : [["anchor.settings", stored]]);
  vi.stubGlobal("localStorage", { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) });
  return () => JSON.parse(items.get("anchor.settings")!) as unknown;
}

function visit() {
  vi.resetModules();
  return import("../../../client/settings/settings.ts");
}

afterEach(() => vi.unstubAllGlobals());

test("a first visit is on Easy, and has not been offered the tutorial", () => {
  expect(DEFAULTS).toMatchObject({ difficulty: "easy", tutorialOffered: false, language: "auto" });
});

test("shake and flash are reduced for a visitor who prefers reduced motion, unless they chose otherwise", () => {
  expect(DEFAULTS).toMatchObject({ reducedShake: false, reducedFlash: false });
  expect(parseSettings({ reducedShake: false }, true)).toMatchObject({ reducedShake: false, reducedFlash: true });
});

test("one bad value loses no others", () => {
  const stored = {
    name: "Mei",
    difficulty: "brutal",
    audioOffsetMs: 401,
    visualOffsetMs: -400,
    volumes: { music: 0.1, master: "loud" },
  };

  expect(parseSettings(stored, false)).toEqual({
    ...DEFAULTS,
    name: "Mei",
    visualOffsetMs: -400,
    volumes: { ...DEFAULTS.volumes, music: 0.1 },
  });
});

test("whatever is stored under any setting, the result is a whole and valid set", () => {
  const stored = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...Object.keys(DEFAULTS)), fc.jsonValue()));
  fc.assert(
    fc.property(stored, (value) => {
      const settings = parseSettings(value, false);
      expect(Object.keys(settings)).toEqual(Object.keys(DEFAULTS));
      expect(parseSettings(settings, true)).toEqual(settings);
    }),
    { seed: 1 },
  );
});

test("a change is kept for the next visit, with the version", async () => {
  const stored = browserWith();
  (await visit()).changeSettings({ difficulty: "hard" });

  expect(stored()).toEqual({ version: SETTINGS_VERSION, difficulty: "hard" });
  expect((await visit()).settings.value).toEqual({ ...DEFAULTS, difficulty: "hard" });
});

test("a change keeps what another tab has stored meanwhile", async () => {
  const stored = browserWith();
  const [one, other] = [await visit(), await visit()];
  one.changeSettings({ name: "Mei" });
  other.changeSettings({ hints: false });

  expect(stored()).toMatchObject({ name: "Mei", hints: false });
});

test.each(["{not json", "null", "[1]", '"text"', "7"])(
  "a corrupt entry (%s) gives the defaults, and is mended by a change",
  async (entry) => {
    const stored = browserWith(entry);
    const { settings, changeSettings } = await visit();
    expect(settings.value).toEqual(DEFAULTS);

    changeSettings({ hints: false });
    expect(stored()).toEqual({ version: SETTINGS_VERSION, hints: false });
  },
);

test("with storage refused, changes still last as long as the page", async () => {
  const refuse = () => {
    throw new DOMException("denied", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  const { settings, changeSettings } = await visit();
  changeSettings({ name: "Mei" });
  changeSettings({ hints: false });

  expect(settings.value).toEqual({ ...DEFAULTS, name: "Mei", hints: false });
});
