/** A shake dies away with this time constant, and swings once in this period. */
const DECAY_MS = 70;
const SWING_MS = 110;

/**
 * The camera's offset, in px. Shakes do not add up: the stronger wins, so a busy fight shakes no more than one hit
 * does.
 */
export class CameraShake {
  x = 0;
  y = 0;
  private startMs = 0;
  private pushX = 0;
  private pushY = 0;

  add(nowMs: number, pushX: number, pushY: number): void {
    if (Math.hypot(pushX, pushY) < Math.hypot(this.pushX, this.pushY) * this.leftAt(nowMs)) return;
    this.startMs = nowMs;
    this.pushX = pushX;
    this.pushY = pushY;
  }

  update(nowMs: number, isStill: boolean): void {
    const swing =
      isStill || nowMs < this.startMs
        ? 0
        : this.leftAt(nowMs) * Math.cos(((nowMs - this.startMs) / SWING_MS) * 2 * Math.PI);
    this.x = this.pushX * swing;
    this.y = this.pushY * swing;
  }

  private leftAt(nowMs: number): number {
    return Math.exp(-Math.max(0, nowMs - this.startMs) / DECAY_MS);
  }
}
