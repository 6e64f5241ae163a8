import { describe, expect, test } from "vitest";
import { ENEMIES, MODES } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { checkLevel } from "../../../server/levels/check.ts";
import { HERO_ACTS } from "../../../shared/protocol/names.ts";

const GROUNDS = {
  side: { setting: "quay", terrain: { left: 0, right: 2400, top: 560, bottom: 560 }, entrance: { x: 200 } },
  top: {
    setting: "plaza",
    terrain: { left: 0, right: 2400, top: 0, bottom: 900, cover: [{ left: 500, right: 580, top: 250, bottom: 650 }] },
    entrance: { x: 200, y: 450 },
  },
};

/** The events of a run of a level with these stages. The hero has HP to spare, and no enemy has much. */
function play(view, stages, { gate = undefined, hp = 3000, hero = "wanderer" } = {}) {
  const named = stages.map((stage, index) => ({ goal: `stage${index}`, ...stage }));
  const data = { id: "trial", view, music: "calm", tempo: { bpm: 120 }, ...GROUNDS[view], gate, stages: named };
  const level = checkLevel(JSON.parse(JSON.stringify(data)), () => "trial");
  const enemies = Object.fromEntries(ENEMIES.ids.map((kind) => [kind, { hp }]));
  const rules = resolveRules(level, "normal", [{ hero: { hp: 1e6 }, enemies }]);
  const events = [];
  const setup = {
    mode: level.id,
    level,
    rules,
    seed: 1,
    loadout: { hero, weapon: "burst" },
    bot: { persona: "skilled", restrictions: [] },
    party: 1,
    latencyMs: 0,
  };
  new BotRun(setup, (event) => events.push(event)).finish();
  return events;
}

const spawn = (enemy, x = 1000) => ({ do: "spawn", enemy, x });
/** The acts that only one hero has. `sheltered` is no press: it befalls an ally behind the Keeper's shield. */
const HERO_OF_ACT = { parry: "keeper", field: "clockmaker" };
const ACTS = HERO_ACTS.filter((act) => act !== "sheltered");
const kills = (count) => ({ type: "kills", count });
const WON = { type: "end", outcome: "won" };

describe.each(["side", "top"])("in a %s view", (view) => {
  test.each(ENEMIES.ids)("a bot finds and kills a %s", (kind) => {
    expect(play(view, [{ actions: [spawn(kind)], until: kills(1) }]).at(-1)).toMatchObject(WON);
  });

  test("a bot leaves a sleeper alone, goes through the gate, and ignores an enemy that is shut out", () => {
    const stages = [
      { actions: [{ ...spawn("boss", 700), asleep: true }, spawn("melee")], until: kills(1) },
      { actions: [spawn("turret", 1500)], until: { type: "gate" } },
      { actions: [{ do: "wake" }], until: kills(1) },
    ];
    const events = play(view, stages, { gate: { x: 1600, drawThroughBeats: 4 } });

    expect(events.filter(({ type }) => type === "gate").map(({ state }) => state)).toContain("locked");
    expect(events.at(-1)).toMatchObject(WON);
  });

  test.each([
    { type: "run", count: 3, distance: 2000 },
    { type: "flips", count: 3 },
    { type: "holds", count: 3 },
    ...ACTS.filter((act) => act !== "slam" && act !== "parry").map((act) => ({ type: "acts", count: 3, act })),
  ])("with no enemy, a bot does what a stage asks: %j", (until) => {
    expect(play(view, [{ anchors: true, until }], { hero: HERO_OF_ACT[until.act] }).at(-1)).toMatchObject(WON);
  });

  test.each([
    { type: "dodges", count: 3 },
    ...["strike", "slam", "shoot"].map((move) => ({ type: "hits", count: 3, move })),
    ...ACTS.map((act) => ({ type: "acts", count: 3, act })),
  ])("beside an enemy, a bot does what a stage asks: %j", (until) => {
    expect(
      play(view, [{ actions: [spawn("melee")], until }], { hp: 20_000, hero: HERO_OF_ACT[until.act] }).at(-1),
    ).toMatchObject(WON);
  });
});

test.each([
  ["ring", "bell"],
  ["seeker", "stalker"],
])("in a side view, a bot evades most of the %ss that a %s makes", (move, kind) => {
  const events = play("side", [{ actions: [spawn(kind)], until: kills(1) }], { hp: 30_000 });
  const count = (type) => events.filter((event) => event.type === type && event.move === move).length;

  expect(count("hit")).toBeLessThan(count("attack") / 2);
});

const LEVELS = MODES.all.filter(({ level }) => level).map(({ id }) => id);

test.each(LEVELS.flatMap((mode) => [60, 97.3, 180].map((bpm) => [mode, bpm])))(
  "an expert wins %s on easy at %d BPM, three beats to a bar",
  (mode, bpm) => {
    const setup = { mode, rules: resolveRules(mode, "easy"), tempo: { bpm, beatsPerBar: 3 }, seed: 1 };

    expect(
      new BotRun({ ...setup, bot: { persona: "expert", restrictions: [] }, party: 1, latencyMs: 0 }).finish(),
    ).toBe("won");
  },
);
