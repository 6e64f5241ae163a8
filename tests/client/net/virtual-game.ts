import { emptyStats } from "../../../client/net/predicted-event-log.ts";
import { InputBatcher } from "../../../client/net/input-batcher.ts";
import { Playback } from "../../../client/net/playback.ts";
import { ServerClock } from "../../../client/net/server-clock.ts";
import { Bot } from "../../../server/bots/bot.ts";
import { HeroControllers } from "../../../server/rooms/hero-controllers.ts";
import { countIns, LiveRun } from "../../../server/rooms/live-run.ts";
import { decodeBatch } from "../../../shared/protocol/wire/input-batch.ts";
import { memoryWire, PARTY } from "../../shared/protocol/wire/memory-wire.ts";
import { Random } from "../../../shared/random.ts";
import { resolveRules } from "../../../content/rules.ts";

/** Clients' clocks are this far ahead of the server's. */
const SKEW_MS = 123_456.789;

/**
 * A run and its clients with the real wire format between them, but no sockets and no real time, so that a whole level
 * over a slow link takes a moment and is the same every time. Each of `links` is a player, unless it `watches`.
 */
export function virtualGame(
  links,
  { seed = 1, overlay = {}, persona = "skilled", mode = "level1", level, tempo, startGoal, loadouts } = {},
) {
  const rules = resolveRules(level ?? mode, "normal", [overlay]);
  const random = new Random(seed, "links");
  const heroIds = links.flatMap((link, index) => (link.watches ? [] : [index + 1]));
  const given = [];
  const createDriver = (onEvent) =>
    new HeroControllers({
      mode,
      level,
      rules,
      tempo,
      startGoal,
      loadouts,
      seed,
      heroIds,
      onEvent: (event) => (given.push(event), onEvent(event)),
    });
  countIns.started = 0;
  const run = new LiveRun(createDriver, 0);
  const { simulation } = run.driver;
  for (const heroId of heroIds) run.driver.assign(heroId, undefined);
  const game = { run, rules, given, nowMs: 0, clients: [], runUntil, connect };
  const wire = memoryWire();
  let party = { ...PARTY, mode };
  let jobs = [];
  const at = (atMs, job) => jobs.push({ atMs, job });

  function connect({ roundTripMs, jitterMs = 0, fps = 60, leadMs = 0, watches = false }, index) {
    const heroId = index + 1;
    const tripMs = () => roundTripMs / 2 + random.between(-jitterMs, jitterMs);
    const lastMs = { up: 0, down: 0 };
    const carry = (way, job) =>
      at((lastMs[way] = Math.max(lastMs[way], game.nowMs + tripMs(), client.stalledUntilMs)), job);
    const clock = new ServerClock();
    for (let ping = 0; ping < 32; ping++) clock.record(SKEW_MS - tripMs(), 0, SKEW_MS + tripMs());
    const batcher = new InputBatcher(1, (bytes) =>
      carry("up", () => run.driver.receive(heroId, decodeBatch(bytes), run.songTick(game.nowMs))),
    );
    const receiver = wire.join();
    const inputSource = new Bot({
      ...simulation.spec,
      tempo: simulation.tempo,
      heroId,
      spec: { persona, restrictions: [] },
    });
    const client = {
      inputSource,
      stats: emptyStats(),
      patches: [],
      frames: [],
      events: [],
      playback: undefined,
      stalledUntilMs: 0,
      send,
    };

    function send(patch) {
      carry("down", () => {
        const { state, events } = receiver.receive(patch);
        client.patches.push({ state, events });
        client.playback ??= new Playback(state, clock, watches ? undefined : { heroId, batcher, stats: client.stats });
        client.playback.receive(state, events, false, game.nowMs + SKEW_MS);
      });
    }

    (function draw() {
      client.playback?.drive(game.nowMs + SKEW_MS, client.inputSource);
      const frame = client.playback?.frame(game.nowMs + SKEW_MS, leadMs);
      const choice = frame?.view.upgradeStep && !watches && client.inputSource.choose?.(frame.view);
      if (choice) carry("up", () => run.driver.choose(heroId, choice));
      if (frame) client.frames.push(frame);
      client.events.push(...(frame?.events ?? []));
      at(game.nowMs + 1000 / fps, draw);
    })();
    return client;
  }

  function publish() {
    run.catchUp(game.nowMs);
    if (party.status !== run.status) party = { ...party, status: run.status };
    const patch = wire.patch(run.publish(party), run.takeEvents());
    for (const client of game.clients) client.send(patch);
    at(Math.min(game.nowMs + 50, run.status === "playing" ? run.nextPatchMs + 1 : Infinity), publish);
  }

  function runUntil(isDone) {
    while (!isDone()) {
      if (game.nowMs > 600_000) throw new Error("It has not happened in ten minutes");
      const next = jobs.reduce((soonest, other) => (other.atMs < soonest.atMs ? other : soonest));
      jobs = jobs.filter((other) => other !== next);
      game.nowMs = next.atMs;
      next.job();
    }
  }

  wire.patch({ party });
  game.clients = links.map(connect);
  publish();
  return game;
}

/** Plays to the end, and on until every client has seen it. */
export function playOut(links, options) {
  const game = virtualGame(links, options);
  game.runUntil(() => game.clients.every(({ frames }) => frames.at(-1)?.view.outcome));
  const endMs = game.nowMs + 1500;
  game.runUntil(() => game.nowMs > endMs);
  return game;
}
