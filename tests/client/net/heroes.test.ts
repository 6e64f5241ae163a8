import { expect, test } from "vitest";
import { virtualGame } from "./virtual-game.ts";

const FAR = { roundTripMs: 250, jitterMs: 10 };

/** The first 40 s of a run, and the player's own acts as the server gave them and as its screen showed them. */
function play(hero, mode) {
  const game = virtualGame([FAR], {
    mode,
    overlay: { hero: { hp: 5000 }, ...(mode === "survival" && { enemies: { chaser: { hp: 600 } } }) },
    loadouts: { 1: { hero, weapon: "burst" } },
  });
  game.runUntil(() => game.nowMs > 40_000);
  const [{ events, stats }] = game.clients;
  const timesOf = (list, isWanted) => list.filter((event) => event.t < 37_000 && isWanted(event)).map(({ t }) => t);
  expect(stats.overturned).toBe(0);
  // In a horde, a few of any hero's shots are withdrawn.
  if (mode !== "survival") expect(stats.hitsWithdrawn).toBe(0);
  return (isWanted) => ({ given: timesOf(game.given, isWanted), shown: timesOf(events, isWanted) });
}

test("a spectator sees a field, and the enemies that it changes", () => {
  const game = virtualGame([FAR, { ...FAR, watches: true }], {
    loadouts: { 1: { hero: "clockmaker", weapon: "burst" } },
  });
  const { frames } = game.clients[1];
  game.runUntil(() => frames.at(-1)?.view.enemies.some(({ fieldPhase }) => fieldPhase));
  const { view } = frames.at(-1);
  expect(view.enemies.map(({ fieldPhase }) => fieldPhase)).toContain(view.heroes[0].eraField.phase);
});

test.each([
  ["keeper", "level1", "parry", ({ act, move }) => act === "parry" || move === "parry"],
  ["keeper", "survival", "parry", ({ act, move }) => act === "parry" || move === "parry"],
  ["clockmaker", "level1", "field", ({ act }) => act === "field"],
  ["dancer", "level1", "half-beat", ({ type, t }) => type === "judge" && Math.abs((t % 500) - 250) < 90],
])("at 250 ms the %s in %s is shown each %s once, as the server gives it", (hero, mode, _, isWanted) => {
  const { given, shown } = play(hero, mode)(isWanted);
  expect(given.length).toBeGreaterThan(0);
  expect(shown).toEqual(given);
});
