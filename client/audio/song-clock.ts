/** A disagreement larger than this is a jump. Smaller ones are drift, and are followed gently. */
const JUMP_SECONDS = 0.04;
/** Following drift changes the tempo by this share at most. */
const MAX_SLEW = 0.015;
/** This time constant averages out the jitter of the browser's output timestamps. */
const SMOOTHING_SECONDS = 0.4;

/** Where the song's beat 0 falls on the audio context's clock, which drifts against the room's. */
export class SongClock {
  origin = NaN;
  private lastTime = 0;

  /** Takes this frame's estimate of the origin. Returns true if the clock had to jump to it. */
  update(estimate: number, now: number): boolean {
    const elapsed = now - this.lastTime;
    const error = estimate - this.origin;
    this.lastTime = now;
    if (Math.abs(error) <= JUMP_SECONDS) {
      const correction = Math.min(Math.abs(error) * Math.min(1, elapsed / SMOOTHING_SECONDS), elapsed * MAX_SLEW);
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
