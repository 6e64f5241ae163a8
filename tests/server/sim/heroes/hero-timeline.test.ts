import { expect, test } from "vitest";
import { IDLE_INPUT } from "../../../../shared/protocol/input.ts";
import { MAX_LAG_TICKS, tickToMs } from "../../../../shared/time/ticks.ts";
import { arena } from "../fight.ts";

const LAGS = [0, 10, MAX_LAG_TICKS - 1];

/** Plays on for some beats with every input arriving `lag` ticks late. `presses` are by beat. */
function playLate(fight, lag, presses, beats) {
  const lastTick = fight.world.tick + beats * 30;
  while (fight.hero.tick < lastTick) {
    fight.advance();
    const tick = fight.world.tick - lag;
    const action = presses[tick / 30];
    fight.apply(1, tick, { ...IDLE_INPUT, presses: action ? [{ action, atMs: tickToMs(tick) }] : [] });
  }
}

test.each(LAGS)("a dash that worked on screen works when it arrives %i ticks late", (lag) => {
  const fight = arena();
  fight.spawn("melee", { distance: 100 });
  playLate(fight, lag, { 6: "dash" }, 3);

  expect(fight.eventsOf("judge")).toMatchObject([{ grade: "perfect", t: 3000 }]);
  expect(fight.eventsOf("dodge")).toHaveLength(1);
  expect(fight.hero.hp).toBe(300);
});

test.each(LAGS)("a strike %i ticks late hits an enemy where it stood then", (lag) => {
  const fight = arena();
  fight.spawn("ranged", { distance: 120 });
  playLate(fight, lag, { 7: "strike" }, 4);

  expect(fight.eventsOf("state", { state: "retreat" })).toMatchObject([{ t: 3500 }]);
  expect(fight.eventsOf("hit", { move: "strike1" })).toHaveLength(1);
});

test.each(LAGS)("an Anchor press %i ticks late still holds the anchor", (lag) => {
  const fight = arena({ anchors: true });
  playLate(fight, lag, { 12: "anchor" }, 12);

  expect(fight.world.phase).toBe("past");
});

test("a late hit takes the phase of its own moment", () => {
  const fight = arena({ phase: "future" });
  fight.dummy("melee");
  for (let tick = 0; tick < 10; tick++) fight.advance();
  fight.flipPhase();
  fight.apply(1, 120, { ...IDLE_INPUT, presses: [{ action: "strike", atMs: 2000 }] });

  expect(fight.eventsOf("hit")).toMatchObject([{ strength: "weak" }]);
});

test("withholding input dodges nothing: past the cap the hero is stepped idle", () => {
  const fight = arena();
  fight.spawn("melee", { distance: 100 });
  for (let tick = 0; tick < 100; tick++) fight.advance();

  expect(fight.world.tick - fight.hero.tick).toBe(MAX_LAG_TICKS);
  expect(fight.hero.hp).toBe(265);
  expect(fight.apply(1, 180, { ...IDLE_INPUT, presses: [{ action: "dash", atMs: 3000 }] })).toBe(false);
});

test("a hero gets each tick once, and none that the world has not reached", () => {
  const fight = arena();
  const { tick } = fight.world;
  fight.advance();
  const accepted = [tick + 2, tick + 0.5, NaN, tick + 1, tick + 1].map((at) =>
    fight.apply(1, at, { ...IDLE_INPUT, moveX: 1 }),
  );

  expect(accepted).toEqual([false, false, false, true, false]);
  expect(fight.hero.x).toBe(2052);
});
