import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { frameOf } from "../../../bench/audio/scenes.ts";
import { Sound } from "../../../client/audio/sound.ts";
import { QUIET_WORLD } from "./hall.ts";

const KICK_FRAMES = 9600;
const CLICK_FRAMES = 1600;
const LIMITER_MS = 6;
const FULL = { master: 1, music: 1, effects: 1 };
/** The local time of the song's beat 0. */
const SONG_START_MS = 2000;

let browser;

class FakeNode {
  gain = { setTargetAtTime: vi.fn() };
  constructor(_context, options) {
    this.buffer = options?.buffer;
  }
  connect = (next) => next;
  disconnect = () => browser.started.delete(this);
  stop = () => undefined;
  start(time) {
    const { currentTime } = browser.context;
    const heardMs = browser.nowMs + (time - currentTime) * 1000 + LIMITER_MS + browser.latencyMs;
    browser.started.set(this, { heardMs, frames: this.buffer.length, late: time < currentTime });
  }
}

class FakeBuffer {
  constructor({ length, sampleRate }) {
    Object.assign(this, { length, duration: length / sampleRate });
  }
  copyToChannel = () => undefined;
  getChannelData = () => new Float32Array(1);
}

/** Its clock runs only while it does, and what it plays leaves the speaker `latencyMs` later. */
class FakeContext extends EventTarget {
  state = "suspended";
  currentTime = 1;
  sampleRate = 48_000;
  constructor() {
    super();
    browser.context = this;
  }
  createBuffer = (_channels, length, sampleRate) => new FakeBuffer({ length, sampleRate });
  getOutputTimestamp = () => ({
    contextTime: this.currentTime - browser.latencyMs / 1000,
    performanceTime: browser.nowMs,
  });
  resume() {
    if (!browser.allows) return Promise.reject(new Error("Not allowed"));
    this.become("running");
    return Promise.resolve();
  }
  become(state) {
    this.state = state;
    this.dispatchEvent(new Event("statechange"));
  }
}

beforeEach(() => {
  browser = { nowMs: 1000, latencyMs: 0, readings: 0, allows: true, started: new Map() };
  // Each reading within a frame is later, so that the budget for rendering samples runs out.
  vi.stubGlobal("performance", { now: () => browser.nowMs + browser.readings++ });
  vi.stubGlobal("AudioContext", FakeContext);
  vi.stubGlobal("AudioBuffer", FakeBuffer);
  for (const kind of "Gain DynamicsCompressor BiquadFilter Convolver Delay ChannelMerger StereoPanner AudioBufferSource".split(
    " ",
  )) {
    vi.stubGlobal(`${kind}Node`, FakeNode);
  }
});

afterEach(() => {
  vi.unstubAllGlobals();
});

function playTo(sound, localMs) {
  while (browser.nowMs < localMs) {
    const songMs = browser.nowMs - SONG_START_MS;
    sound.follow(frameOf(QUIET_WORLD, Math.max(0, songMs)), songMs, browser.nowMs);
    browser.nowMs += 20;
    browser.readings = 0;
    if (browser.context?.state === "running") browser.context.currentTime += 0.02;
  }
}

function unlocked(audioOffsetMs = 0) {
  const sound = new Sound();
  sound.setOptions({ volumes: FULL, audioOffsetMs });
  sound.unlock();
  return sound;
}

const heard = (frames) =>
  [...browser.started.values()].filter((note) => note.frames === frames).map(({ heardMs }) => Math.round(heardMs));

test.each([
  [0, 0],
  [180, 0],
  [40, 400],
  [40, -400],
])(
  "with %i ms of output latency and an offset of %i ms, the kick leaves the speaker that offset early",
  (latencyMs, offsetMs) => {
    browser.latencyMs = latencyMs;
    playTo(unlocked(offsetMs), 4500);

    expect(heard(KICK_FRAMES).slice(0, 5)).toEqual([2000, 2500, 3000, 3500, 4000].map((ms) => ms - offsetMs));
  },
);

test("a calibration click allows for output latency, ignores the offset and hushes the music", () => {
  browser.latencyMs = 90;
  const sound = unlocked(250);
  sound.click(1800);
  playTo(sound, 3200);

  expect(heard(CLICK_FRAMES)).toEqual([1800]);
  expect(browser.started.size).toBe(1);
});

test("a click whose time has passed is left out", () => {
  unlocked().click(900);

  expect(heard(CLICK_FRAMES)).toEqual([]);
});

test("blocked audio says so, books nothing, and comes in on the beat once it is allowed", () => {
  browser.allows = false;
  const sound = unlocked();
  sound.cue("confirm");
  playTo(sound, 5200);
  expect([sound.blocked.value, browser.started.size]).toEqual([true, 0]);

  browser.allows = true;
  sound.unlock();
  playTo(sound, 6000);
  expect([sound.blocked.value, heard(KICK_FRAMES)]).toEqual([false, [5500, 6000]]);
});

test.each(["suspended", "interrupted", "closed"])(
  "audio that was %s returns on the beat, with no late notes",
  (state) => {
    const sound = unlocked();
    playTo(sound, 4300);
    browser.context.become(state);
    playTo(sound, 7640);
    expect(sound.blocked.value).toBe(true);

    sound.unlock();
    playTo(sound, 8500);
    expect(heard(KICK_FRAMES).slice(4)).toEqual([4000, 8000, 8500]);
    expect([...browser.started.values()].filter(({ late }) => late)).toEqual([]);
  },
);

test.each([
  ["has no Web Audio", () => delete globalThis.AudioContext],
  ["cannot open an output", () => vi.stubGlobal("AudioContext", () => undefined)],
])("in a browser that %s, nothing throws and nothing is offered", (_name, breakAudio) => {
  breakAudio();
  const sound = unlocked();
  sound.cue("confirm");
  sound.click(1500);
  sound.hush();
  playTo(sound, 3000);

  expect([sound.blocked.value, browser.started.size]).toEqual([false, 0]);
});
