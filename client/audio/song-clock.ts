/** A disagreement larger than this is a jump. Smaller ones are drift, and are followed gently. */
const JUMP_SECONDS = 0.04;
/** The most that following drift may bend the tempo. */
const MAX_BEND = 0.015;
/** Averages out the jitter of the browser's output timestamps. */
const SMOOTHING_SECONDS = 0.4;

/** Where the song's beat 0 falls on the audio context's clock, which drifts against the room's. */
export class SongClock {
  origin = NaN;
  private lastTime = 0;

  /** Takes this frame's estimate of the origin. Returns true if the clock had to jump to it. */
  follow(estimate: number, now: number): boolean {
    const elapsed = now - this.lastTime;
    const error = estimate - this.origin;
    this.lastTime = now;
    if (Math.abs(error) <= JUMP_SECONDS) {
      const correction = Math.min(Math.abs(error) * Math.min(1, elapsed / SMOOTHING_SECONDS), elapsed * MAX_BEND);
      this.origin += Math.sign(error) * correction;
      return false;
    }
    this.origin = estimate;
    return true;
  }

  reset(): void {
    this.origin = NaN;
  }
}
