import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { observe } from "../../../server/bots/observation/observe.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { priceOf } from "../../../shared/growth/choices.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { arena } from "../sim/fight.ts";
import { emptyRound, firstStep } from "../sim/plane.ts";
import { expeditionRun } from "../sim/rooms.ts";

const seenIn = (fight, hero = fight.hero) => observe(fight.world, hero, fight.world.tick, fight);

const RECT = "left right top bottom";
/** Every field that a bot may ever be shown, by the path of its object. Add one only if a player can see it. */
const ALLOWED = {
  "": `tick timeMs beat tempoChange phase anchor goal hero allies enemies shots rings hitboxes warnings pickups pointers bounds
    cover gate round wave room shop weaponFind`,
  beat: "index inBar isNow sinceMs nextInMs",
  tempoChange: "bpm inMs",
  anchor: "inMs isNow isHeld cause",
  goal: "id done total",
  hero: `id x y z faceX faceY hp maxHp shield energy groove ammo reloadInMs canSlam canDash isDashing isStunned speed
    strikeReach gunRange gold abilities kind field`,
  "hero.field": "x y radius phase endsInMs",
  allies: "id hp maxHp position",
  "allies.position": "x y",
  enemies: "id kind x y z hp maxHp strength isChampion variant affix windUp status",
  "enemies.windUp": "move inMs dirX dirY",
  shots: "move x y vx vy radius height waitMs",
  rings: "move x y radius speed height",
  hitboxes: "move strength shape x y dirX dirY reach halfWidth height inMs",
  warnings: "kind x y radius inMs",
  pickups: "kind x y",
  weaponFind: "x y weapon",
  pointers: "to dirX dirY",
  bounds: RECT,
  cover: RECT,
  gate: "x state",
  round: "number leftMs",
  wave: "era size inMs",
  room: "kind state stage doors altars hazards",
  "room.doors": "x y kind isBranch enemies boons",
  "room.altars": "x y boon ability",
  "room.hazards": RECT,
  shop: "isReady offers upgrades rerollPrice multipliers mayReallocate",
  "shop.offers": "ability group price isLocked",
  "shop.upgrades": "attribute level price",
  "shop.multipliers": "damage fireRate maxHp regeneration speed",
};

/** Notes the path of every field, and empties every object and list. */
function takeApart(value, path, fields) {
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) return value.splice(0).forEach((item) => takeApart(item, path, fields));
  for (const [key, child] of Object.entries(value)) {
    fields.add(`${path}:${key}`);
    takeApart(child, path ? `${path}.${key}` : key, fields);
    delete value[key];
  }
}

const STURDY = { hero: { hp: 100_000 } };

test.each([
  ["level1", {}, ["gate:x", "anchor:inMs", "shots:vx", "hitboxes:reach"]],
  ["survival", { survival: { firstRoundBars: 4 } }, ["round:number", "warnings:inMs", "shop.offers:price"]],
  ["expedition", { expedition: { firstStep: 11 } }, ["room.doors:kind", "shots:vx", "enemies.windUp:move"]],
])("in %s it is plain JSON of allowed fields, and shares nothing with the run", (mode, tuning, expected) => {
  const rules = resolveRules(mode, "normal", [STURDY, tuning]);
  const setup = { mode, rules, seed: 1, bot: parseBotSpec("expert"), party: 2, latencyMs: 0 };
  const [watched, alone] = [new BotRun(setup), new BotRun(structuredClone(setup))];
  const { view, tempo } = watched.simulation;
  const fields = new Set();
  while (view.tick < 3000 && !view.outcome) {
    watched.step();
    alone.step();
    if (view.tick % 23 !== 0) continue;
    const seen = observe(view, view.heroes[0], view.tick, { rules, tempo });
    expect(JSON.parse(JSON.stringify(seen))).toStrictEqual(seen);
    takeApart(seen, "", fields);
  }

  const allowed = Object.entries(ALLOWED).flatMap(([path, keys]) => keys.split(/\s+/).map((key) => `${path}:${key}`));
  expect([...fields].filter((field) => !allowed.includes(field))).toEqual([]);
  expect([...fields]).toEqual(expect.arrayContaining(expected));
  expect(watched.simulation.hash()).toBe(alone.simulation.hash());
});

