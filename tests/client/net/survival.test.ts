import { describe, expect, test } from "vitest";
import { msToTicks } from "../../../shared/time/ticks.ts";
import { ABILITIES } from "../../../content/catalog.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { playOut, virtualGame } from "./virtual-game.ts";

const FAR = { roundTripMs: 250, jitterMs: 20 };
const early = { fromRound: 1 };
const census = (events) => events.map(({ type, id, ability }) => [type, id, ability].join()).sort();
const isOwnHit = ({ type, move }) => type === "hit" && !ABILITIES.find(move);

/** A short round, a step and a long round, in which the hero has these abilities and no others. */
const stretchWith = (owned, arena = 0) => ({
  mode: "survival",
  persona: "average",
  overlay: {
    hero: { hp: 9000, speed: 120 },
    survival: {
      arena,
      rounds: 2,
      firstRoundBars: 1,
      lastRoundBars: 20,
      chasersPerBar: 8,
      roundGold: 120,
    },
    // A weak chaser outlasts one blast of Updraft, whose kills a client learns only from the server.
    enemies: { chaser: { hp: 235, red: early, green: early, warded: early, sowing: early } },
    abilities: Object.fromEntries(
      ABILITIES.ids.map((id) => [id, { weight: 0, price: 0, forced: Number(owned.includes(id)) }]),
    ),
  },
});

describe.each([
  ["no abilities", []],
  [
    "every ability that changes its own step",
    ["doubleDash", "updraft", "recoilDrive", "syncopation", "metronome", "wideArc"],
  ],
  ["abilities that change its hits", ["pierce", "downbeat", "plating", "barrier", "blur", "splitShot"]],
  ["those abilities, at 180 BPM in 3/4", ["pierce", "downbeat", "plating", "barrier"], { bpm: 180, beatsPerBar: 3 }],
  ["the cloister's walls", [], undefined, 1],
  ["the shoals' tide", [], undefined, 2],
])("Survival played 250 ms away with %s", (_, owned, tempo, arena) => {
  const game = playOut([FAR], { ...stretchWith(owned, arena), tempo });
  const [{ events, stats, frames }] = game.clients;
  const hits = game.given.filter(isOwnHit);

  test("shops, and shows each grade as the server then gives it", () => {
    expect(game.run.result.tally.outcome).toBe("won");
    expect(game.given.filter(({ type }) => type === "upgrade").length).toBeGreaterThan(3);
    expect(stats.grades.perfect).toBeGreaterThan(20);
    expect(stats.overturned).toBe(0);
  });

  test("predicts at least 90% of the hits given and taken, and takes back under 5%", () => {
    expect(hits.filter(({ target }) => target === 1).length).toBeGreaterThan(3);
    expect(stats.hitsPredicted - stats.hitsWithdrawn).toBeGreaterThan(0.9 * hits.length);
    expect(stats.hitsWithdrawn).toBeLessThan(0.05 * hits.length);
  });

  test("shows a predicted hit with the damage that the server then deals", () => {
    const pairs = events.filter(isOwnHit).flatMap((shown) => {
      const same = ({ t, source, target }) =>
        msToTicks(t - shown.t) === 0 && source === shown.source && target === shown.target;
      return hits.filter(same).length === 1 ? [[shown, hits.find(same)]] : [];
    });
    expect(pairs.length).toBeGreaterThan(hits.length / 2);
    expect(pairs.filter(([shown, given]) => Math.abs(shown.damage - given.damage) > 0.01)).toEqual([]);
  });

  test("brings each spawn, death, choice and ability to exactly one frame", () => {
    const isCounted = ({ type }) => ["spawn", "death", "round", "pick", "upgrade", "ability"].includes(type);
    expect(census(events.filter(isCounted))).toEqual(census(game.given.filter(isCounted)));
  });

  test("never shows two volleys with one id", () => {
    expect(frames.filter(({ view }) => new Set(view.volleys.map(({ id }) => id)).size < view.volleys.length)).toEqual(
      [],
    );
  });
});

test.each([120, 128])(
  "at %i BPM a chaser is drawn where the server had it at the frame's own fraction of a tick",
  (bpm) => {
    const game = virtualGame([{ ...FAR, fps: 144 }], { ...stretchWith([]), tempo: { bpm, beatsPerBar: 4 } });
    const { simulation } = game.run.driver;
    const places = new Map();
    const advance = simulation.advance.bind(simulation);
    simulation.advance = () => {
      advance();
      for (const { id, x, y } of simulation.view.enemies) places.set(`${id} ${simulation.view.tick}`, { x, y });
    };
    game.runUntil(() => places.size > 3000);

    const errors = game.clients[0].frames.flatMap(({ view: { tick, enemies } }) =>
      enemies.flatMap((enemy) => {
        const [from, to] = [0, 1].map((ahead) => places.get(`${enemy.id} ${Math.floor(tick) + ahead}`));
        const between = (axis) => from[axis] + (to[axis] - from[axis]) * (tick % 1);
        return from && to ? distanceBetween(enemy, { x: between("x"), y: between("y") }) : [];
      }),
    );
    expect(errors.length).toBeGreaterThan(500);
    expect(Math.max(...errors)).toBeLessThan(0.001);
  },
);
