import { expect, test } from "vitest";
import { roomAnnouncement } from "../../../client/render/hud/room-announcement.ts";
import { paletteFor } from "../../../client/render/palette.ts";
import { abilityPreview } from "../../../client/ui/growth/previews.ts";
import { expeditionTip } from "../../../client/ui/results/tip.ts";
import { fightsIn, stepsOf } from "../../../client/ui/route/steps.ts";
import { progressOf } from "../../../shared/protocol/expedition.ts";
import { drawRoute } from "../../../content/modes/expedition/route.ts";
import { emptyBuild } from "../../../shared/growth/attributes.ts";
import { resolveRules } from "../../../content/rules.ts";
import { emptyTally } from "../../../shared/stats/tally.ts";
import { TEMPO } from "../../standard-tempo.ts";
import { useLanguage } from "../text/use-language.ts";
import { codexPage } from "./codex-page.ts";
import { heroWith } from "./tallies.ts";

const stops = drawRoute(1);
const through = (...steps) => ({ stops, path: steps.map((step) => stops.findLastIndex((stop) => stop.step === step)) });
const entry = (topic, tuning = {}) => codexPage(topic, resolveRules("expedition", "normal", [tuning]), "expedition");

test("the route shows the rooms entered, the detour passed by and what is left", () => {
  const room = through(0, 1, 2, 3, 4, 6, 7);
  const steps = stepsOf(room);

  expect(steps.slice(4, 9).map(({ state }) => state)).toEqual(["behind", "skipped", "behind", "here", "ahead"]);
  expect(steps[1].stop).toBe(stops[room.path[1]]);
  expect(fightsIn(room)).toBe(5);
});

test("a detour takes a run no further along the route", () => {
  expect([through(4), through(4, 5), through(12)].map(progressOf)).toEqual(
    [5, 5, 11].map((reached) => ({ reached, of: 22 })),
  );
});

test("a room's banner counts stops as the results do, and gives a detour no number", async () => {
  await useLanguage("en");
  const detailIn = (room) => {
    const view = { tick: 660, warnings: [], visit: { state: "survey" }, room: { ...room, enterTick: 600 } };
    return roomAnnouncement({ frame: { view, tempo: TEMPO }, palette: paletteFor(false) }).detail;
  };

  expect([through(4, 5), through(12)].map(detailIn)).toEqual(["Detour", "Boss · Stop 11 of 22"]);
});

test("Bounty is offered as a share, since each kind of enemy pays its own price", () => {
  const rules = resolveRules("expedition", "normal", [{ abilities: { bounty: { share: 0.4 } } }]);
  const hero = { id: 1, gold: 0, build: emptyBuild(), stats: rules.hero };

  expect(abilityPreview("bounty", hero, rules, TEMPO)).toMatchObject({ before: "100%", after: "140%" });
});

test("the tip is about the attack that hurt most, however the beat was kept", () => {
  const hero = heroWith({ grades: { perfect: 0, good: 0, miss: 50 }, damageTaken: { rain: 20, ring: 45 } });

  expect(expeditionTip(emptyTally(), hero, 300)).toEqual({ about: "move", move: "ring", damage: 45 });
});

test("the Codex gives the figures in force for enemies, attacks and the Warden", async () => {
  await useLanguage("en");
  const tuning = {
    enemies: { hound: { hp: 111, attack: 9, shards: 5 }, warden: { attack: 40 } },
    attacks: { beam: { damage: 1.5, windUpBeats: 4 } },
    expedition: { harm: 0.5, shard: { gold: 3 } },
  };

  expect(entry("bestiary", tuning).rows[0]).toMatchObject({
    name: "Hound",
    cells: ["Past", "111", "4.5", "6–7 / 8–9", "15"],
  });
  expect(entry("attacks", tuning).rows[5]).toMatchObject({ name: "Beam", cells: ["150%", "–", "4 beats"] });
  expect(entry("warden", tuning).rows[5].cells).toEqual(["30"]);
});

test("the Codex's damage figures follow the difficulty", async () => {
  await useLanguage("en");
  const tuning = { enemies: { hound: { attack: 10 }, warden: { attack: 40 } }, attacks: { beam: { damage: 1.5 } } };
  const easy = (topic) => codexPage(topic, resolveRules("expedition", "easy", [tuning]), "expedition").rows;

  expect(easy("bestiary")[0].cells[2]).toBe("3.6");
  expect(easy("warden")[5].cells).toEqual(["21.6"]);
  expect(easy("attacks").at(-1).cells[0]).toBe("16.2");
  expect(easy("rooms").at(-1).note).toContain("16.2 damage");
});

test.each([
  ["en", /\bgold\b|\b(a|each|between) rounds?\b/i],
  ["zh", /金币|回合/],
])("in %s, Expedition's growth speaks of neither gold nor rounds", async (language, survivalWords) => {
  await useLanguage(language);
  const said = ["attributes", "abilities"].map((topic) => entry(topic));

  expect(said.flatMap(({ about, rows }) => [about, ...rows.map(({ note }) => note)]).join("\n")).not.toMatch(
    survivalWords,
  );
});
