import { describe, expect, test } from "vitest";
import { msToTicks, TICK_MS } from "../../../shared/time/ticks.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { playOut, virtualGame } from "./virtual-game.ts";

const FAR = { roundTripMs: 250, jitterMs: 20 };
const SONG = { beats: [0, 410, 1130, 1345, 2222, 2600, 3111], beatsPerBar: 3 };
const steady = (bpm) => ({ bpm, beatsPerBar: 4 });
const census = (events) => events.map(({ type, id, source, target }) => [type, id, source, target].join()).sort();
const grades = (events) => events.filter(({ type }) => type === "judge").map(({ t, grade }) => [msToTicks(t), grade]);
const untilEnd = (events, { given }) => events.filter(({ t }) => t <= given.findLast(({ type }) => type === "hit").t);
const xOf = ({ view }, id) => view.heroes.find((hero) => hero.id === id).x;
const running = { readInput: () => ({ ...IDLE_INPUT, moveX: 1 }) };

describe.each([
  ["beside the server", { roundTripMs: 0 }],
  ["250 ms away", FAR],
  ["250 ms away at 10 frames a second", { ...FAR, fps: 10 }],
  ["250 ms away at 144 frames a second, with a slow display", { ...FAR, fps: 144, leadMs: 40 }],
  ["250 ms away at 60 BPM", FAR, steady(60)],
  ["250 ms away at 180 BPM", FAR, steady(180)],
  ["250 ms away to an uneven song in 3/4", FAR, SONG],
])("a whole level played %s", (_, link, tempo) => {
  const game = playOut([link], { tempo, persona: "average", overlay: { hero: { hp: 9000 } } });
  const [{ events, stats, frames }] = game.clients;

  test("shows each grade at once as the server then gives it", () => {
    expect(grades(game.given).length).toBeGreaterThan(50);
    expect(grades(untilEnd(events, game))).toEqual(grades(untilEnd(game.given, game)));
    expect(stats.overturned).toBe(0);
  });

  test("brings each event of the world, each grade and each hit taken to exactly one frame", () => {
    const isCounted = ({ type, target }) => type !== "hit" || target === 1;
    expect(census(untilEnd(events, game).filter(isCounted))).toEqual(
      census(untilEnd(game.given, game).filter(isCounted)),
    );
    expect(events.filter(({ type }) => type === "end")).toHaveLength(1);
  });

  test("predicts at least 95% of the hits given and taken, and takes back under 2%", () => {
    const hits = game.given.filter(({ type }) => type === "hit").length;
    expect(stats.hitsPredicted - stats.hitsWithdrawn).toBeGreaterThan(0.95 * hits);
    expect(stats.hitsWithdrawn).toBeLessThan(0.02 * hits);
  });

  test("never turns the picture's time back, and runs the song on past the end", () => {
    const ticks = frames.map(({ view }) => view.tick);
    expect(ticks.slice(0, -200)).toEqual(ticks.slice(0, -200).toSorted((a, b) => a - b));
    expect(frames.at(-1).view.tick).toBe(game.run.tick);
    expect(frames.at(-1).pictureMs).toBeGreaterThan(game.run.tick * TICK_MS + 1000);
  });
});

test.each([undefined, steady(128), steady(180), SONG])(
  "a player 250 ms away sees every warning whole, at the tempo %j",
  (tempo) => {
    const [{ frames }] = playOut([FAR], { tempo }).clients;
    const lateness = new Map();
    for (const { view } of frames) {
      for (const hitbox of view.hitboxes)
        if (!lateness.has(hitbox.id)) lateness.set(hitbox.id, view.tick - hitbox.startTick);
    }
    expect(lateness.size).toBeGreaterThan(10);
    expect(Math.max(...lateness.values())).toBeLessThanOrEqual(1.01);
  },
);

