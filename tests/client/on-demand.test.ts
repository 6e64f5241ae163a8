import { expect, test, vi } from "vitest";
import { frameGate } from "../../client/app/loading.ts";
import { CONTENT_SOUNDS } from "../../client/audio/content-sounds.ts";
import { areLoaded, loadModules, modulesOfRun } from "../../client/on-demand.ts";
import { LOOKS } from "../../client/render/looks.ts";
import { CAMPAIGN } from "../../content/campaign.ts";
import { MODES } from "../../content/catalog.ts";

// These tests share what has been loaded, so each uses a level of its own.

test("the first level and the tutorial need nothing more, and an unknown mode asks for nothing", () => {
  expect(["level1", "tutorial", "constructor"].flatMap(modulesOfRun)).toEqual([]);
});

test("a run's frames are withheld until its art has come, and it is asked for once", async () => {
  const load = vi.fn((played) => loadModules(modulesOfRun(played)));
  const [gate, frame] = [frameGate(load), { view: { mode: "level2", heroes: [] } }];

  expect([gate(frame), gate(frame)]).toEqual([undefined, undefined]);
  await load.mock.results[0].value;
  expect(gate(frame)).toBe(frame);
  expect(load).toHaveBeenCalledTimes(1);
  expect(areLoaded(modulesOfRun("level3"))).toBe(false);
});

test("an Expedition brings both chapters' settings, enemies and music, none of which is in the first visit", async () => {
  const { enemies, settings } = MODES.get("expedition");
  const present = () => [
    LOOKS.enemies.has("orrery"),
    ...settings.ids.map((id) => LOOKS.settings.has(id)),
    CONTENT_SOUNDS.modes.has("expedition"),
  ];
  expect([...present(), CONTENT_SOUNDS.music.has("ascent")]).toEqual([false, false, false, false, false]);

  await loadModules(modulesOfRun("expedition"));

  expect(present()).toEqual([true, true, true, true]);
  expect(enemies.filter((id) => !LOOKS.enemies.has(id))).toEqual([]);
});

test("loading a level brings its setting, its themes, and the look of each enemy in it", async () => {
  const level = CAMPAIGN.at(-1);
  expect(LOOKS.settings.has(level.setting)).toBe(false);

  await loadModules(modulesOfRun(level));

  expect(LOOKS.settings.has(level.setting)).toBe(true);
  expect([level.music, level.bossMusic].filter((id) => !CONTENT_SOUNDS.music.has(id))).toEqual([]);
  expect(MODES.get(level.id).enemies.filter((id) => !LOOKS.enemies.has(id))).toEqual([]);
});
