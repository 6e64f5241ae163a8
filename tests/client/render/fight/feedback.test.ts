import { beforeEach, describe, expect, test } from "vitest";
import { anchor, ANCHOR_LENGTH } from "../../../../content/heroes/wanderer/look/art.ts";
import { LARGE, SHAPES } from "../../../../client/render/fight/art/shapes.ts";
import { MELEE_STRONG, MELEE_WEAK } from "../../../../content/enemies/melee/look/art.ts";
import { NO_TINT } from "../../../../client/render/fight/batch.ts";
import { displayDamage } from "../../../../client/render/fight/effects/popups.ts";
import { tickToMs } from "../../../../shared/time/ticks.ts";
import { useLanguage } from "../../text/use-language.ts";
import { enemyWith, heroWith, rules, renderer, viewWith } from "./renderer.ts";

const NOW = tickToMs(300);
const hit = (changes) => ({
  type: "hit",
  t: NOW,
  source: 1,
  target: 9,
  move: "strike1",
  damage: 150,
  strength: "weak",
  ...changes,
});
const duel = (changes) => viewWith({ phase: "future", enemies: [enemyWith()], ...changes });
const striking = (attack, tick) =>
  viewWith({ tick, heroes: [heroWith({ attack, attackTick: 300, tick })], enemies: [enemyWith()] });
const find = ({ sprites }, shape) => sprites.find((sprite) => sprite.shape === shape);
const digitsOf = ({ texts }) => texts.filter(({ kind }) => kind === "digit");
const numberOf = (frame) =>
  digitsOf(frame)
    .map(({ text }) => text)
    .join("");
const wordsOf = ({ texts }) => texts.map(({ text }) => text);
const wears = ({ sprites }, { attachments }) =>
  attachments.every(({ part }) => sprites.some(({ shape }) => shape === part));

beforeEach(() => useLanguage("en"));

describe("a strike", () => {
  test.each(["strike1", "strike2", "strike3"])("%s shows its real reach, with its anchor and its ribbon", (attack) => {
    const frame = renderer()(striking(attack, 300));
    const { x, angle } = find(frame, anchor);
    const ribbon = find(frame, SHAPES.ribbonEdge);
    expect(Math.abs(x + Math.cos(angle) * ANCHOR_LENGTH - 2000 - rules.hero.strike.reach)).toBeLessThan(2);
    expect(ribbon.x + ribbon.scaleX * LARGE).toBeCloseTo(2000 + rules.hero.strike.reach);
  });

  test("that hits holds its pose for 60 ms", () => {
    const draw = renderer();
    const impact = find(draw(striking("strike1", 300), { events: [hit()] }), anchor);
    expect(find(draw(striking("strike1", 303.5)), anchor)).toEqual(impact);
    expect(find(draw(striking("strike1", 303.7)), anchor)).not.toEqual(impact);
  });
});

describe("a number", () => {
  test.each([
    [19.25, "19"],
    [7.875, "8"],
    [0.2, "1"],
    [0, "0"],
  ])("shows %d as %s", (damage, shown) => {
    expect(displayDamage(damage)).toBe(shown);
  });

  test("is small and resisted on a strong enemy, and large on a weak one", () => {
    const strong = renderer()(duel({ phase: "past" }), { events: [hit({ strength: "strong", damage: 15 })] });
    const weak = renderer()(duel(), { events: [hit()] });
    expect(wordsOf(strong)).toContain("resisted");
    expect(wordsOf(weak)).toContain("WEAK");
    expect(digitsOf(weak)[0].scale).toBeGreaterThan(1.5 * digitsOf(strong)[0].scale);
  });

  test("adds up the hits of one beat before it rounds", () => {
    expect(numberOf(renderer()(duel(), { events: [hit({ damage: 10.4 }), hit({ damage: 10.4 })] }))).toBe("21");
  });

  test("keeps clear of another enemy's that would fall in the same place", () => {
    const frame = renderer()(duel({ enemies: [enemyWith(), enemyWith({ id: 10 })] }), {
      events: [hit({ damage: 1 }), hit({ target: 10, damage: 2 })],
    });
    const [first, second] = digitsOf(frame);
    expect(Math.abs(first.y - second.y)).toBeGreaterThan(32);
  });

  test.each([
    [false, "3"],
    [true, "1"],
  ])("with isPhone %s, is %s for the player's 1 and an ally's 2", (isPhone, shown) => {
    const party = duel({ heroes: [heroWith(), heroWith({ id: 2 })] });
    const events = [hit({ damage: 1 }), hit({ source: 2, damage: 2 })];
    expect(numberOf(renderer({ options: { isPhone } })(party, { events }))).toBe(shown);
  });

  test("is not shown for a hit that happened long ago, behind a hidden tab", () => {
    expect(numberOf(renderer()(duel(), { events: [hit({ t: NOW - 5000 })] }))).toBe("");
  });
});

