import { expect, test } from "vitest";
import { arena } from "../fight.ts";

const acts = (events) => events.filter((event) => event.type === "act").map((event) => event.act);

function overheated() {
  const fight = arena();
  for (let burst = 0; burst < 6; burst++) fight.press("shoot");
  return { fight, emptiedBeat: fight.beat };
}

/** The hits of one burst. */
function burst(fight, input) {
  fight.press("shoot", input);
  fight.runBeats(1);
  return fight.eventsOf("hit");
}

test("in Level 1 a burst is two shots at half damage, with a range of 350", () => {
  const near = arena();
  const far = arena();
  near.dummy("melee", { distance: 350 });
  near.flipPhase();
  far.dummy("melee", { distance: 400 });

  expect(burst(near).map((hit) => hit.damage / 2.5)).toEqual([12.5, 12.5]);
  expect(burst(far)).toEqual([]);
});

test("held down, the gun fires on each beat at 60% power and earns no Groove", () => {
  const fight = arena();
  fight.dummy("boss");
  fight.held = { firing: true };
  fight.runBeats(2);

  expect(fight.eventsOf("hit").map((hit) => hit.damage)).toEqual([7.5, 7.5, 7.5, 7.5]);
  expect(fight.hero.groove).toBe(0);
});

test("ammunition refills by itself when the gun rests", () => {
  const fight = arena();
  fight.press("shoot");
  fight.press("shoot");
  fight.runBeats(1);
  expect(fight.hero.ammo).toBe(8);
  fight.runBeats(2);
  expect(fight.hero.ammo).toBe(12);
});

test("emptying the magazine overheats the gun for 4 beats", () => {
  const { fight, emptiedBeat } = overheated();
  fight.runToBeat(emptiedBeat + 3);
  expect(fight.hero.ammo).toBe(0);

  expect(acts(fight.press("shoot", { beat: emptiedBeat + 4, errorMs: -100 }))).toEqual(["shoot"]);
});

test("a press on the marked beat reloads at once (perfect reload)", () => {
  const { fight } = overheated();

  expect(acts(fight.press("shoot", { beat: fight.hero.reloadBeat }))).toEqual(["reload"]);
  expect(fight.hero.ammo).toBe(12);
});

test("a wrong press lengthens the wait, once", () => {
  const { fight, emptiedBeat } = overheated();
  const answers = [1, 2, 3, 4, 5, 6].map((wait) => acts(fight.press("shoot", { beat: emptiedBeat + wait }))[0]);

  expect(answers).toEqual(["jam", "fizzle", "fizzle", "fizzle", "fizzle", "shoot"]);
});

test("aim assist enlarges enemy hitboxes for the hero's shots", () => {
  const hitsWith = (assistRadius) => {
    const fight = arena({ depth: 300, tuning: { hero: { gun: { assistRadius, assistSpread: 0 } } } });
    fight.dummy("melee", { distance: 200, aside: 40 });
    return burst(fight, { aimX: 1 }).length;
  };

  expect([hitsWith(0), hitsWith(arena().rules.hero.gun.assistRadius)]).toEqual([0, 2]);
});

test("aim assist bends shots toward a target inside the reticle's spread, and toward no other", () => {
  const hitsAt = (aside) => {
    const fight = arena({ depth: 300 });
    fight.dummy("melee", { distance: 300, aside });
    return burst(fight, { aimX: 1 }).length;
  };

  expect([hitsAt(70), hitsAt(80)]).toEqual([2, 0]);
});

test("with no reticle, shots go to the nearest enemy", () => {
  const fight = arena();
  fight.dummy("melee", { distance: 250 });
  const nearest = fight.dummy("melee", { distance: -200 });

  expect(burst(fight).map((hit) => hit.target)).toEqual([nearest.id, nearest.id]);
});
