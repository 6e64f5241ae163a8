import { randomUUID } from "node:crypto";
import { MAX_HEROES, type PersonaName } from "../../shared/protocol/names.ts";
import type { SeatView } from "../../shared/protocol/party.ts";

export interface Member {
  readonly seat: number;
  name: string;
  readonly bot: PersonaName | undefined;
  /** The secret with which its player takes the seat back. */
  readonly token: string;
  /** The secret under which its player's history is kept. */
  guestToken?: string | undefined;
  /** Set for a bot that plays over the network. The room treats it as a player, and the record as a bot. */
  playedBy?: PersonaName | undefined;
  /** `arriving` until the first socket opens. `silent` has a socket, but sends no input. A bot is always `present`. */
  presence: "arriving" | "present" | "silent" | "dropped";
  /** When it was last heard from, on the server's clock. */
  heardMs: number;
  ready: boolean;
  /** Its player joined, or last said that they were ready, while the room was public. */
  acceptsPublic?: boolean;
}

export const isAway = ({ presence }: Member): boolean => presence === "silent" || presence === "dropped";
export const isConnected = ({ presence, bot }: Member): boolean =>
  !bot && (presence === "present" || presence === "silent");

/** The four seats of a room, in the order in which they were taken. */
export class Seats {
  members: readonly Member[] = [];
  host: Member | undefined;

  get players(): Member[] {
    return this.members.filter((member) => !member.bot);
  }

  get free(): number {
    return MAX_HEROES - this.members.length;
  }

  /** Returns undefined when none is free. */
  take(name: string, bot: PersonaName | undefined, nowMs: number): Member | undefined {
    let seat = 0;
    while (this.at(seat)) seat++;
    if (seat >= MAX_HEROES) return undefined;
    const presence = bot ? "present" : "arriving";
    const member: Member = { seat, name, bot, token: randomUUID(), presence, heardMs: nowMs, ready: bot !== undefined };
    this.members = [...this.members, member];
    if (!bot) this.host ??= member;
    return member;
  }

  release(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    if (member === this.host) this.host = this.players.find(isConnected) ?? this.players[0];
  }

  /** To the connected player who has been there longest, if there is one. */
  handOver(): void {
    this.host = this.players.find(isConnected) ?? this.host;
  }

  at(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  holding(token: string | undefined): Member | undefined {
    return this.players.find((member) => member.token === token);
  }

  get view(): SeatView[] {
    return this.members
      .map((member) => ({
        seat: member.seat,
        name: member.name,
        bot: member.bot,
        ready: member.ready,
        away: isAway(member),
      }))
      .sort((a, b) => a.seat - b.seat);
  }
}