test("a word under the hero's feet keeps above the beat track", () => {
  const clearBottom = heroWith().y + 20;
  const { texts } = renderer({ options: { clearBottom } })(duel(), { events: [{ type: "dodge", t: NOW, id: 1 }] });
  expect(texts.find(({ text }) => text === "Dodged").y).toBeLessThan(clearBottom - 8);
});

test("a hero who shoots while running away faces the way of the shots", () => {
  const draw = renderer();
  const volley = { id: 20, source: 1, move: "shoot", launchTick: 300, dirX: -1, count: 0 };
  const fleeing = (tick) =>
    viewWith({ tick, volleys: [volley], heroes: [heroWith({ tick, x: tick * 5, attack: "shoot", attackTick: 300 })] });
  expect(find(draw(fleeing(305)), anchor).scaleX).toBeLessThan(0);
  expect(find(draw(fleeing(360)), anchor).scaleX).toBeGreaterThan(0);
});

test("a hero who sets off running keeps the anchor behind, rather than whirling it round", () => {
  const draw = renderer();
  for (let tick = 300; tick < 330; tick++) {
    const x = 2000 + 5 * Math.max(0, tick - 310);
    expect(Math.cos(find(draw(viewWith({ tick, heroes: [heroWith({ tick, x })] })), anchor).angle)).toBeLessThan(0);
  }
});

describe("tags", () => {
  const party = viewWith({ heroes: [1, 2, 3, 4].map((id) => heroWith({ id })) });
  const judged = (id, grade) => ({ type: "judge", t: NOW, id, action: "strike", grade, errorMs: 0 });

  test("a spectator sees every hero's grade, in their own language", async () => {
    await useLanguage("zh");
    const events = [judged(1, "perfect"), judged(2, "good"), judged(3, "miss"), judged(4, "good")];
    expect(wordsOf(renderer({ heroId: undefined })(party, { events })).sort()).toEqual(
      ["完美", "良好", "失误", "良好"].sort(),
    );
  });

  test("heroes who stand together have their names on separate rows, exactly as they were given", () => {
    const names = ["<b>Mei</b>", "阿岚", "مريم", "__proto__"];
    const draw = renderer({ seats: names.map((name, seat) => ({ seat, name })) });
    draw(party);
    const { texts } = draw(party, { nowMs: NOW + 2000 });
    expect(texts.map(({ text }) => text).sort()).toEqual(names.toSorted());
    expect(new Set(texts.map(({ y }) => Math.round(y / 10))).size).toBe(4);
  });

  test("nothing is written with the HUD off", () => {
    expect(renderer({ options: { hud: false } })(duel(), { events: [hit(), judged(1, "good")] }).texts).toEqual([]);
  });
});

describe("an enemy", () => {
  test("changes its look on the tick of a flip", () => {
    const draw = renderer();
    expect(wears(draw(duel({ phase: "past" })), MELEE_STRONG)).toBe(true);
    expect(wears(draw(duel({ tick: 301, flipTick: 301 })), MELEE_WEAK)).toBe(true);
  });

  test("shatters even if its death is heard of after it has left the view, and then is gone", () => {
    const draw = renderer();
    const [{ part }] = MELEE_WEAK.attachments;
    draw(duel());
    expect(find(draw(duel({ tick: 302, enemies: [] })), part)).toBeUndefined();
    draw(duel({ tick: 304, enemies: [] }), { events: [{ type: "death", t: NOW, id: 9 }] });
    expect(find(draw(duel({ tick: 320, enemies: [] })), part)).toBeDefined();
    expect(find(draw(duel({ tick: 500, enemies: [] })), part)).toBeUndefined();
  });
});

describe("comfort", () => {
  const struck = (options) => renderer({ options })(duel(), { events: [hit()] });
  const flashOf = ({ sprites }) =>
    Math.max(
      ...sprites
        .filter(({ shape, tint }) => shape === MELEE_WEAK.attachments[0].part.silhouette && tint === NO_TINT)
        .map(({ alpha }) => alpha),
    );

  test("a hit shakes the camera, unless shake is reduced", () => {
    expect(struck({}).shake.x).toBeGreaterThan(1);
    expect(Math.hypot(struck({ reducedShake: true }).shake.x, struck({ reducedShake: true }).shake.y)).toBe(0);
  });

  test("an ally's hit does not shake the player's camera", () => {
    const view = duel({ heroes: [heroWith(), heroWith({ id: 2 })] });
    expect(Math.abs(renderer()(view, { events: [hit({ source: 2 })] }).shake.x)).toBe(0);
  });

  test("a hit's flash is faint when flash is reduced", () => {
    expect(flashOf(struck({}))).toBe(1);
    expect(flashOf(struck({ reducedFlash: true }))).toBeLessThanOrEqual(0.25);
  });
});

test("the ring at the hero's feet closes on the beat", () => {
  const widthAt = (tick) => find(renderer()(viewWith({ tick })), SHAPES.beatRing).scaleX * LARGE;
  const target = find(renderer()(viewWith()), SHAPES.footRing);
  expect(widthAt(301)).toBeGreaterThan(widthAt(315));
  expect(widthAt(329.999)).toBeCloseTo(target.scaleX * 32, 1);
});
