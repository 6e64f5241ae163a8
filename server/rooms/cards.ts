import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Entry, RoomListing } from "../../shared/protocol/party.ts";
import { hashOfToken } from "./codes.ts";
import type { GameRoom } from "./game-room.ts";
import { Party } from "./party.ts";

/** What the list and quick match know of a room. It is plain data, so that other processes can have it too. */
export interface RoomCard {
  /** Its short code. */
  readonly code: string;
  /** Its other codes. */
  readonly secrets: readonly string[];
  /** The hashed tokens of the players whom its host has removed. */
  readonly removed?: readonly string[] | undefined;
  /** For a public party, the hashed `entryId` of each player, by which a repeated quick match finds its seat. */
  readonly entries?: readonly string[] | undefined;
  /** In ms since 1970. */
  readonly openedAt: number;
  /** Set while it is a public run under way. */
  readonly listing: RoomListing | undefined;
  /** Set while it is a public party with a free seat and a player in it. */
  readonly vacancy: "waiting" | "playing" | undefined;
}

export function cardOf({ setup: { invite, show }, spectators, openedAt }: GameRoom): RoomCard {
  const code = invite.short;
  const { kind, status, isPublic, mode, difficulty, seats } = show.describe();
  const freeSeats = kind === "coop" ? MAX_HEROES - seats.length : 0;
  const isLeft = show instanceof Party && show.leftAtMs(performance.now()) !== undefined;
  const isListed = isPublic && !isLeft && (status === "playing" || status === "paused");
  const isInviting = isPublic && show instanceof Party && !show.isWindingUp;
  const hasVacancy = isInviting && freeSeats > 0 && seats.some(({ bot, away }) => !bot && !away);
  const seconds = Math.floor((show.run?.tick ?? 0) / TICKS_PER_SECOND);
  const named = seats.map(({ name, bot }) => ({ name, bot }));
  return {
    code,
    secrets: [invite.seat, invite.watch],
    removed: hasVacancy ? [...show.seats.barred] : undefined,
    entries: isInviting && kind === "coop" ? show.seats.players.flatMap(({ entry }) => entry ?? []) : undefined,
    openedAt,
    listing: isListed ? { code, mode, difficulty, seats: named, freeSeats, spectators, seconds } : undefined,
    vacancy: hasVacancy ? (status === "playing" ? status : "waiting") : undefined,
  };
}

const oldestFirst = <Card extends RoomCard>(cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => a.openedAt - b.openedAt);

/** The newest first. */
export const listingsOf = (cards: readonly RoomCard[]): RoomListing[] =>
  oldestFirst(cards)
    .flatMap(({ listing }) => listing ?? [])
    .reverse();

/** The one that has seated this very request, or else the oldest that its guest may join, a waiting party first. */
export function bestVacancy<Card extends RoomCard>(cards: readonly Card[], entry: Entry): Card | undefined {
  const { guestToken = "", entryId = "" } = entry;
  const [guest, request] = [hashOfToken(guestToken), hashOfToken(entryId)];
  const seated = cards.find(({ entries }) => entries?.includes(request));
  if (seated) return seated;
  const open = oldestFirst(cards.filter(({ vacancy, removed }) => vacancy && !removed?.includes(guest)));
  return open.find(({ vacancy }) => vacancy === "waiting") ?? open[0];
}
