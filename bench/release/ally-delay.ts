import type { RemoteBot } from "../../server/cli/remote-bot.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import { TICK_MS } from "../../shared/time/ticks.ts";

/**
 * Draws a party's frames sixty times a second, as its players' pages would, and times each press from the tick at
 * which its player made it until the frame that shows it to an ally. All of the party are in this process, on one clock.
 */
export class AllyDelay {
  readonly samplesMs: number[] = [];
  private readonly timer = setInterval(() => this.draw(), TICK_MS);

  constructor(private readonly party: readonly RemoteBot[]) {}

  stop(): void {
    clearInterval(this.timer);
  }

  private draw(): void {
    const sessions = this.party.map(({ session }) => session);
    const nowMs = performance.now();
    for (const viewer of sessions) {
      for (const event of viewer.frame(nowMs, 0)?.events ?? []) {
        if (event.type !== "judge") continue;
        const presser = sessions.find(({ seat }) => seat !== undefined && heroIdOfSeat(seat) === event.id);
        if (presser === viewer || presser?.party.runNumber !== viewer.party.runNumber) continue;
        const songMs = presser.songMs(nowMs);
        if (songMs !== undefined) this.samplesMs.push(songMs - event.t);
      }
    }
  }
}
