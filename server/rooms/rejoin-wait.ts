import type { Limits } from "./limits.ts";
import type { PartyMember } from "./seats.ts";

/** Holds a restored room until its players are back, so that nobody loses a seat or a hero to the server's downtime. */
export class RejoinWait {
  /** When the first player was back, on the server's clock. */
  private firstBackMs: number | undefined;

  constructor(
    /** The ids of the members who were connected when the room's last process stopped. */
    readonly awaited: readonly number[],
    private startMs: number,
    private readonly limits: Limits,
  ) {}

  isOver(players: readonly PartyMember[], nowMs: number): boolean {
    const isBack = ({ presence }: PartyMember): boolean => presence === "present";
    if (!players.some(isBack)) return false;
    this.firstBackMs ??= nowMs;
    const isAllBack = players.every((player) => isBack(player) || !this.awaited.includes(player.id));
    return isAllBack || nowMs - this.firstBackMs > this.limits.rejoinMs;
  }

  /** Whether the room has waited for as long as a seat is held. */
  hasTimedOut(nowMs: number): boolean {
    return nowMs - this.startMs > this.limits.seatHoldMs;
  }

  skipStall(stallMs: number): void {
    this.startMs += stallMs;
    if (this.firstBackMs !== undefined) this.firstBackMs += stallMs;
  }
}
