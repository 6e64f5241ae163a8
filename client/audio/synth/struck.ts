import { decay, Filter, filteredNoise, modalResonator, Oscillator, ramp, sine } from "./dsp.ts";
import { render, type SampleRenderer } from "./sample-renderer.ts";
import { string } from "./tones.ts";

/** A great bronze bell, with its hum an octave below the note and a minor third above it. */
export function churchBell(hertz: number): SampleRenderer {
  const bronze = modalResonator(hertz, [
    [0.5, 0.35, 0.9],
    [1, 1, 0.75],
    [1.004, 0.3, 0.75],
    [1.19, 0.4, 0.4],
    [1.5, 0.2, 0.3],
    [2, 0.9, 0.5],
    [3, 0.5, 0.3],
    [4.07, 0.35, 0.18],
    [5.3, 0.25, 0.1],
  ]);
  const clapper = filteredNoise("churchBell", 1);
  return render(2.8, (t) => bronze() + 2 * clapper(2600) * decay(t, 0.008));
}

/** A plucked steel tooth, whose overtones are far above its note. */
export function musicBox(hertz: number): SampleRenderer {
  const tooth = modalResonator(hertz, [
    [1, 1, 0.32],
    [2, 0.12, 0.2],
    [6.27, 0.35, 0.06],
    [17.5, 0.15, 0.015],
  ]);
  return render(1.3, tooth);
}

/** A wooden bar, cut so that its overtone is two octaves up. */
export function marimba(hertz: number): SampleRenderer {
  const bar = modalResonator(hertz, [
    [1, 1, 0.17],
    [4, 0.45, 0.045],
    [9.9, 0.18, 0.015],
  ]);
  const mallet = filteredNoise("marimba", 1);
  return render(0.8, (t) => bar() + 0.7 * mallet(1400) * decay(t, 0.005));
}

/** Frequency modulation at a ratio that is no harmonic, which makes a cold, glassy bell. */
export const chime = (hertz: number): SampleRenderer =>
  render(1.6, (t) => {
    const bend = 0.28 * decay(t, 0.25) * sine(t, hertz * 3.5);
    return sine(t + bend / hertz, hertz) * ramp(t, 0.001) * decay(t, 0.38);
  });

/** A gut string plucked with the finger. Played low, it is a double bass. */
export function pizzicato(hertz: number): SampleRenderer {
  const gut = string(hertz, 0.2, 1800, 0.45);
  const body = new Filter(1.4);
  return render(0.9, (t) => body.lowPass(gut(), 700 + 2 * hertz) * ramp(t, 0.002));
}

/** Two wire strings an octave apart, as on a harpsichord or a hammered dulcimer. */
export function dulcimer(hertz: number): SampleRenderer {
  const [low, high] = [string(hertz, 0.3, 9000, 0.08), string(hertz * 2, 0.2, 9000, 0.08)];
  return render(1.2, () => low() + 0.5 * high());
}

export function anvil(hertz: number): SampleRenderer {
  const steel = modalResonator(hertz * 4, [
    [1, 1, 0.16],
    [1.47, 0.7, 0.11],
    [2.09, 0.7, 0.09],
    [2.76, 0.5, 0.06],
    [4.2, 0.4, 0.03],
  ]);
  const hammer = filteredNoise("anvil", 0.8);
  return render(0.7, (t) => Math.tanh(0.6 * steel() + 2.5 * hammer(4200) * decay(t, 0.005)));
}

/** A length of iron pipe, whose note is clear enough for a riff. */
export function ironPipe(hertz: number): SampleRenderer {
  const iron = modalResonator(hertz, [
    [1, 1, 0.14],
    [2.76, 0.8, 0.08],
    [5.4, 0.5, 0.04],
    [8.93, 0.3, 0.02],
  ]);
  const grit = filteredNoise("ironPipe", 1);
  return render(0.6, (t) => Math.tanh(0.9 * iron() + 1.5 * grit(3000) * decay(t, 0.006)));
}

/** The open tone of a drum that is played with the hand. */
export function handDrum(hertz: number): SampleRenderer {
  const skin = new Oscillator();
  const overtones = modalResonator(hertz, [
    [1.5, 0.35, 0.04],
    [2.3, 0.25, 0.025],
  ]);
  const palm = filteredNoise("handDrum", 0.9);
  return render(0.35, (t) => {
    const tone = skin.sine(hertz * (1 + 0.18 * decay(t, 0.012))) * decay(t, 0.07);
    return tone + overtones() + 1.2 * palm(1800) * decay(t, 0.007);
  });
}

/** Three hands that clap almost together. */
export function clap(): SampleRenderer {
  const hands = filteredNoise("clap", 2);
  return render(0.2, (t) => hands(1500) * (decay(t, 0.003) + decay(t - 0.008, 0.003) + decay(t - 0.017, 0.03)));
}

export function tambourine(): SampleRenderer {
  const [low, high] = [filteredNoise("tambourine", 14), filteredNoise("jingles", 12)];
  return render(0.28, (t) => (low(5600) + high(8900)) * (decay(t, 0.02) + 0.6 * decay(t - 0.022, 0.055)));
}

/** A clock's escapement. A low one is its tock. */
export function escapement(hertz: number): SampleRenderer {
  const pallet = modalResonator(hertz * 4, [
    [1, 1, 0.008],
    [2.4, 0.8, 0.005],
  ]);
  const spring = filteredNoise("escapement", 6);
  return render(0.08, (t) => pallet() + 3 * spring(6000) * (decay(t, 0.003) + 0.5 * decay(t - 0.014, 0.004)));
}
