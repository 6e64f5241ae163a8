import { describe, expect, test } from "vitest";
import { CATALOG, HEROES, MODES, WEAPONS } from "../../content/catalog.ts";
import { lessonOf } from "../../content/lessons.ts";
import { resolveRules } from "../../content/rules.ts";
import { BotRun } from "../../server/balance/bot-run.ts";
import { entrySchema } from "../../server/rooms/requests.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { secondsOf } from "../../shared/time/ticks.ts";

const PARTS = [...HEROES.ids.map((id) => ({ type: "hero", id })), ...WEAPONS.ids.map((id) => ({ type: "weapon", id }))];
const ENTRY = { way: "solo", name: "", difficulty: "normal", isPublic: true };

describe.each(PARTS)("the lesson of $id", (part) => {
  const mode = lessonOf(part);
  const { level, hero, weapon } = entrySchema.parse({ ...ENTRY, mode, hero: HEROES.ids.at(-1) });
  const rules = resolveRules(level, "normal");

  test("is practice for one player, with what it teaches", () => {
    expect([level.id, level.practice, MODES.find(mode)]).toEqual([mode, true, undefined]);
    expect({ hero, weapon }).toEqual({ ...CATALOG.defaultLoadout, [part.type]: part.id });
    expect(entrySchema.safeParse({ ...ENTRY, way: "host", mode }).success).toBe(false);
  });

  test("has words for each stage in both languages, which name only rules that exist", () => {
    const keys = level.stages.flatMap(({ goal }) => ["title", "task", "why"].map((key) => `goals.${goal}.${key}`));
    const named = JSON.stringify(level.words).match(/(?<=\{\{)[\w.]+/g) ?? [];

    for (const code of ["en", "zh"]) expect(Object.keys(flattenRules(level.words[code]))).toEqual(["name", ...keys]);
    expect(Object.keys(flattenRules(rules))).toEqual(expect.arrayContaining(named));
  });

  test("is finished by a skilled bot in about half a minute", () => {
    const bot = { persona: "skilled", restrictions: [] };
    const run = new BotRun({ mode, level, rules, loadout: { hero, weapon }, bot, seed: 1, party: 1, latencyMs: 0 });

    expect(run.finish()).toBe("won");
    expect(secondsOf(run.simulation.view.tick)).toBeLessThan(45);
  });
});
