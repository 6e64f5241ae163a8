import { decay, Filter, filteredNoise, noise, Oscillator, ramp, sine, modalResonator } from "./dsp.ts";
import { render, type SampleRenderer } from "./sample-renderer.ts";

/** One kick serves both phases, so the beat always sounds the same. Its high knock is audible on a phone's speaker. */
export function kick(): SampleRenderer {
  const body = new Oscillator();
  const knock = new Oscillator();
  const beater = filteredNoise("kick", 0.9);
  return render(0.3, (t) => {
    const thump = Math.tanh(2 * body.sine(52 + 110 * decay(t, 0.028) + 420 * decay(t, 0.005)) * decay(t, 0.06));
    const attack = knock.sine(587 + 900 * decay(t, 0.006)) * decay(t, 0.016) + 1.6 * beater(3000) * decay(t, 0.009);
    return Math.tanh(1.15 * thump * (1 - 0.6 * decay(t, 0.012)) + 1.3 * attack);
  });
}

/** A barrel drum, whose pitch falls after it is struck. */
export function taiko(hertz: number): SampleRenderer {
  const skin = new Oscillator();
  const overtones = modalResonator(hertz, [
    [1.59, 0.55, 0.11],
    [2.14, 0.45, 0.08],
    [2.65, 0.3, 0.06],
    [3.6, 0.25, 0.04],
  ]);
  const stick = filteredNoise("taiko", 0.7);
  return render(0.7, (t) => {
    const boom = skin.sine(hertz * (1 + 0.45 * decay(t, 0.025))) * decay(t, 0.15);
    return Math.tanh(1.3 * (boom + overtones() + 2 * stick(hertz * 9) * decay(t, 0.018)));
  });
}

export function woodblock(hertz: number): SampleRenderer {
  const wood = modalResonator(hertz, [
    [1, 1, 0.03],
    [1.58, 0.6, 0.014],
    [2.71, 0.4, 0.008],
  ]);
  const stick = filteredNoise("woodblock", 1);
  return render(0.14, (t) => Math.tanh(1.2 * wood() + 3 * stick(3800) * decay(t, 0.012)));
}

export function shaker(): SampleRenderer {
  const seeds = filteredNoise("shaker", 1.3);
  return render(0.12, (t) => seeds(7000) * ramp(t, 0.006) * decay(t, 0.026));
}

export function gong(hertz: number): SampleRenderer {
  const bronze = modalResonator(hertz, [
    [1, 1, 0.7],
    [1.007, 0.5, 0.7],
    [2, 0.7, 0.6],
    [2.98, 0.6, 0.55],
    [4.16, 0.45, 0.5],
    [5.43, 0.4, 0.4],
    [6.79, 0.3, 0.35],
    [8.21, 0.25, 0.3],
    [11.3, 0.2, 0.25],
  ]);
  const shimmer = filteredNoise("gong", 1.5);
  return render(2.6, (t) => bronze() + 2.2 * shimmer(3200) * ramp(t, 0.08) * decay(t, 0.45));
}

export function snare(): SampleRenderer {
  const shell = new Oscillator();
  const wires = filteredNoise("snare", 0.5);
  const hands = filteredNoise("clap", 1.6);
  return render(0.26, (t) => {
    const claps = decay(t, 0.004) + decay(t - 0.009, 0.004) + decay(t - 0.018, 0.04);
    const drum = shell.sine(196 + 90 * decay(t, 0.01)) * decay(t, 0.04);
    return Math.tanh(0.8 * drum + 1.1 * wires(4500) * decay(t, 0.055) + 2.2 * hands(1300) * claps);
  });
}

const CYMBAL_HERTZ = [317, 469, 571, 807, 1033, 1237];

/** Six square waves that share no harmonic, as in a drum machine, with a little noise. */
export function cymbal(seconds: number): SampleRenderer {
  const white = noise("cymbal");
  const first = new Filter();
  const second = new Filter();
  return render(seconds * 5, (t) => {
    let metal = 0;
    for (const hertz of CYMBAL_HERTZ) metal += Math.floor(2 * hertz * t) % 2 === 0 ? 0.3 : -0.3;
    return second.highPass(first.highPass(metal + 0.5 * white(), 5500), 5500) * decay(t, seconds);
  });
}

/** The calibration click: all of its energy comes at once, so there is no doubt when it was. */
export const click = (): SampleRenderer => render(0.05, (t) => (sine(t, 1760) + 0.6 * sine(t, 880)) * decay(t, 0.009));
