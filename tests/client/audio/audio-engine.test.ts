import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { frameOf } from "../../../bench/audio/scenes.ts";
import { AudioEngine } from "../../../client/audio/audio-engine.ts";
import { SampleBank } from "../../../client/audio/sample-bank.ts";
import { SamplePlayer } from "../../../client/audio/sample-player.ts";
import { QUIET_WORLD } from "./note-log.ts";

const KICK_FRAMES = 9600;
const CLICK_FRAMES = 1600;
const LIMITER_MS = 6;
const FULL = { master: 1, music: 1, effects: 1 };
/** The local time of the song's beat 0. */
const SONG_START_MS = 2000;

let browser;

class FakeNode {
  gain = { setTargetAtTime: vi.fn() };
  delayTime = { setValueAtTime: vi.fn() };
  constructor(_context, options) {
    Object.assign(this, { buffer: options?.buffer, options });
  }
  connect = (next) => next;
  disconnect = () => browser.started.delete(this);
  stop = (time) => (this.stopTime = time);
  start(time) {
    this.startTime = time;
    const { currentTime, trueTime } = browser.context;
    const heardMs = browser.nowMs + (time - trueTime) * 1000 + LIMITER_MS + browser.latencyMs;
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

/** What each engine reports, by its source or as measured. `latency` is the true one, in seconds. */
const ENGINES = {
  Chromium: ({ trueTime }, latency) => ({
    outputLatency: Math.round(latency / 0.008) * 0.008,
    stamp: { contextTime: trueTime - latency, performanceTime: browser.nowMs },
  }),
  Gecko: ({ currentTime }, latency) => ({
    outputLatency: latency,
    stamp: { contextTime: Math.max(0, currentTime - latency), performanceTime: browser.nowMs - latency * 1000 },
  }),
  WebKit: ({ trueTime }, latency) => ({
    outputLatency: latency,
    stamp: { contextTime: trueTime, performanceTime: browser.nowMs },
  }),
  "one that hangs": () => expect.unreachable("The page has hung"),
  WebKitGTK: ({ trueTime }) => ({
    outputLatency: 0,
    stamp: { contextTime: trueTime, performanceTime: browser.nowMs + trueTime * 1000 },
  }),
  "Safari 17.2": ({ trueTime, sampleRate }) => ({
    stamp: { contextTime: trueTime / sampleRate, performanceTime: browser.nowMs },
  }),
};

/** Its clock runs only while it does, and what it plays leaves the speaker `latencyMs` later. */
class FakeContext extends EventTarget {
  state = "suspended";
  trueTime = 1;
  sampleRate = 48_000;
  constructor() {
    super();
    browser.context = this;
    browser.sessionAtOpening = navigator.audioSession?.type;
  }
  /** A whole buffer is rendered at once, just before it is due. */
  get currentTime() {
    const buffer = browser.bufferMs / 1000;
    return buffer ? Math.ceil(this.trueTime / buffer) * buffer : this.trueTime;
  }
  get outputLatency() {
    return ENGINES[browser.engine](this, browser.latencyMs / 1000).outputLatency;
  }
  createBuffer = (_channels, length, sampleRate) => new FakeBuffer({ length, sampleRate });
  getOutputTimestamp = () => ENGINES[browser.engine](this, browser.latencyMs / 1000).stamp;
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
  browser = {
    engine: "Chromium",
    nowMs: 1000,
    latencyMs: 0,
    bufferMs: 0,
    readings: 0,
    allows: true,
    started: new Map(),
  };
  // Each reading within a frame is later, so that the budget for rendering samples runs out.
  vi.stubGlobal("performance", { now: () => browser.nowMs + browser.readings++ });
  vi.stubGlobal("navigator", { userAgent: "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)" });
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
    sound.update(frameOf(QUIET_WORLD, Math.max(0, songMs)), songMs, browser.nowMs);
    browser.nowMs += 20;
    browser.readings = 0;
    if (browser.context?.state === "running") browser.context.trueTime += 0.02;
  }
}

function unlocked(audioOffsetMs = 0) {
  const sound = new AudioEngine();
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

const BEATS_MS = [2000, 2500, 3000, 3500, 4000, 4500, 5000, 5500, 6000];

test.each([
  ["Chromium", 196],
  ["Gecko", 20],
  ["Gecko", 196],
  ["Gecko", 700],
  ["WebKit", 20],
  ["WebKit", 196],
  ["WebKitGTK", 0],
  ["Safari 17.2", 0],
])("in %s with %i ms of output latency, each kick leaves the speaker on its beat", (engine, latencyMs) => {
  Object.assign(browser, { engine, latencyMs });
  playTo(unlocked(), 6000);

  expect(heard(KICK_FRAMES).slice(0, BEATS_MS.length)).toEqual(BEATS_MS);
});

test("Firefox on Linux, which can hang when asked, is never asked for its latency, and is taken to have 30 ms", () => {
  navigator.userAgent = "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0";
  Object.assign(browser, { engine: "one that hangs", latencyMs: 30 });
  playTo(unlocked(), 6000);

  expect(heard(KICK_FRAMES).slice(0, BEATS_MS.length)).toEqual(BEATS_MS);
});

test("where the context's time moves in steps of 85 ms, the kick still keeps even time", () => {
  Object.assign(browser, { engine: "Gecko", latencyMs: 196, bufferMs: 85.3 });
  playTo(unlocked(), 12_000);

  const kicks = heard(KICK_FRAMES).filter((ms) => ms > 4200);
  const gaps = kicks.slice(1).map((ms, index) => ms - kicks[index]);
  expect(gaps.length).toBeGreaterThan(12);
  expect(gaps.filter((ms) => Math.abs(ms - 500) > 3)).toEqual([]);
});

test("the music follows a change of latency, as when headphones connect", () => {
  Object.assign(browser, { engine: "Gecko", latencyMs: 20 });
  const sound = unlocked();
  playTo(sound, 3100);
  browser.latencyMs = 196;
  playTo(sound, 6000);

  expect(heard(KICK_FRAMES).slice(-4)).toEqual([4500, 5000, 5500, 6000]);
});

test("an iPhone is told that this is playback before the context opens, so its silent switch mutes nothing", () => {
  navigator.audioSession = { type: "auto" };
  unlocked();

  expect(browser.sessionAtOpening).toBe("playback");
});

test("a calibration click allows for output latency, ignores the offset and mutes the music", () => {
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

test("blocked audio says so, schedules nothing, and comes in on the beat once it is allowed", () => {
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
  sound.silence();
  playTo(sound, 3000);

  expect([sound.blocked.value, browser.started.size]).toEqual([false, 0]);
});

function sourceOf(note) {
  new SamplePlayer(new FakeContext(), { channels: {} }, new SampleBank()).play(
    { channel: "lead", level: 1, ...note },
    10,
  );
  return [...browser.started.keys()].at(-1);
}

test("a sustained note that outlasts its sample loops until its release, and a shorter one does not", () => {
  const [long, short] = [40, 1.97].map((hold) => sourceOf({ instrument: "reeds", pitch: 64, hold }));

  expect([long.options.loop, short.options.loop]).toEqual([true, undefined]);
  expect(long.options.loopEnd - long.options.loopStart).toBeGreaterThan(0.5);
  expect(long.stopTime).toBeCloseTo(50.13);
});

test.each([0.4, 1, 2, 20])(
  "a riser that is stretched over %f s ends then, and is slowed by an octave at most",
  (stretch) => {
    const { startTime, buffer, options } = sourceOf({ instrument: "longRiser", stretch });

    expect(startTime + buffer.duration / options.playbackRate).toBeCloseTo(10 + stretch);
    expect(options.playbackRate).toBeGreaterThanOrEqual(0.5);
    expect(startTime).toBeGreaterThanOrEqual(10);
  },
);
