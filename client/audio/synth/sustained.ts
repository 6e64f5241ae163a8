import { decay, Filter, filteredNoise, Oscillator, ramp, sine } from "./dsp.ts";
import { render, type SampleRenderer } from "./sample-renderer.ts";
import { SUSTAIN_SECONDS, vibrato } from "./tones.ts";

/** A single reed on a stopped pipe, which has only the odd harmonics. */
export function clarinet(hertz: number): SampleRenderer {
  const first = new Oscillator();
  const second = new Oscillator(0.5);
  const bore = new Filter(0.9);
  const breath = filteredNoise("clarinet", 3);
  return render(SUSTAIN_SECONDS, (t) => {
    const bent = hertz * vibrato(t, 0.003);
    const tone = bore.lowPass(first.saw(bent) - 0.92 * second.saw(bent), 900 + hertz * (1 + 1.5 * ramp(t, 0.06)));
    return (tone + 0.2 * breath(hertz * 3) * (0.2 + decay(t, 0.05))) * ramp(t, 0.025);
  });
}

/** A bowed string: a saw through two resonances of the body. Played low, it is a cello. */
export function fiddle(hertz: number): SampleRenderer {
  const bowed = new Oscillator();
  const [body, bridge, top] = [new Filter(2), new Filter(2.5), new Filter()];
  const rosin = filteredNoise("fiddle", 1);
  return render(SUSTAIN_SECONDS, (t) => {
    const attack = decay(t, 0.05);
    const wave = bowed.saw(hertz * vibrato(t, 0.007) * (1 - 0.012 * attack)) + rosin(2800) * (0.05 + 0.4 * attack);
    const tone = 0.55 * wave + 0.7 * body.bandPass(wave, 480) + 0.9 * bridge.bandPass(wave, 2500);
    return top.lowPass(tone, 4200) * ramp(t, 0.04);
  });
}

/** Two free reeds, tuned apart so that they beat, as in a musette. */
export function accordion(hertz: number): SampleRenderer {
  const [first, second, sharp] = [new Oscillator(), new Oscillator(0.3), new Oscillator(0.6)];
  const box = new Filter(1.2);
  return render(SUSTAIN_SECONDS, (t) => {
    const wave = first.saw(hertz) - 0.8 * second.saw(hertz) + 0.4 * sharp.saw(hertz * 1.006);
    return box.lowPass(wave, 3200) * ramp(t, 0.02);
  });
}

/** A trumpet or a trombone, which grows brighter as the lips settle. */
export function brass(hertz: number): SampleRenderer {
  const lips = new Oscillator();
  const flare = new Filter(1.4);
  return render(SUSTAIN_SECONDS, (t) => {
    const wave = lips.saw(hertz * vibrato(t, 0.004) * (1 - 0.04 * decay(t, 0.02)));
    const brightness = ramp(t, 0.05) * (0.65 + 0.35 * decay(t, 0.2));
    return Math.tanh(1.4 * flare.lowPass(wave, hertz + (1200 + 3 * hertz) * brightness)) * ramp(t, 0.012);
  });
}

/** Flue pipes at the note, its octave, its twelfth and two octaves, with a puff of air as they speak. */
export function organ(hertz: number): SampleRenderer {
  const chiff = filteredNoise("organ", 4);
  return render(SUSTAIN_SECONDS, (t) => {
    const upper = 0.6 * sine(t, hertz * 2) + 0.3 * sine(t, hertz * 3) + 0.28 * sine(t, hertz * 4);
    return (sine(t, hertz) + upper) * ramp(t, 0.03) + 0.8 * chiff(hertz * 4) * decay(t, 0.03);
  });
}

/** Voices on "ah": two saws through that vowel's formants. */
export function choir(hertz: number): SampleRenderer {
  const [first, second] = [new Oscillator(), new Oscillator(0.4)];
  const [chest, low, middle, high] = [new Filter(), new Filter(4), new Filter(5), new Filter(7)];
  return render(SUSTAIN_SECONDS, (t) => {
    const cords = first.saw(hertz * vibrato(t, 0.005)) + 0.4 * second.saw(hertz * 1.005);
    const vowel = low.bandPass(cords, 750) + 0.6 * middle.bandPass(cords, 1150) + 0.3 * high.bandPass(cords, 2800);
    return (vowel + 0.35 * chest.lowPass(cords, hertz * 1.5)) * ramp(t, 0.14);
  });
}

/** A sine that slides up to its note, with a wide vibrato. */
export function theremin(hertz: number): SampleRenderer {
  const tone = new Oscillator();
  return render(
    SUSTAIN_SECONDS,
    (t) => Math.tanh(1.3 * tone.sine(hertz * vibrato(t, 0.009) * (1 - 0.06 * decay(t, 0.025)))) * ramp(t, 0.015),
  );
}

/** An unfiltered pulse a quarter of a cycle wide, as from an early games console. */
export function chip(hertz: number): SampleRenderer {
  const [first, second] = [new Oscillator(), new Oscillator(0.25)];
  return render(SUSTAIN_SECONDS, (t) => {
    const bent = hertz * vibrato(t, 0.005);
    return (first.saw(bent) - second.saw(bent)) * ramp(t, 0.002) * (0.6 + 0.4 * decay(t, 0.08));
  });
}

/** A round bass whose overtones, from frequency modulation, die away and leave almost a sine. */
export const fmBass = (hertz: number): SampleRenderer =>
  render(SUSTAIN_SECONDS, (t) => {
    const bend = (0.16 + 0.5 * decay(t, 0.09)) * sine(t, hertz) + 0.08 * decay(t, 0.04) * sine(t, hertz * 5);
    return sine(t + bend / hertz, hertz) * ramp(t, 0.003) * (0.6 + 0.4 * decay(t, 0.2));
  });

/** A saw through a resonant filter that snaps shut, and then through distortion. It serves as a bass or a lead. */
export function acid(hertz: number): SampleRenderer {
  const wave = new Oscillator(0.5);
  const filter = new Filter(5);
  return render(SUSTAIN_SECONDS, (t) => {
    const tone = filter.lowPass(wave.saw(hertz), 300 + 2 * hertz + 2600 * decay(t, 0.08));
    return Math.tanh(2.2 * tone) * ramp(t, 0.003) * (0.65 + 0.35 * decay(t, 0.2));
  });
}
