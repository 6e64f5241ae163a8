import { describe, expect, test } from "vitest";
import { msToTicks } from "../../../shared/time/ticks.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { virtualGame } from "./virtual-game.ts";

const FAR = { roundTripMs: 250, jitterMs: 20 };
const WATCHER = { roundTripMs: 40, watches: true };
const from = (firstStep, more = {}) => ({
  mode: "expedition",
  overlay: { hero: { hp: 90_000 }, expedition: { firstStep }, ...more },
});
const pairs = (items) => items.slice(1).map((item, index) => [items[index], item]);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

describe("two players 250 ms away clear a room and go through its door", () => {
  const game = virtualGame([FAR, FAR, WATCHER], from(0, { enemies: { hound: { hp: 60 } } }));
  const world = game.run.driver.simulation.view;
  game.runUntil(() => world.room.path.length === 2 && world.tick > world.room.enterTick + 60);

  test.each([0, 2])("client %i moves every hero in the very frame that changes the room", (index) => {
    const changes = pairs(game.clients[index].frames.map(({ view }) => view)).flatMap(([before, view]) => {
      const jumped = view.heroes.filter((hero, seat) => distanceBetween(hero, before.heroes[seat]) > 100);
      const isNew = [view.room !== before.room, view.terrain.cover !== before.terrain.cover];
      return jumped.length > 0 || isNew.includes(true) ? [[jumped.length, ...isNew]] : [];
    });
    expect(changes).toEqual([[2, true, true]]);
  });

  test("a shard is gone in the frame that shows it taken, and each is shown once", () => {
    const given = ofType(game.given, "shard");
    expect(given.length).toBeGreaterThan(2);
    for (const { frames, events } of game.clients) {
      expect(ofType(events, "shard")).toHaveLength(given.length);
      for (const { view, events } of frames)
        for (const { x, y } of ofType(events, "shard"))
          expect(view.pickups.filter((pickup) => pickup.x === x && pickup.y === y)).toEqual([]);
    }
  });

  test("a player takes a shard without waiting for the server", () => {
    const delays = game.clients.slice(0, 2).flatMap(({ frames }, seat) =>
      frames.flatMap(({ view, events }) =>
        ofType(events, "shard")
          .filter(({ id }) => id === seat + 1)
          .map(({ t }) => view.tick - msToTicks(t)),
      ),
    );
    expect(Math.min(...delays)).toBeLessThan(2);
  });
});

describe("a player 250 ms away who paces through a cycle of the Warden's", () => {
  const game = virtualGame([{ ...FAR, fps: 90 }, WATCHER], from(12));
  const [player] = game.clients;
  const { simulation } = game.run.driver;
  player.inputSource = {
    readInput: (_, tick) => ({ ...IDLE_INPUT, moveX: Number(tick < 200), moveY: tick % 40 < 20 ? 0.2 : -0.2 }),
  };
  const trueSeekers = new Map();
  const apply = simulation.apply.bind(simulation);
  simulation.apply = (heroId, tick, input) => {
    const isApplied = apply(heroId, tick, input);
    for (const { id, x, y } of simulation.view.seekers) trueSeekers.set(`${id} ${tick}`, { x, y });
    return isApplied;
  };
  game.runUntil(() => game.nowMs > 38_000);

  test("feels every shot, ring and seeker at the tick that the server then gives", () => {
    const told = (events) =>
      ofType(events, "hit")
        .filter(({ t }) => t < 37_000)
        .map(({ t, move }) => [msToTicks(t), move]);
    expect(told(game.given).map(([, move]) => move)).toEqual(expect.arrayContaining(["volley", "seeker", "ring"]));
    expect(told(player.events)).toEqual(told(game.given));
    expect(player.stats).toMatchObject({ shotsUnseen: 0, hitsWithdrawn: 0 });
    expect(player.stats.shotsTaken).toBeGreaterThan(3);
  });

  test.each([
    ["the player, whose hero is drawn a tick behind its step", 0, 1],
    ["a spectator", 1, 0],
  ])("%s sees a seeker on the server's path", (_, index, behind) => {
    const errors = game.clients[index].frames.flatMap(({ view: { seekers, heroes } }) =>
      seekers.flatMap((seeker) => {
        const tick = heroes[0].tick - behind;
        const [from, to] = [0, 1].map((ahead) => trueSeekers.get(`${seeker.id} ${Math.floor(tick) + ahead}`));
        const between = (axis) => from[axis] + (to[axis] - from[axis]) * (tick % 1);
        return from && to ? distanceBetween(seeker, { x: between("x"), y: between("y") }) : [];
      }),
    );
    expect(errors.length).toBeGreaterThan(30);
    expect(Math.max(...errors)).toBeLessThan(0.5);
  });
});
