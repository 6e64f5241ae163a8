import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { formatBotSpec, parseBotSpec } from "../../../server/bots/spec.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { course, reach } from "../sim/levels/course.ts";

const ENDLESS = { hero: { hp: 1e9 }, enemies: { chaser: { knockback: 0 } } };

/** Plays so many seconds with a hero that cannot fall. Gives its place each second, and the events. */
function play(bot, seconds, mode = "survival", tuning = {}) {
  const [events, places] = [[], []];
  const rules = resolveRules(mode, "normal", [ENDLESS, tuning]);
  const setup = {
    mode: mode.id ?? mode,
    level: mode.id && mode,
    rules,
    seed: 1,
    bot: parseBotSpec(bot),
    party: 1,
    latencyMs: 0,
  };
  const run = new BotRun(setup, (event) => events.push(event));
  const { view } = run.simulation;
  const [hero] = view.heroes;
  while (view.tick < seconds * 60 && !view.outcome) {
    run.step();
    if (view.tick % 60 === 0) places.push({ x: hero.x, y: hero.y });
  }
  const pressed = events.filter(({ type }) => type === "judge");
  return { view, hero, places, events, pressed, actions: [...new Set(pressed.map(({ action }) => action))].sort() };
}

test("a policy's name reads back as it was written", () => {
  const name = "novice+no-dash+move:wall+press:hold-shoot+press:tap-dash+stack:maxHp+buy:upgrades";

  expect(formatBotSpec(parseBotSpec(name))).toBe(name);
});

test.each([
  ["novice+move:fly", /"move:fly" is not a policy.*still, corner/],
  ["novice+move:wall+move:still", /one "move:".*wall and still/],
  ["novice+stack:luck", /damage, fireRate/],
])("%s is refused", (name, message) => expect(() => parseBotSpec(name)).toThrow(message));

test("`still` stays where it starts, and `corner` goes to a corner and stays there", () => {
  const { places } = play("expert+move:still+press:none", 15);
  const corner = play("expert+move:corner+press:none", 15);

  expect(places.at(-1)).toEqual(places[0]);
  expect(Math.min(corner.hero.x, corner.view.terrain.right - corner.hero.x)).toBeLessThan(2);
  expect(Math.min(corner.hero.y, corner.view.terrain.bottom - corner.hero.y)).toBeLessThan(2);
});

test("`wall` runs along the edge, and `circle` round the middle", () => {
  const noHorde = { survival: { chasersPerBar: 0 } };
  const [wall, circle] = ["wall", "circle"].map((move) =>
    play(`expert+move:${move}+press:none`, 19, "survival", noHorde),
  );
  const { right, bottom } = wall.view.terrain;

  for (const { x, y } of wall.places.slice(10)) expect(Math.min(x, right - x, y, bottom - y)).toBeLessThan(60);
  for (const place of circle.places.slice(6))
    expect(Math.abs(distanceBetween(place, { x: right / 2, y: bottom / 2 }) - 230)).toBeLessThan(80);
  for (const { places } of [wall, circle]) expect(distanceBetween(places[12], places[15])).toBeGreaterThan(200);
});

test("holding Shoot fires with no press, a tap comes once a beat, and mashing pays no heed to the beat", () => {
  const [held, tapped, mashed] = ["hold-shoot", "tap-strike", "mash-strike"].map((press) =>
    play(`expert+move:still+press:${press}`, 12),
  );

  expect(held.pressed).toEqual([]);
  expect(held.events.filter(({ act }) => act === "shoot").length).toBeGreaterThan(5);
  expect([tapped.actions, mashed.actions]).toEqual([["strike"], ["strike"]]);
  expect(Math.abs(tapped.pressed.length - 20)).toBeLessThanOrEqual(1);
  expect(mashed.pressed.filter(({ grade }) => grade === "miss").length).toBeGreaterThan(45);
});

test("an extra press is made on top of the persona's own", () => {
  const { actions, events } = play("expert+press:mash-jump", 12);

  expect(actions).toContain("shoot");
  expect(events.filter(({ act }) => act === "jump").length).toBeGreaterThan(10);
});

test("`stack` upgrades one attribute, and `buy:upgrades` takes no ability", () => {
  const quick = { survival: { firstRoundBars: 1, lastRoundBars: 1, roundGold: 300 } };
  const { levels, abilities } = play("expert+stack:maxHp+buy:upgrades", 12, "survival", quick).hero.build;

  expect(Object.keys(levels).filter((name) => levels[name] > 0)).toEqual(["maxHp"]);
  expect(abilities).toEqual([]);
});

test.each([
  ["level1", ({ outcome }) => outcome === "won"],
  ["expedition", ({ room }) => room.path.length > 2],
])("in %s, a policy that stands still seeks out the enemies and finds its way on", (mode, hasGotOn) => {
  const { view } = play("expert+move:still+press:tap-shoot", 120, mode, { hero: { attack: 5000 } });

  expect(hasGotOn(view)).toBe(true);
});

/** Plays against one minion that cannot be killed, with a ledge and a pit behind the hero. */
function playOnTerrain(bot, seconds, melee = {}) {
  const terrain = { pits: [{ left: 300, right: 600 }], platforms: [{ left: 900, right: 1100, z: 80 }] };
  const actions = [{ do: "spawn", enemy: "melee", x: 1350 }];
  const level = course(terrain, [{ goal: "fight", actions, until: { type: "kills", count: 1 } }], {
    entrance: { x: 1200 },
  });
  return play(bot, seconds, level, { enemies: { melee: { hp: 1e6, ...melee } } });
}

test("`perch` climbs above the enemy, `fall` walks into a pit, and `corner` stops at its edge", () => {
  const [perch, fall, corner] = ["perch", "fall", "corner"].map((move) =>
    playOnTerrain(`expert+move:${move}+press:hold-shoot`, 8, { knockback: 0 }),
  );
  const falls = ({ events }) => events.filter(({ type, move }) => type === "hit" && move === "fall").length;

  expect(perch.hero.floorZ).toBe(80);
  expect(falls(fall)).toBeGreaterThan(0);
  expect(falls(corner)).toBe(0);
  expect(Math.min(...corner.places.map(({ x }) => x))).toBeLessThan(700);
});

test("`camp` goes back to where the fight began, however often it is thrown", () => {
  const [camp, still] = ["camp", "still"].map((move) => playOnTerrain(`expert+move:${move}+press:hold-shoot`, 15));
  const strayed = ({ places }) => Math.min(...places.slice(-4).map(({ x }) => Math.abs(x - 1200)));

  expect(strayed(camp)).toBeLessThan(10);
  expect(strayed(still)).toBeGreaterThan(30);
});

test("a mindless policy fights what it meets on its way to a place, and holds the era for a bridge", () => {
  const terrain = { pits: [{ left: 900, right: 3000 }], platforms: [{ left: 900, right: 3000, z: 0, era: "past" }] };
  const level = course(terrain, [{ ...reach(3200), actions: [{ do: "spawn", enemy: "melee", x: 500 }] }]);
  const { view, actions } = play("expert+move:chase+press:tap-strike", 40, level, { hero: { attack: 5000 } });

  expect([view.outcome, actions]).toEqual(["won", ["anchor", "strike"]]);
});
