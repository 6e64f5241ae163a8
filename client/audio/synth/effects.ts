import { decay, Filter, glide, filteredNoise, noise, Oscillator, ramp, sine, modalResonator, swell } from "./dsp.ts";
import { render, type SampleRenderer } from "./sample-renderer.ts";

/** Noise, swept from one frequency to another. It is loudest early, so that it answers a press at once. */
export function whoosh(seconds: number, from: number, to: number): SampleRenderer {
  const air = filteredNoise("whoosh", 2);
  return render(seconds, (t) => air(glide(t, seconds, from, to)) * swell(Math.sqrt(t / seconds), 1));
}

/** Noise that grows until it is cut off, leading into whatever comes next. */
export function riser(seconds: number): SampleRenderer {
  const air = filteredNoise("riser", 2.5);
  return render(seconds, (t) => air(glide(t, seconds, 500, 6000)) * (t / seconds) ** 1.5);
}

/** A tone that slides by `ratio` as it dies away. */
export function zap(hertz: number, seconds: number, ratio: number): SampleRenderer {
  const tone = new Oscillator();
  const filter = new Filter(1.5);
  return render(seconds, (t) => {
    const now = glide(t, seconds, hertz, hertz * ratio);
    return filter.lowPass(tone.saw(now), now * 4) * ramp(t, 0.002) * (1 - t / seconds) ** 2;
  });
}

/** A tone with tremolo that climbs an octave, for a shot that is charging. */
export function charge(hertz: number): SampleRenderer {
  const tone = new Oscillator();
  return render(0.46, (t) => {
    const wave = Math.tanh(2 * tone.sine(glide(t, 0.46, hertz, hertz * 2)));
    return wave * (0.65 + 0.35 * sine(t, 24)) * ramp(t, 0.01) * (0.6 + t);
  });
}

/** A blade being drawn: a scrape that climbs, over a thin ring. */
export function scrape(hertz: number): SampleRenderer {
  const edge = filteredNoise("scrape", 9);
  const ring = modalResonator(hertz, [
    [1, 0.2, 0.12],
    [2.76, 0.12, 0.1],
  ]);
  return render(0.34, (t) => ring() + 4 * edge(glide(t, 0.3, hertz * 1.5, hertz * 4)) * swell(Math.sqrt(t / 0.34), 1));
}

/** A hit on armour, which is short, dull and damped. */
export function clank(hertz: number): SampleRenderer {
  const plate = modalResonator(hertz, [
    [1, 1, 0.06],
    [2.32, 0.7, 0.035],
    [3.87, 0.6, 0.025],
    [6.1, 0.4, 0.015],
  ]);
  const grit = filteredNoise("clank", 1);
  return render(0.24, (t) => Math.tanh(plate() + 2 * grit(2200) * decay(t, 0.008)));
}

/** A hit that does full damage. */
export function crunch(): SampleRenderer {
  const body = new Oscillator();
  const grit = filteredNoise("crunch", 0.8);
  return render(0.2, (t) =>
    Math.tanh(
      1.2 * body.sine(130 + 260 * decay(t, 0.015)) * decay(t, 0.035) +
        4 * grit(glide(t, 0.1, 3600, 900)) * decay(t, 0.035),
    ),
  );
}

export function boom(): SampleRenderer {
  const body = new Oscillator();
  const white = noise("boom");
  const filter = new Filter();
  return render(0.9, (t) => {
    const rubble = filter.lowPass(white(), 260 + 4200 * decay(t, 0.06)) * decay(t, 0.2);
    return Math.tanh(1.5 * body.sine(44 + 130 * decay(t, 0.05)) * decay(t, 0.15) + 3.5 * rubble);
  });
}

/** Many small pieces that strike one after another, each at a pitch of its own between `low` and `high`. */
export function scatter(seconds: number, pieces: number, low: number, high: number): SampleRenderer {
  const white = noise("scatter");
  const dust = filteredNoise("dust", 1);
  const shards = Array.from({ length: pieces }, (_, index) => ({
    start: 0.7 * seconds * (index / pieces) ** 1.4,
    level: 1 - (0.8 * index) / pieces,
    ring: modalResonator(glide(Math.abs(white()), 1, low, high), [
      [1, 1, 0.025],
      [1.73, 0.6, 0.015],
    ]),
  }));
  return render(seconds, (t) => {
    let sum = 2.5 * dust(high) * decay(t, seconds / 8);
    for (const { start, level, ring } of shards) if (t >= start) sum += level * ring();
    return sum;
  });
}

export function steam(): SampleRenderer {
  const jet = filteredNoise("steam", 1.2);
  return render(0.6, (t) => jet(glide(t, 0.6, 7500, 3500)) * ramp(t, 0.02) * decay(t, 0.18));
}

/** Two saws a semitone apart, for a Miss or a refusal. */
export function buzz(hertz: number): SampleRenderer {
  const first = new Oscillator();
  const second = new Oscillator();
  const filter = new Filter();
  return render(0.16, (t) => filter.lowPass(first.saw(hertz) + second.saw(hertz * 1.06), 1400) * decay(t, 0.08));
}

/** A sonar ping: a sine that settles onto its pitch. It is the anchor's signature sound. */
export function sonar(hertz: number): SampleRenderer {
  const tone = new Oscillator();
  return render(0.45, (t) => Math.tanh(1.5 * tone.sine(hertz * (1 + 0.5 * decay(t, 0.004))) * decay(t, 0.08)));
}
