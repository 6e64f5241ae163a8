import { expect, test } from "vitest";
import { Bot } from "../../../server/bots/bot.ts";
import { chaser, dummy, emptyRound } from "../sim/plane.ts";

const ARENA = { width: 1700, depth: 1100 };
const UNARMED = { hero: { attack: 0, hp: 1e6 } };

/** Lets a bot play the first hero. `each` is called after every tick. */
function play(fight, beats, { spec = { persona: "expert", restrictions: [] }, each = () => undefined } = {}) {
  const bot = new Bot({ heroId: 1, rules: fight.rules, tempo: fight.tempo, seed: 1, spec });
  for (let tick = 0; tick < fight.tempo.tickOf(beats); tick++) {
    fight.advance();
    fight.apply(1, fight.world.tick, bot.readInput(fight.view, fight.world.tick));
    each();
  }
}

function pursuit(abilities = []) {
  const fight = emptyRound({ abilities, survival: ARENA, tuning: UNARMED });
  for (const lead of [0, 1, 2, 3]) chaser(fight, 400 + 50 * lead, { lead });
  return fight;
}

const hitsTaken = (fight) => fight.eventsOf("hit", { target: 1 }).length;

test("a bot kites: even without its dash, it takes under a quarter of the hits that a standing hero does", () => {
  const [kiting, standing] = [pursuit(), pursuit()];
  play(kiting, 120, { spec: { persona: "expert", restrictions: ["no-dash"] } });
  standing.runTicks(standing.tempo.tickOf(120));
  expect(hitsTaken(kiting)).toBeLessThan(hitsTaken(standing) / 4);
});

test("a bot with Magic Abyss draws loop after loop", () => {
  const fight = emptyRound({ abilities: ["magicAbyss"], survival: ARENA, tuning: UNARMED });
  dummy(fight, 450);
  play(fight, 64);
  expect(fight.eventsOf("ability", { ability: "magicAbyss" }).length).toBeGreaterThanOrEqual(4);
});

test.each([
  ["collects flowers when it is hurt", 0.2, true],
  ["leaves flowers at full HP", 1, false],
])("a bot %s", (_name, health, collects) => {
  const fight = emptyRound({ abilities: ["bloodBlossoms"], survival: ARENA });
  play(fight, 64, { each: () => (fight.hero.hp = health * fight.hero.maxHp) });
  expect(fight.eventsOf("ability", { ability: "bloodBlossoms" }).length >= 6).toBe(collects);
});

test("a bot walks to a fallen ally and revives them", () => {
  const fight = emptyRound({ survival: ARENA, party: 2 });
  Object.assign(fight.world.heroes[1], { hp: 0, x: 300, y: 300 });
  play(fight, 24);
  expect(fight.eventsOf("revive")).toMatchObject([{ id: 2 }]);
});

test("a bot shoots a sower before a plain chaser that is nearer", () => {
  const fight = emptyRound({ survival: ARENA });
  dummy(fight, -380);
  const sower = Object.assign(dummy(fight, 460), { affix: "sowing" });
  play(fight, 4);
  expect(fight.eventsOf("hit", { move: "shoot" })[0].target).toBe(sower.id);
});

test.each(["average", "expert"])("%s fires on half-beats with Syncopation, and does not jam its gun", (persona) => {
  const reloads = (abilities) => {
    const fight = emptyRound({ abilities, survival: ARENA });
    dummy(fight, 400);
    play(fight, 128, { spec: { persona, restrictions: [] } });
    return fight.eventsOf("act", { act: "reload" }).length;
  };
  expect(reloads(["syncopation"])).toBeGreaterThan(reloads([]));
});
