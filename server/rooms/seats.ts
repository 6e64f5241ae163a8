import { randomUUID } from "node:crypto";
import type { Loadout } from "../../shared/content/catalog.ts";
import { MAX_HEROES, type BotName, type PersonaName } from "../../shared/protocol/names.ts";
import type { Entry, SeatView } from "../../shared/protocol/party.ts";
import { hashOfToken } from "./codes.ts";

/** The most hashed tokens, two for each player, that a room remembers. It bounds the memory of a host who removes endlessly. */
const MAX_BANNED = 2000;

/** The secrets with which a request can prove that a seat belongs to its sender. */
export type SeatClaim = Pick<Entry, "guestToken" | "entryId" | "playedBy" | "hero" | "weapon"> & {
  readonly seatToken?: string | undefined;
};

/** A claim is compared with the seats of every room, so its secrets are hashed only once. */
const hashedClaims = new WeakMap<SeatClaim, Record<"token" | "guest" | "entry", string | undefined>>();

function hashesOf(claim: SeatClaim): Record<"token" | "guest" | "entry", string | undefined> {
  const hash = (secret: string | undefined): string | undefined => (secret ? hashOfToken(secret) : undefined);
  const hashes = hashedClaims.get(claim) ?? {
    token: hash(claim.seatToken),
    guest: hash(claim.guestToken),
    entry: hash(claim.entryId),
  };
  hashedClaims.set(claim, hashes);
  return hashes;
}

export interface PartyMember {
  /** Tells apart the members who have had the same seat. */
  readonly id: number;
  readonly seat: number;
  name: string;
  readonly bot: PersonaName | undefined;
  /** Undefined for the default hero and weapon. It cannot change during a run. */
  loadout?: Loadout | undefined;
  /** The keys of the unlocks that its player has opened. */
  opened?: readonly string[] | undefined;
  /** The secret with which its player takes the seat back. It is never stored, so a restored member lacks it at first. */
  token?: string | undefined;
  tokenHash?: string | undefined;
  /** The hash of the secret under which its player's history is kept. */
  guest?: string | undefined;
  /** The hash of the `entryId` of the latest request for this seat. */
  entry?: string | undefined;
  /** The number of the latest admission whose socket has opened. */
  ticketNumber?: number | undefined;
  /** Set for a bot that plays over the network. The room treats it as a player, and the record as a bot. */
  playedBy?: BotName | undefined;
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

/** A member without its secret, and without what has a meaning only in this process. */
export const snapshotOfMember = (member: PartyMember): PartyMember => ({
  ...member,
  token: undefined,
  ticketNumber: undefined,
  heardMs: 0,
});

export interface SeatsSnapshot {
  readonly members: readonly PartyMember[];
  readonly hostId: number | undefined;
  readonly banned: readonly string[];
  readonly taken: number;
}

/** The four seats of a room, in the order in which they were taken. */
export class Seats {
  members: readonly PartyMember[] = [];
  host: PartyMember | undefined;
  /** The hashed guest and seat tokens of the players whom the host has removed. */
  readonly banned = new Set<string>();
  private taken = 0;

  snapshot(): SeatsSnapshot {
    const { members, host, banned, taken } = this;
    return { members: members.map(snapshotOfMember), hostId: host?.id, banned: [...banned], taken };
  }

  /** No socket outlives its process, so every player who had one comes back as dropped. */
  restore({ members, hostId, banned, taken }: SeatsSnapshot, nowMs: number): void {
    this.members = members.map((member) => ({
      ...member,
      presence: isConnected(member) ? "dropped" : member.presence,
      heardMs: nowMs,
    }));
    this.host = this.members.find(({ id }) => id === hostId);
    for (const hash of banned) this.banned.add(hash);
    this.taken = taken;
  }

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
      id: this.taken++,
      seat,
      name,
      bot,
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

  /** Makes the connected player who has been there longest the host, and returns whether there is one. */
  migrateHost(): boolean {
    const successor = this.players.find(isConnected);
    this.host = successor ?? this.host;
    return successor !== undefined;
  }

  at(seat: number): PartyMember | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  /** The seat that has this seat token or `entryId`, even if its player is connected. */
  heldBy(claim: SeatClaim): PartyMember | undefined {
    const { token, entry } = hashesOf(claim);
    return this.members.find((member) => (token && member.tokenHash === token) || (entry && member.entry === entry));
  }

  /** This guest's seat, if they are not connected to it. A connected guest can take another seat from a second tab. */
  keptFor(claim: SeatClaim): PartyMember | undefined {
    const { guest } = hashesOf(claim);
    return this.players.find((member) => guest && member.guest === guest && !isConnected(member));
  }

  noteClaim(member: PartyMember, claim: SeatClaim, nowMs: number): void {
    const { token, guest, entry } = hashesOf(claim);
    member.token ??= (token === member.tokenHash && claim.seatToken) || randomUUID();
    member.tokenHash = hashOfToken(member.token);
    member.guest ??= guest;
    member.playedBy ??= claim.playedBy;
    if (entry) member.entry = entry;
    if (member.presence === "arriving") member.heardMs = nowMs;
  }

  ban({ tokenHash, guest }: PartyMember): void {
    for (const hash of [tokenHash, guest]) if (hash && this.banned.size < MAX_BANNED) this.banned.add(hash);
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
        ...member.loadout,
      }))
      .sort((a, b) => a.seat - b.seat);
  }
}
