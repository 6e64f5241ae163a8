import { expect, test } from "vitest";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { Bot } from "../../../server/bots/bot.ts";
import { formatBotSpec, parseBotSpec } from "../../../server/bots/spec.ts";
import { resolveRules } from "../../../content/rules.ts";
import { arena } from "../sim/fight.ts";

/** The events of some runs in which the hero has HP to spare. */
function eventsOf(
  bot,
  { seeds = 3, party = 1, latencyMs = 0, tempo = undefined, tuning = { hero: { hp: 1e6 } } } = {},
) {
  const events = [];
  const rules = resolveRules("level1", "normal", [tuning]);
  for (let seed = 1; seed <= seeds; seed++) {
    new BotRun({ mode: "level1", rules, tempo, seed, bot: parseBotSpec(bot), party, latencyMs }, (event) =>
      events.push(event),
    ).finish();
  }
  return (type) => events.filter((event) => event.type === type);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const shareOf = (list, matches) => list.filter(matches).length / list.length;

test.each([
  ["novice", -40, 60],
  ["average", -25, 36],
  ["skilled", -15, 25],
  ["expert", -5, 15],
])("%s presses with a bias of %i ms and a deviation of %i ms", (persona, bias, deviation) => {
  const errors = eventsOf(persona, { seeds: 12 })("judge").map((event) => event.errorMs);

  expect(Math.abs(mean(errors) - bias)).toBeLessThan(deviation / 8);
  expect(Math.sqrt(mean(errors.map((error) => (error - bias) ** 2))) / deviation).toBeCloseTo(1, 0.8);
});

/** Beats that speed up from 75 to 170 BPM and start again. */
const ACCELERATING = Array.from({ length: 64 }, (_, beat) => 3000 + beat * (800 - 3.5 * beat));

test.each([{ bpm: 60 }, { bpm: 128 }, { bpm: 180 }, { beats: ACCELERATING }])(
  "a persona's presses have the same bias, and the same share of Perfects, in tempo %#",
  (given) => {
    const judged = eventsOf("average", { seeds: 12, tempo: { ...given, beatsPerBar: 3 } })("judge");

    expect(Math.abs(mean(judged.map((event) => event.errorMs)) + 25)).toBeLessThan(36 / 8);
    // A normal error of -25 ± 36 ms is within 50 ms of the beat 73.8% of the time.
    expect(Math.abs(shareOf(judged, (event) => event.grade === "perfect") - 0.738)).toBeLessThan(0.04);
  },
);

test("a bot whose reaction outlasts a beat allows for presses that it has yet to make, and seldom jams its gun", () => {
  const acts = eventsOf("novice+gun-only", { tempo: { bpm: 180, beatsPerBar: 4 } })("act");
  const count = (name) => acts.filter(({ act }) => act === name).length;

  expect(count("jam")).toBeLessThan(count("overheat") / 4);
});

test("a bot strikes from as far off as its own hero's stats allow", () => {
  const fight = arena();
  const { hero, rules, tempo } = fight;
  hero.stats = { ...hero.stats, strike: { ...hero.stats.strike, reach: 400 } };
  fight.dummy("ranged", { distance: 300 });
  const [startX, bot] = [
    hero.x,
    new Bot({ heroId: 1, rules, tempo, seed: 1, spec: { persona: "expert", restrictions: [] } }),
  ];
  for (let tick = 0; tick < 120; tick++) {
    fight.advance();
    fight.apply(1, fight.world.tick, bot.readInput(fight.view, fight.world.tick));
  }

  expect(fight.eventsOf("hit", { move: "strike1" })).not.toEqual([]);
  expect(Math.abs(hero.x - startX)).toBeLessThan(20);
});

/** The ticks from a change in the world until a bot's input first differs from that of its twin, who sees none. */
function ticksToAnswer(persona, seed, change) {
  const [changed, twin] = [arena(), arena()].map((fight) => {
    const bot = new Bot({
      heroId: 1,
      rules: fight.rules,
      tempo: fight.tempo,
      seed,
      spec: { persona, restrictions: [] },
    });
    const step = () => {
      fight.advance();
      const input = bot.readInput(fight.view, fight.world.tick);
      fight.apply(1, fight.world.tick, input);
      return JSON.stringify(input);
    };
    fight.dummy("boss");
    for (let tick = 0; tick < 90 + seed; tick++) step();
    return { fight, step };
  });
  change(changed.fight);
  let ticks = 0;
  while (ticks < 600 && changed.step() === twin.step()) ticks++;
  return ticks;
}

test.each([
  ["novice", 420],
  ["average", 290],
  ["skilled", 250],
  ["expert", 215],
])("%s answers nothing sooner than its reaction time of %i ms", (persona, reactionMs) => {
  const moveEnemy = (fight) => (fight.world.enemies[0].x -= 400);
  const answers = Array.from({ length: 30 }, (_, seed) => ticksToAnswer(persona, seed, moveEnemy));

  expect(Math.min(...answers)).toBe(Math.round(reactionMs * 0.06));
});

test("an enemy off screen changes nothing in how a bot fights the one before it", () => {
  expect(ticksToAnswer("expert", 1, (fight) => fight.dummy("ranged", { distance: 500 }))).toBe(600);
});

test.each([
  ["no-anchor", ["anchor"]],
  ["no-dash", ["dash"]],
  ["gun-only", ["strike", "slam"]],
])("%s never presses %j, and presses everything else", (restriction, lacks) => {
  const pressed = new Set(eventsOf(`skilled+${restriction}`)("judge").map((event) => event.action));

  expect(pressed).toEqual(
    new Set(["strike", "shoot", "slam", "dash", "anchor"].filter((name) => !lacks.includes(name))),
  );
});

test.each(["masher", "offbeat"])("%s misses with most strikes, and still dashes on the beat", (restriction) => {
  const judged = eventsOf(`skilled+${restriction}`)("judge");
  const missesOf = (action) =>
    shareOf(
      judged.filter((event) => event.action === action),
      (event) => event.grade === "miss",
    );

  expect(missesOf("strike")).toBeGreaterThan(0.6);
  expect(missesOf("dash")).toBeLessThan(0.02);
});

test("phase-blind holds about half of the anchors, and spends Slams on the strong", () => {
  const [blind, aware] = ["expert+phase-blind", "expert"].map((bot) => eventsOf(bot, { seeds: 10 }));
  const wasted = (events) => events("hit").filter((hit) => hit.move === "slam" && hit.strength === "strong").length;

  expect(Math.abs(blind("hold").length / blind("anchor").length - 0.5)).toBeLessThan(0.12);
  expect(wasted(blind)).toBeGreaterThan(3 * wasted(aware));
});

test("bots revive a fallen ally", () => {
  expect(eventsOf("average", { party: 4, tuning: {} })("revive").length).toBeGreaterThan(3);
});

test("on the slowest link that is modelled, a bot's presses all arrive and are graded as they are with none", () => {
  const [near, far] = [0, 400].map((latencyMs) => eventsOf("skilled", { seeds: 6, latencyMs }));
  const perfects = (events) => shareOf(events("judge"), (event) => event.grade === "perfect");

  expect(far("end").map((event) => event.outcome)).toEqual(Array(6).fill("won"));
  expect(Math.abs(perfects(far) - perfects(near))).toBeLessThan(0.04);
});

test("a bot's name reads back as it is written", () => {
  expect(["expert", "novice+phase-blind"].map((name) => formatBotSpec(parseBotSpec(name)))).toEqual([
    "expert",
    "novice+phase-blind",
  ]);
});

test.each([
  ["pro", '"pro" is not a persona'],
  ["expert+", '"" is not a restriction'],
  ["expert+masher+lazy", '"lazy" is not a restriction'],
])("%s is refused as a bot's name", (name, message) => {
  expect(() => parseBotSpec(name)).toThrow(message);
});