test("past the lag cap a player is still graded as shown", () => {
  const [{ stats }] = playOut([{ roundTripMs: 600, jitterMs: 20 }]).clients;
  expect(stats.grades.perfect).toBeGreaterThan(30);
  expect(stats.overturned).toBe(0);
});

test("the own hero moves in the frame after its input, long before the server knows", () => {
  const game = virtualGame([FAR]);
  const [client] = game.clients;
  client.inputSource = { readInput: () => IDLE_INPUT };
  game.runUntil(() => game.nowMs > 3000);
  client.inputSource = running;
  game.runUntil(() => game.nowMs > 3050);

  expect(xOf(client.frames.at(-1), 1)).toBeGreaterThan(1180);
  expect(xOf(game.run.driver.simulation, 1)).toBe(1180);
});

test("a far player's steady run is steady to a spectator and to a near player", () => {
  const game = virtualGame([FAR, { roundTripMs: 10 }, { ...FAR, watches: true }]);
  game.clients[0].inputSource = running;
  game.runUntil(() => game.nowMs > 4600);

  for (const { frames } of game.clients) {
    const steps = frames.slice(-60).map((frame, index) => xOf(frame, 1) - xOf(frames.at(index - 61), 1));
    expect(Math.min(...steps)).toBeGreaterThan(2.5);
    expect(Math.max(...steps)).toBeLessThan(6.5);
  }
});

test("a spectator sees every hero's every grade, on the beat on which it was pressed", () => {
  const game = playOut([FAR, { roundTripMs: 0 }, { roundTripMs: 100, jitterMs: 10, watches: true }]);
  const { frames, events } = game.clients[2];
  const lateness = frames.flatMap((frame) =>
    frame.events.filter(({ type }) => type === "judge").map(({ t }) => frame.pictureMs - t),
  );

  expect(census(events)).toEqual(census(game.given));
  expect(Math.min(...lateness)).toBeGreaterThanOrEqual(-0.001);
  expect(Math.max(...lateness)).toBeLessThan(2 * TICK_MS);
});

test("a press lost in a stall of the link is a Miss, counted as overturned, and the next ones stand", () => {
  const game = virtualGame([FAR]);
  const [client] = game.clients;
  client.inputSource = {
    readInput: (_, tick) => ({
      ...IDLE_INPUT,
      presses: tick % 30 === 0 ? [{ action: "anchor", atMs: (tick / 30) * 500 }] : [],
    }),
  };
  game.runUntil(() => client.frames.at(-1)?.pictureMs > 2950);
  client.stalledUntilMs = game.nowMs + 500;
  game.runUntil(() => game.nowMs > 6000);

  expect(
    grades(game.given)
      .map(([, grade]) => grade)
      .slice(0, 6),
  ).toEqual(["perfect", "perfect", "miss", "perfect", "perfect", "perfect"]);
  expect(client.stats.overturned).toBe(1);
});

test.each([
  [steady(120), 4, 104],
  [{ bpm: 180, beatsPerBar: 3 }, 3, 49],
  [SONG, 3, 74],
])(
  "after a pause at %j, a bar counts in on the old beat while the world waits, and no tick is lost",
  (tempo, beats, idleTicks) => {
    const game = virtualGame([FAR], { tempo });
    const [client] = game.clients;
    client.inputSource = running;
    game.runUntil(() => game.nowMs > 3100);
    game.run.isPaused = true;
    game.runUntil(() => game.nowMs > 9000);
    const { view } = client.frames.at(-1);
    game.run.countIn(game.run.driver.lastInputTick, game.nowMs);
    const since = client.frames.length;
    game.runUntil(() => game.nowMs > 12_000);

    const counting = client.frames.slice(since).filter(({ countIn }) => countIn > 1);
    expect(counting[0].countIn).toBe(beats);
    expect(new Set(counting.map((frame) => frame.view.tick))).toEqual(new Set([view.tick]));
    const hero = game.run.driver.simulation.view.heroes[0];
    expect(hero.x).toBe(1180 + (hero.tick - idleTicks) * 5);
  },
);
