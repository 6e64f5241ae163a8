import { decay, Filter, filteredNoise, noise, Oscillator, ramp, sine, modalResonator } from "./dsp.ts";
import { render, SAMPLE_RATE, type SampleRenderer } from "./sample-renderer.ts";

/** This holds a bar at 120 BPM and its release, even played three semitones sharp. A longer note loops. */
export const SUSTAIN_SECONDS = 2.6;

/** Karplus-Strong: a burst of noise circles a delay of one period, losing its highs on each trip. */
export function string(hertz: number, seconds: number, pickHertz: number, damping: number): () => number {
  // The damping delays by a part of a sample, and an all-pass makes up the fraction that is left.
  const period = SAMPLE_RATE / hertz - damping;
  const length = Math.floor(period - 0.2);
  const tuning = (1 - (period - length)) / (1 + (period - length));
  const keep = decay(1 / hertz, seconds);
  const white = noise("string");
  const pick = new Filter();
  const burst = Float32Array.from({ length }, (_, index) => {
    const bend = Math.min(index / 0.15, (length - index) / 0.85) / length;
    return bend + 0.9 * pick.lowPass(white(), pickHertz);
  });
  const mean = burst.reduce((sum, value) => sum + value) / length;
  const loop = burst.map((value) => value - mean);
  let index = 0;
  let last = 0;
  let lastIn = 0;
  let lastOut = 0;
  return () => {
    const value = loop[index] ?? 0;
    const damped = keep * (value + damping * (last - value));
    lastOut = tuning * (damped - lastOut) + lastIn;
    lastIn = damped;
    last = value;
    loop[index] = lastOut;
    index = (index + 1) % length;
    return value;
  };
}

export const zither = (hertz: number): SampleRenderer => render(1.3, string(hertz, 0.34, 6500, 0.22));

/** A thick plucked string, with a sine under it for weight. */
export function lute(hertz: number): SampleRenderer {
  const gut = string(hertz, 0.45, 1500, 0.5);
  const body = new Filter(1.2);
  return render(SUSTAIN_SECONDS, (t) => {
    const tone = 2.2 * body.lowPass(gut(), 1100) + 0.3 * sine(t, hertz) * decay(t, 0.7);
    return Math.tanh(1.4 * tone) * ramp(t, 0.003);
  });
}

export const vibrato = (t: number, depth: number): number => 1 + depth * ramp(t - 0.16, 0.35) * sine(t, 5.4);

/** A bamboo flute, which slides up to the note with a burst of breath, and adds vibrato late. */
export function flute(hertz: number): SampleRenderer {
  const pipe = new Oscillator();
  const breath = filteredNoise("flute", 5);
  const chiff = filteredNoise("chiff", 1);
  return render(SUSTAIN_SECONDS, (t) => {
    const attack = decay(t, 0.03);
    const wave = pipe.sine(hertz * vibrato(t, 0.009) * (1 - 0.035 * attack));
    const tone = wave + 0.3 * (2 * wave * wave - 1) + 0.22 * wave * (3 - 4 * wave * wave);
    const air = 0.5 * breath(hertz * 2) + chiff(3600) * (0.06 + 0.6 * attack);
    return (tone + air) * ramp(t, 0.018) * (0.72 + 0.28 * decay(t, 0.25));
  });
}

/** A mouth organ's pair of reeds, which beat slowly against each other. */
export function reeds(hertz: number): SampleRenderer {
  const first = new Oscillator();
  const second = new Oscillator(0.3);
  const pipe = new Filter(1.1);
  return render(
    SUSTAIN_SECONDS,
    (t) => pipe.lowPass(first.saw(hertz * 0.9985) + 0.5 * second.saw(hertz * 1.003), 1600) * ramp(t, 0.16),
  );
}

export function bell(hertz: number): SampleRenderer {
  const bronze = modalResonator(hertz, [
    [1, 1, 0.3],
    [2, 0.35, 0.2],
    [3.01, 0.2, 0.12],
    [5.4, 0.22, 0.05],
    [8.9, 0.1, 0.02],
  ]);
  return render(1.2, bronze);
}

export function sawBass(hertz: number): SampleRenderer {
  const first = new Oscillator(0.5);
  const second = new Oscillator(0.5);
  const filter = new Filter(1.8);
  return render(SUSTAIN_SECONDS, (t) => {
    const saws = first.saw(hertz) + 0.45 * second.saw(hertz * 1.006);
    const tone = filter.lowPass(saws, 420 + 2200 * decay(t, 0.07)) + 0.4 * sine(t, hertz);
    return Math.tanh(1.1 * tone) * ramp(t, 0.003) * (0.6 + 0.4 * decay(t, 0.25));
  });
}

export function sawPad(hertz: number): SampleRenderer {
  const flat = new Oscillator(0.1);
  const centre = new Oscillator(0.5);
  const sharp = new Oscillator(0.8);
  const filter = new Filter();
  return render(SUSTAIN_SECONDS, (t) => {
    const saws = flat.saw(hertz * 0.993) + centre.saw(hertz) + sharp.saw(hertz * 1.008);
    return filter.lowPass(saws, 2400) * ramp(t, 0.04);
  });
}

/** Two saws half a cycle apart make a square wave, and detuning one of them modulates its pulse width. */
export function sawLead(hertz: number): SampleRenderer {
  const first = new Oscillator();
  const second = new Oscillator(0.5);
  const filter = new Filter(1.3);
  return render(SUSTAIN_SECONDS, (t) => {
    const bent = hertz * vibrato(t, 0.006);
    const pulse = first.saw(bent * 0.999) - 0.55 * second.saw(bent * 1.003);
    const attack = decay(t, 0.16);
    return filter.lowPass(pulse, 2800 + 3600 * attack) * ramp(t, 0.005) * (0.75 + 0.25 * attack);
  });
}

/** The arpeggio's voice: a square wave through a filter that snaps shut. */
export function blip(hertz: number): SampleRenderer {
  const first = new Oscillator();
  const second = new Oscillator(0.4);
  const filter = new Filter(2.2);
  return render(0.4, (t) => {
    const pulse = first.saw(hertz) - second.saw(hertz);
    return filter.lowPass(pulse, hertz * 1.5 + 5200 * decay(t, 0.04)) * ramp(t, 0.002) * decay(t, 0.085);
  });
}

/** Frequency modulation that sounds like an electric piano. */
export const glass = (hertz: number): SampleRenderer =>
  render(1.2, (t) => {
    const bend = 0.3 * decay(t, 0.16) * sine(t, hertz * 2) + 0.05 * decay(t, 0.03) * sine(t, hertz * 7);
    return sine(t + bend / hertz, hertz) * ramp(t, 0.002) * decay(t, 0.28);
  });

/** A low horn, whose filter opens during the note. */
export function horn(hertz: number): SampleRenderer {
  const first = new Oscillator();
  const second = new Oscillator(0.2);
  const filter = new Filter(1.5);
  return render(1.4, (t) => {
    const saws = first.saw(hertz * (1 - 0.05 * decay(t, 0.04))) + second.saw(hertz * 1.007);
    return Math.tanh(filter.lowPass(saws, hertz * (2 + 7 * ramp(t, 0.25)))) * ramp(t, 0.015) * ramp(1.4 - t, 0.5);
  });
}