test("an enemy past the screen's edge is only an arrow, which tells nothing of its distance", () => {
  const fight = arena();
  const edge = viewHalfWidth(fight.rules);
  const enemy = fight.dummy("melee", { distance: -edge + 1 });
  expect(seenIn(fight)).toMatchObject({ enemies: [{ id: enemy.id, strength: "strong" }], pointers: [] });

  enemy.x -= 2;
  const justOff = seenIn(fight);
  Object.assign(enemy, { x: enemy.x - 300, hp: 1 });
  expect(justOff).toMatchObject({ enemies: [], pointers: [{ to: "enemy", dirX: -1, dirY: 0 }] });
  expect(seenIn(fight)).toEqual(justOff);
});

test("a crowd off screen leaves no trace, and an ally there shows only its health and direction", () => {
  const fight = emptyRound({ party: 2 });
  const [hero, ally] = fight.world.heroes;
  Object.assign(ally, { x: hero.x, y: hero.y + 2000 });
  const before = seenIn(fight);
  fight.dummy("chaser", { distance: 2000 });

  expect(seenIn(fight)).toEqual(before);
  expect(before.allies).toEqual([{ id: 2, hp: ally.hp, maxHp: ally.maxHp, position: null }]);
  expect(before.pointers).toEqual([{ to: "ally", dirX: 0, dirY: 1 }]);
});

test("what an enemy means to do is not shown", () => {
  const fight = arena();
  const enemy = fight.dummy("melee");
  const before = seenIn(fight);
  Object.assign(enemy, { state: "retreat", stateEndTick: 999, segment: { toX: 0, toY: 0 } });
  expect(seenIn(fight)).toEqual(before);
});

test("of the route, only the doors on screen are shown", () => {
  const fight = expeditionRun();
  const [door] = fight.world.room.doors;
  Object.assign(fight.hero, { x: door.x - 5000, y: door.y });
  expect(seenIn(fight).room.doors).toEqual([]);
  fight.hero.x = door.x;
  expect(seenIn(fight).room.doors[0]).toMatchObject({ x: door.x, kind: fight.world.room.stops[door.stop].kind });
});

test("a shot waits at the muzzle, and then goes where its velocity says", () => {
  const fight = arena();
  fight.protect();
  fight.spawn("ranged", { distance: 400 });
  fight.runUntil(() => seenIn(fight).shots.length > 0);
  expect(seenIn(fight).shots[0].waitMs).toBeGreaterThan(0);
  fight.runUntil(() => seenIn(fight).shots[0].waitMs === undefined);
  const [{ x, vx }] = seenIn(fight).shots;
  fight.runTicks(12);

  expect(vx).toBeLessThan(0);
  expect(Math.abs(seenIn(fight).shots[0].x - (x + vx / 5))).toBeLessThan(1.2);
});

test("a blow's mark counts down to its beat, and goes once it has connected", () => {
  const fight = arena();
  fight.protect();
  fight.spawn("melee", { distance: 100 });
  fight.runUntil(() => seenIn(fight).hitboxes[0]?.inMs === 0);
  const [{ move }] = seenIn(fight).hitboxes;
  expect(seenIn(fight).beat.isNow).toBe(true);
  expect(fight.nextHitOn(fight.hero).move).toBe(move);
  fight.step();
  expect(seenIn(fight).hitboxes.filter(({ inMs }) => inMs <= 0)).toEqual([]);
});

test("at a tempo whose beats fall between ticks, the time to the next beat is true to the ms", () => {
  const fight = arena({ tempo: { bpm: 97, beatsPerBar: 3 } });
  for (let ticks = 0; ticks < 120; ticks++) {
    const { timeMs, beat } = seenIn(fight);
    expect(timeMs + beat.nextInMs).toBe(Math.floor(fight.tempo.msAt(beat.index + 1)));
    expect(beat.isNow).toBe(fight.tempo.tickOf(beat.index) === fight.world.tick);
    fight.step();
  }
});

test("the shop shows the hero's own offers at the prices that it would pay", () => {
  const fight = firstStep({ party: 2 });
  const { build } = fight.world.heroes[1];
  const { offers } = seenIn(fight, fight.world.heroes[1]).shop;
  expect(offers.map(({ ability, price }) => [ability, price])).toEqual(
    build.offers.map(({ ability }) => [ability, priceOf({ type: "buy", ability }, build, fight.rules)]),
  );
  expect(offers).toHaveLength(fight.rules.growth.offers);
});
