import "../all-content.ts";
import { expect, test } from "vitest";
import { notesToPreload } from "../../../client/audio/preload.ts";
import { sampleKeyOf } from "../../../client/audio/sample-bank.ts";
import { hertzOf } from "../../../client/audio/synth/dsp.ts";
import { isSustained, rateOf, rendererOf, zoneOf } from "../../../client/audio/synth/instruments.ts";
import { SAMPLE_RATE } from "../../../client/audio/synth/sample-renderer.ts";
import { addSustainLoop } from "../../../client/audio/synth/sustain-loop.ts";

const notes = [...new Map([...notesToPreload()].map((note) => [sampleKeyOf(note), note])).values()];

/** How much of one frequency there is from 0.1 s to 0.9 s, under a Hann window. */
function strengthAt(samples, hertz) {
  const part = samples.subarray(0.1 * SAMPLE_RATE, 0.9 * SAMPLE_RATE);
  let [real, imaginary] = [0, 0];
  part.forEach((value, index) => {
    const weighed = value * Math.sin((Math.PI * index) / part.length) ** 2;
    real += weighed * Math.cos((2 * Math.PI * hertz * index) / SAMPLE_RATE);
    imaginary += weighed * Math.sin((2 * Math.PI * hertz * index) / SAMPLE_RATE);
  });
  return Math.hypot(real, imaginary);
}

test("every sample peaks at full scale, ends in silence and has no offset", () => {
  for (const { instrument, pitch } of notes) {
    const samples = rendererOf(instrument, zoneOf(pitch)).finish();
    const mean = samples.reduce((sum, value) => sum + value) / samples.length;

    expect(
      samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0),
      instrument,
    ).toBeCloseTo(1, 5);
    expect(samples.at(-1), instrument).toBeCloseTo(0);
    expect(Math.abs(mean), instrument).toBeLessThan(0.01);
  }
}, 60_000);

test.each([
  ["zither", 56],
  ["zither", 86],
  ["lute", 38],
  ["flute", 74],
  ["reeds", 62],
  ["bell", 80],
  ["sawBass", 38],
  ["sawLead", 74],
  ["glass", 74],
  ["clarinet", 68],
  ["fiddle", 68],
  ["accordion", 68],
  ["brass", 62],
  ["organ", 62],
  ["choir", 62],
  ["theremin", 68],
  ["chip", 68],
  ["fmBass", 38],
  ["acid", 44],
  ["musicBox", 80],
  ["marimba", 68],
  ["chime", 74],
  ["pizzicato", 50],
  ["dulcimer", 68],
])("the %s is within 5 cents of note %i", (instrument, pitch) => {
  const samples = rendererOf(instrument, pitch).finish();
  const strengths = [-50, -25, -10, 0, 10, 25, 50].map((cents) => strengthAt(samples, hertzOf(pitch + cents / 100)));

  expect(Math.max(...strengths)).toBe(strengths[3]);
});

test("any note is its zone's sample, played at most three semitones away", () => {
  for (let pitch = 30; pitch < 100; pitch++) {
    expect(hertzOf(zoneOf(pitch)) * rateOf(pitch)).toBeCloseTo(hertzOf(pitch));
    expect(Math.abs(pitch - zoneOf(pitch))).toBeLessThanOrEqual(3);
  }
});

test("a sample rendered in slices is the same as one rendered at once", () => {
  const sliced = rendererOf("snare", 62);
  while (!sliced.advance(1000));

  expect(sliced.finish()).toEqual(rendererOf("snare", 62).finish());
});

test.each(["kick", "click"])("the %s is at half its strength within a millisecond", (instrument) => {
  const samples = rendererOf(instrument, 62).finish();

  expect(Math.max(...samples.subarray(0, SAMPLE_RATE / 1000).map(Math.abs))).toBeGreaterThan(0.5);
});

test("every sustained sample loops with no click and no dip, and is unchanged for the length of a bar at 120 BPM", () => {
  const power = (samples) => samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length;
  const steepest = (samples) =>
    Math.max(...samples.subarray(1).map((value, index) => Math.abs(value - samples[index])));
  const sustained = notes.filter(({ instrument }) => isSustained(instrument));
  expect(new Set(sustained.map(({ instrument }) => instrument)).size).toBeGreaterThanOrEqual(5);

  for (const note of sustained) {
    const plain = rendererOf(note.instrument, zoneOf(note.pitch)).finish();
    const looped = plain.slice();
    const { loopStart, loopEnd } = addSustainLoop(looped);
    const [start, end] = [loopStart, loopEnd].map((seconds) => Math.round(seconds * SAMPLE_RATE));
    const seam = Float32Array.of(...looped.subarray(end - 1280, end), ...looped.subarray(start, start + 10));
    const unlooped = [start, end].map((frame) => power(plain.subarray(frame - 1280, frame)));
    const firstChange = looped.findIndex((value, index) => value !== plain[index]);

    expect(steepest(seam), sampleKeyOf(note)).toBeLessThanOrEqual(1.05 * steepest(plain.subarray(start - 1280, end)));
    expect(power(seam), sampleKeyOf(note)).toBeGreaterThan(0.7 * Math.min(...unlooped));
    expect(firstChange / SAMPLE_RATE).toBeGreaterThan(2.11 * 2 ** (3 / 12));
    expect(looped.at(-1)).toBeCloseTo(0);
  }
}, 60_000);
