import { expect, test } from "vitest";
import { ServerClock } from "../../../client/net/server-clock.ts";
import { gradeLink, playerDelay, PlaybackClock } from "../../../client/net/playback-clock.ts";
import { MAX_LAG_TICKS, tickToMs } from "../../../shared/time/ticks.ts";
import { Random } from "../../../shared/random.ts";

function pinged(clock, count, offsetMs, random) {
  for (let ping = 0; ping < count; ping++) {
    const [up, down] = [125 + random.between(-20, 20), 125 + random.between(-20, 20)];
    clock.record(ping * 1000, ping * 1000 + up + offsetMs, ping * 1000 + up + down);
  }
  return clock;
}

test("the server's clock is found within 8 ms through 250 ms with ±20 ms of jitter", () => {
  for (let seed = 0; seed < 100; seed++) {
    expect(Math.abs(pinged(new ServerClock(), 32, 5000, new Random(seed, "link")).offsetMs - 5000)).toBeLessThan(8);
  }
});

test("a ping caught in a stall, either way, does not move the clock", () => {
  const clock = pinged(new ServerClock(), 16, 5000, new Random(1, "link"));
  const { offsetMs } = clock;
  clock.record(0, 5000 + 645, 790);
  clock.record(0, 5000 + 145, 790);
  expect(clock.offsetMs).toBe(offsetMs);
});

test.each([-60_000, 60_000])("a clock that jumps by %i ms, as after sleep, is followed at the next ping", (jumpMs) => {
  const random = new Random(1, "link");
  const clock = pinged(pinged(new ServerClock(), 32, 0, random), 1, jumpMs, random);
  expect(Math.abs(clock.offsetMs - jumpMs)).toBeLessThanOrEqual(20);
});

test("pings that waited to be read move neither the clock nor the jitter, and a slow one ends a steady link", () => {
  const clock = new ServerClock();
  const ping = (upMs, waitedMs, mayHaveWaitedMs) =>
    clock.record(0, 5000 + upMs + waitedMs, upMs + waitedMs + 20, mayHaveWaitedMs);
  for (let count = 0; count < 40; count++) ping(20, count % 5 && 45, count % 5 && 50);
  expect(clock).toMatchObject({ offsetMs: 5000, oneWayMs: 20, jitterMs: 0, roundTripMs: 40, isSteady: true });
  ping(90, 0, 50);
  expect(clock).toMatchObject({ offsetMs: 5000, isSteady: false });
  expect(pinged(new ServerClock(), 32, 0, new Random(1, "link")).isSteady).toBe(false);
});

test("the song follows a small change of delay by bending the tempo half a percent at most, and jumps a large one", () => {
  const song = new PlaybackClock();
  song.steer(0, 0);
  song.steer(-100, 1000);
  expect(song.at(1000)).toBe(995);
  song.steer(-2000, 1001);
  expect(song.at(3000)).toBe(1000);
});

test("on any link, the delay leaves time for input to arrive inside the lag cap", () => {
  for (let oneWayMs = 0; oneWayMs < 1000; oneWayMs += 25) {
    expect(playerDelay({ oneWayMs, jitterMs: 40 }, 100).ms + oneWayMs + 40).toBeLessThan(tickToMs(MAX_LAG_TICKS));
  }
});

test("a link is poor once warnings have to be cut short", () => {
  const gradeAt = (roundTripMs) => gradeLink({ oneWayMs: roundTripMs / 2 - 20, jitterMs: 38 });
  expect([40, 250, 400].map(gradeAt)).toEqual(["good", "fair", "poor"]);
});
