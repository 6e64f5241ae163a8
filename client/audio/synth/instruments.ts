import { click, cymbal, gong, kick, shaker, snare, taiko, woodblock } from "./drums.ts";
import { hertzOf } from "./dsp.ts";
import { boom, buzz, charge, clank, crunch, riser, scatter, scrape, sonar, steam, whoosh, zap } from "./effects.ts";
import type { SampleRenderer } from "./sample-renderer.ts";
import * as struck from "./struck.ts";
import * as sustained from "./sustained.ts";
import { bell, blip, flute, glass, horn, lute, reeds, sawBass, sawLead, sawPad, zither } from "./tones.ts";

/** Each instrument is a function that renders one sample. A pitched one takes a frequency. */
const INSTRUMENTS = {
  kick,
  click,
  taiko,
  woodblock,
  shaker,
  gong,
  snare,
  hat: () => cymbal(0.018),
  openHat: () => cymbal(0.07),
  crash: () => cymbal(0.4),
  zither,
  lute,
  flute,
  reeds,
  bell,
  sawBass,
  sawPad,
  sawLead,
  blip,
  glass,
  horn,
  ...struck,
  ...sustained,
  swing: () => whoosh(0.17, 2600, 600),
  gust: () => whoosh(0.28, 600, 4200),
  riser: () => riser(0.25),
  longRiser: () => riser(1),
  shot: (hertz) => zap(hertz * 2, 0.11, 0.25),
  hop: (hertz) => zap(hertz, 0.12, 2),
  dive: (hertz) => zap(hertz, 0.7, 0.125),
  charge,
  scrape,
  clank,
  crunch,
  boom,
  shatter: () => scatter(0.6, 14, 2200, 6500),
  chain: () => scatter(0.4, 9, 900, 2400),
  steam,
  buzz,
  sonar,
} satisfies Record<string, (hertz: number) => SampleRenderer>;

export type InstrumentName = keyof typeof INSTRUMENTS;

/** These and all of `sustained.ts` never die away by themselves, so their samples loop while a note is held. */
const SUSTAINED: readonly InstrumentName[] = ["flute", "reeds", "sawBass", "sawPad", "sawLead"];

export const isSustained = (instrument: InstrumentName): boolean =>
  SUSTAINED.includes(instrument) || instrument in sustained;

/** A sample is rendered every so many semitones. The notes between are played faster or slower. */
const ZONE = 6;
/** D4, the music's key note. The zones are centred on it, and it is the pitch of a note that names none. */
const HOME_PITCH = 62;

export const zoneOf = (pitch = HOME_PITCH): number => HOME_PITCH + ZONE * Math.round((pitch - HOME_PITCH) / ZONE);

export const rateOf = (pitch = HOME_PITCH): number => 2 ** ((pitch - zoneOf(pitch)) / 12);

export const rendererOf = (instrument: InstrumentName, zone: number): SampleRenderer =>
  INSTRUMENTS[instrument](hertzOf(zone));
