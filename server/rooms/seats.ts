import { randomUUID } from "node:crypto";
import type { Loadout } from "../../shared/content/catalog.ts";
import { MAX_HEROES, type PersonaName } from "../../shared/protocol/names.ts";
import type { Entry, SeatView } from "../../shared/protocol/party.ts";
import { hashOfToken } from "./codes.ts";

/** The most hashed tokens, two for each player, that a room remembers. It bounds the memory of a host who removes endlessly. */
const MAX_BANNED = 2000;

/** The secrets with which a request can prove that a seat belongs to its sender. */
export type SeatClaim = Pick<Entry, "guestToken" | "entryId" | "playedBy" | "hero" | "weapon"> & {
  readonly seatToken?: string | undefined;
};

export interface PartyMember {
  readonly seat: number;
  name: string;
  readonly bot: PersonaName | undefined;
  /** Undefined for the default hero and weapon. It is fixed when the seat is taken. */
  loadout?: Loadout | undefined;
  /** The secret with which its player takes the seat back. */
  readonly token: string;
  /** The secret under which its player's history is kept. */
  guestToken?: string | undefined;
  /** The hash of the `entryId` of the latest request for this seat. */
  entry?: string | undefined;
  /** The number of the latest admission whose socket has opened. */
  ticketNumber?: number;
  /** Set for a bot that plays over the network. The room treats it as a player, and the record as a bot. */
  playedBy?: PersonaName | undefined;
  /** `arriving` until the first socket opens. `silent` has a socket, but sends no input. A bot is always `present`. */
  presence: "arriving" | "present" | "silent" | "dropped";
  /** When its player was last heard from, on the server's clock. */
  heardMs: number;
  ready: boolean;
  /** Its player joined, or last said that they were ready, while the room was public. */
  acceptsPublic?: boolean;
  isNew?: boolean | undefined;
}

export const isAway = ({ presence }: PartyMember): boolean => presence === "silent" || presence === "dropped";
export const isConnected = ({ presence, bot }: PartyMember): boolean =>
  !bot && (presence === "present" || presence === "silent");

/** The four seats of a room, in the order in which they were taken. */
export class Seats {
  members: readonly PartyMember[] = [];
  host: PartyMember | undefined;
  /** The hashed guest and seat tokens of the players whom the host has removed. */
  readonly banned = new Set<string>();

  get players(): PartyMember[] {
    return this.members.filter((member) => !member.bot);
  }

  get free(): number {
    return MAX_HEROES - this.members.length;
  }

  /** Takes the lowest free seat, or returns undefined if there is none. */
  take(name: string, bot: PersonaName | undefined, nowMs: number): PartyMember | undefined {
    let seat = 0;
    while (this.at(seat)) seat++;
    if (seat >= MAX_HEROES) return undefined;
    const presence = bot ? "present" : "arriving";
    const member: PartyMember = {
      seat,
      name,
      bot,
      token: randomUUID(),
      presence,
      heardMs: nowMs,
      ready: bot !== undefined,
    };
    this.members = [...this.members, member];
    if (!bot) this.host ??= member;
    return member;
  }

  release(member: PartyMember): void {
    this.members = this.members.filter((other) => other !== member);
    if (member === this.host) this.host = this.players.find(isConnected) ?? this.players[0];
  }

  /** Makes the connected player who has been there longest the host, if there is one. */
  migrateHost(): void {
    this.host = this.players.find(isConnected) ?? this.host;
  }

  at(seat: number): PartyMember | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  /** The seat that has this seat token or `entryId`, even if its player is connected. */
  heldBy({ seatToken, entryId }: SeatClaim): PartyMember | undefined {
    const entry = entryId && hashOfToken(entryId);
    return this.players.find((member) => member.token === seatToken || (entry && member.entry === entry));
  }

  /** This guest's seat, if they are not connected to it. A connected guest can take another seat from a second tab. */
  keptFor({ guestToken }: SeatClaim): PartyMember | undefined {
    return this.players.find((member) => guestToken && member.guestToken === guestToken && !isConnected(member));
  }

  noteClaim(member: PartyMember, { guestToken, entryId, playedBy }: SeatClaim, nowMs: number): void {
    member.guestToken ??= guestToken;
    member.playedBy ??= playedBy;
    if (entryId) member.entry = hashOfToken(entryId);
    if (member.presence === "arriving") member.heardMs = nowMs;
  }

  ban({ bot, token, guestToken }: PartyMember): void {
    for (const secret of bot ? [] : [token, guestToken])
      if (secret !== undefined && this.banned.size < MAX_BANNED) this.banned.add(hashOfToken(secret));
  }

  get view(): SeatView[] {
    return this.members
      .map((member) => ({
        seat: member.seat,
        name: member.name,
        bot: member.bot,
        ready: member.ready,
        away: isAway(member),
        isNew: member.isNew,
      }))
      .sort((a, b) => a.seat - b.seat);
  }
}
