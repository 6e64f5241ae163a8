/** An attack from the keyboard turns off mouse aim if the mouse has been still for this long. */
const IDLE_MS = 1200;

/**
 * Tells whether the mouse is in use. One left lying on the desk must not turn a keyboard player's strikes toward
 * wherever its pointer happens to be.
 */
export class PointerAim {
  /** The pointer's position in client coordinates. Undefined while the mouse is not in use. */
  position: { readonly x: number; readonly y: number } | undefined;
  private usedMs = 0;

  use(x: number, y: number, localMs: number): void {
    this.position = { x, y };
    this.usedMs = localMs;
  }

  attackByKey(localMs: number): void {
    if (localMs - this.usedMs > IDLE_MS) this.position = undefined;
  }
}
