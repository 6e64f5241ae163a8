import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ABILITIES, ATTACKS, CATALOG, ENEMIES, HEROES, MODES, WEAPONS } from "../../content/catalog.ts";
import * as definitions from "../../generated/definitions.ts";
import { attacksOf } from "../../shared/content/enemy.ts";
import { defineHero } from "../../shared/content/hero.ts";
import { Registry } from "../../shared/content/registry.ts";
import { defineWeapon } from "../../shared/content/weapon.ts";
import { HERO_ATTACKS } from "../../shared/protocol/names.ts";
import { dummy, emptyRound, lost, shoot } from "../server/sim/plane.ts";

test("each definition's id is its folder's name", () => {
  const pairs = Object.values(definitions).flatMap((byFolder) => Object.entries(byFolder));

  expect(pairs.map(([, { id }]) => id)).toEqual(pairs.map(([folder]) => folder));
});

test("no two things that can deal a hit share a name, and no enemy is called hero", () => {
  const ownMoves = ENEMIES.all.flatMap(({ moves = {} }) => Object.keys(moves));
  const names = [
    ...HERO_ATTACKS,
    "unison",
    "answer",
    "none",
    "tell",
    "breather",
    ...ownMoves,
    ...ATTACKS.ids,
    ...ABILITIES.ids,
  ];

  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(ENEMIES.ids).not.toContain("hero");
});

test("every attack that an enemy uses exists", () => {
  expect(ENEMIES.all.flatMap(attacksOf).filter((id) => !ATTACKS.find(id))).toEqual([]);
});

test("the simulation and the code that both ends share name no piece of content", () => {
  // These are also the engine's own words: a strength, a type of move, a shape of flight and a dimension of growth.
  const vocabulary = ["boss", "melee", "ring", "survival"];
  const ids = [ENEMIES, ATTACKS, ABILITIES, HEROES, WEAPONS, MODES].flatMap((registry) => registry.ids);
  const names = ids.filter((id) => !vocabulary.includes(id)).join("|");
  const naming = new RegExp(
    `"(?:${names})"|rules\\.(?:(?:enemies|abilities|attacks)\\.\\w|level1|survival|expedition)`,
  );
  const files = globSync(["server/sim/**/*.ts", "shared/{combat,content,growth,hero,space,time}/**/*.ts"]);

  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => naming.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("each hero of a party has its own hero's and weapon's figures", () => {
  const giant = defineHero({
    id: "giant",
    rules: {},
    stats: (base) => ({ ...base, hp: 2 * base.hp, attack: 3 * base.attack }),
  });
  const lance = defineWeapon({
    id: "lance",
    rules: {},
    modify: (modifiers) => void (modifiers.pierces += 1),
    fire: (aimed) => ({ ...aimed, count: 1 }),
  });
  const content = {
    heroes: new Registry("hero", [...HEROES.all, giant]),
    weapons: new Registry("weapon", [...WEAPONS.all, lance]),
  };
  const damageBy = (seat) => {
    const fight = emptyRound({ party: 2, content, loadouts: { 2: { hero: "giant", weapon: "lance" } } });
    Object.assign(fight.world.heroes[1], { x: fight.hero.x, y: fight.hero.y });
    const row = [dummy(fight, 100), dummy(fight, 200)];
    shoot(fight, { seats: [seat] });
    const { kind, weapon, maxHp } = fight.world.heroes[seat];
    return { hero: kind, weapon, maxHp, lost: row.map(lost) };
  };

  expect(damageBy(0)).toEqual({ ...CATALOG.defaultLoadout, maxHp: 300, lost: [50, 0] });
  expect(damageBy(1)).toEqual({ hero: "giant", weapon: "lance", maxHp: 600, lost: [150, 150] });
});
