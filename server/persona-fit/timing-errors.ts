import type { Evidence, GradedPress } from "./evidence.ts";

/** How far a press was from the nearest of the moments that it could have been meant for, which are `periodMs` apart. */
export interface TimingError {
  readonly ms: number;
  readonly errorMs: number;
  readonly periodMs: number;
}

/** Picks out the presses that were meant for a beat. Each timing error counts once, however many presses share it. */
export class TimingErrors {
  readonly leftOut = { dashes: 0, mashed: 0 };
  private readonly seen = new Set<string>();

  of({ graded, cuedDashTicks, tempo, heroId }: Evidence, seed: number): TimingError[] {
    // From a hero's first graded half-beat on, a press may be meant for either.
    const halvesFromMs = graded.find(({ beat }) => !Number.isInteger(beat))?.ms ?? Infinity;
    const stepOf = ({ ms }: GradedPress): number => (ms >= halvesFromMs ? 0.5 : 1);
    const periodOf = (press: GradedPress): number => stepOf(press) * tempo.beatMs(Math.floor(tempo.beatAt(press.ms)));

    // A cued dash must count, because a player who is late on a beat sees more of it, and so dashes instead of shooting.
    const cued = graded.filter(({ action, tick }) => action !== "dash" || cuedDashTicks.has(tick));
    const attacks = cued.filter(({ action }) => action !== "anchor" && action !== "dash");
    const mashed = new Set<GradedPress>();
    attacks.forEach((first, index) => {
      const three = attacks.slice(index, index + 3);
      if ((three[2]?.ms ?? Infinity) - first.ms < periodOf(first)) for (const press of three) mashed.add(press);
    });
    this.leftOut.dashes += graded.length - cued.length;
    this.leftOut.mashed += mashed.size;

    return cued.flatMap((press) => {
      const { ms } = press;
      const beat = Math.round(tempo.beatAt(ms) / stepOf(press)) * stepOf(press);
      const errorMs = ms - tempo.msAt(beat);
      // A bot also repeats its errors in every run of the same seed.
      const key = `${seed} ${heroId} ${Math.floor(beat)} ${errorMs.toFixed(2)}`;
      if (mashed.has(press) || this.seen.has(key)) return [];
      this.seen.add(key);
      return { ms, errorMs, periodMs: periodOf(press) };
    });
  }
}
