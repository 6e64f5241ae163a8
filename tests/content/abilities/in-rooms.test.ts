import { expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { runThrough, square } from "../../server/sim/plane.ts";
import {
  effigy,
  endStage,
  expeditionRun,
  fromHome,
  hitsOn,
  lesser,
  movesOf,
  put,
  range,
  runToState,
  stepOf,
  wallAt,
  wardenFight,
  wound,
} from "../../server/sim/rooms.ts";

const hitsBy = (fight, move, { id }) => fight.eventsOf("hit", { move, target: id });

function shootOnce(fight) {
  fight.press("shoot");
  fight.runBeats(fight.rules.abilities.echo.delayBeats + 2);
}

test.each([
  ["hound", "flyer"],
  ["flyer", "hound"],
  ["flyer", "flyer"],
])("a Ricochet goes from a %s to a %s", (first, second) => {
  const fight = range({ abilities: ["ricochet"] });
  effigy(fight, first, fromHome(200));
  const next = effigy(fight, second, fromHome(300, 200));
  shootOnce(fight);

  expect(hitsBy(fight, "ricochet", next)).toHaveLength(1);
});

test("an Echo finds a flyer, though the shot that it repeats flew level", () => {
  const fight = range({ abilities: ["echo"] });
  fight.press("shoot");
  const flyer = effigy(fight, "flyer", fromHome(-300));
  fight.runBeats(fight.rules.abilities.echo.delayBeats + 2);

  expect(hitsBy(fight, "echo", flyer)).toHaveLength(1);
});

test.each(["ricochet", "chainSpark"])("%s passes over an enemy behind cover for one in the open", (ability) => {
  const fight = range({ abilities: [ability], cover: [wallAt(240, 60)] });
  effigy(fight, "hound", fromHome(200));
  const [hidden, open] = [fromHome(350), fromHome(200, 180)].map((place) => effigy(fight, "hound", place));
  open.hp = 1;
  shootOnce(fight);

  expect(hitsBy(fight, ability, open)).toHaveLength(1);
  expect(fight.eventsOf("hit", { move: ability })[0].target).not.toBe(hidden.id);
});

test("Orbitals cut the Warden's body, and not only its middle", () => {
  const fight = wardenFight({ tuning: { enemies: { warden: { speed: 0 } } } });
  const { warden, hero, rules } = fight;
  const { distance, radius } = rules.abilities.orbitals;
  fight.setBuild({ abilities: ["orbitals"] });
  put(hero, { x: warden.x - distance - radius - rules.enemies.warden.radius / 2, y: warden.y });
  fight.runBeats(8);

  expect(hitsBy(fight, "orbitals", warden)).not.toEqual([]);
});

test("Executioner ends each of the Warden's stages at the same share, and no sooner", () => {
  const fight = wardenFight();
  const { warden, rules } = fight;
  const margin = (warden.maxHp / 3) * rules.abilities.executioner.below;
  fight.setBuild({ abilities: ["executioner"] });
  fight.held = { firing: true };
  for (const floor of [2 / 3, 1 / 3, 0]) {
    fight.runUntil(() => warden.state === "fight" && warden.hp > warden.minHp);
    wound(fight, warden, warden.hp - warden.minHp - margin - 100);
    const { damage } = fight.next("hit", { move: "executioner" });

    expect(Math.abs(damage - margin)).toBeLessThan(50);
    expect(warden.hp / warden.maxHp).toBeCloseTo(floor);
  }
});

test("Stasis breaks off a lesser enemy's pattern, for as long as it lasts", () => {
  const fight = range({ abilities: ["stasis"] });
  const stalker = lesser(fight, "stalker", fromHome(300));
  fight.next("attack", { move: "rain" });
  fight.run.abilitiesOf(fight.hero).heldAnchor();
  fight.runBeats(1);
  const made = movesOf(fight, stalker).length;
  fight.runUntil(() => fight.world.tick >= stalker.frozenTick);

  expect(movesOf(fight, stalker)).toHaveLength(made);
  fight.next("attack");
});

test("Bounty pays a share of what the enemy's shards are worth", () => {
  const fight = range({ abilities: ["bounty"], tuning: { abilities: { bounty: { share: 1 } } } });
  const { enemies, expedition } = fight.rules;
  fight.kill(lesser(fight, "flyer", fromHome(300)));

  expect(fight.hero.gold).toBe(enemies.flyer.shards * expedition.shard.gold);
});

test("nothing set going in one room strikes in the next, and the move there counts as no run", () => {
  const long = { echo: { delayBeats: 16 }, magicAbyss: { fieldBeats: 64 }, blur: { shield: 0.01 } };
  const fight = expeditionRun({ step: stepOf("event"), tuning: { abilities: long } });
  const { hero, world } = fight;
  const { room } = world;
  fight.setBuild({ abilities: Object.keys(long) });
  put(hero, { x: 160, y: 320 });
  runThrough(fight, square(100));
  fight.press("shoot");
  expect(world.fields).toHaveLength(1);
  put(hero, room.doors[0]);
  runToState(fight, "leaving");
  const { shield } = hero;
  fight.runUntil(() => world.room !== room);
  const bystander = effigy(fight, "hound", { x: 210, y: 370 });
  fight.runBeats(16);

  expect([hitsOn(fight, bystander), hero.shield]).toEqual([[], shield]);
});

test("with every ability at work on it, the Warden keeps its place, its time and its stages", () => {
  const timesWith = (abilities) => {
    const fight = wardenFight({ tuning: { enemies: { warden: { hp: 1e9, speed: 0 } } } });
    const { warden, hero } = fight;
    fight.setBuild({ abilities });
    put(hero, { x: warden.x - 120, y: warden.y });
    fight.held = { firing: true, jump: true };
    fight.eachTick = () => fight.world.tick % 120 === 0 && fight.run.abilitiesOf(fight.hero).heldAnchor();
    const { x, y } = warden;
    fight.runBeats(24);
    expect(warden).toMatchObject({ x, y });
    endStage(fight);
    expect(warden.hp / warden.maxHp).toBeCloseTo(2 / 3);
    fight.runBeats(16);
    return fight.eventsOf("attack").map(({ t, move }) => `${move} ${t}`);
  };

  expect(timesWith([...ABILITIES.ids])).toEqual(timesWith([]));
});

test.each([
  ["strike", []],
  ["slam", []],
  ["jump", ["updraft"]],
  ["wait", ["repulsor"]],
  ["wait", ["orbitals"]],
])("a %s with %j reaches an enemy in the open, and not one behind cover", (action, abilities) => {
  const isHit = (cover) => {
    const fight = range({ cover, abilities });
    const enemy = effigy(fight, "hound", fromHome(100));
    fight.hero.energy = fight.rules.hero.maxEnergy;
    if (action === "jump") fight.step({ jump: true });
    else if (action !== "wait") fight.press(action, { aimX: 1, aimY: 0 });
    fight.runBeats(10);
    return hitsOn(fight, enemy).length > 0;
  };

  expect([isHit([]), isHit([{ ...wallAt(40), right: wallAt(50).left }])]).toEqual([true, false]);
});

test("a hound's Swipe stops at cover", () => {
  const fight = range({ cover: [wallAt(-110)] });
  const hound = lesser(fight, "hound", fromHome(60));
  fight.next("attack");

  expect(fight.world.hitboxes[0].reach).toBeLessThanOrEqual(hound.x - wallAt(-110).right);
});
