import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Entry, RoomListing } from "../../shared/protocol/party.ts";
import { hashOfToken } from "./codes.ts";
import type { GameRoom } from "./game-room.ts";
import { Party } from "./party.ts";

/** What the room list and quick match know about a room. It is plain data, so that other processes can have it too. */
export interface RoomSummary {
  /** The room's short code. */
  readonly code: string;
  /** The room's seat and watch codes. */
  readonly secrets: readonly [seat: string, watch: string];
  /** It rises each time a process claims the room. */
  readonly epoch: number;
  /** The hashed tokens of the players whom its host has removed. */
  readonly removed?: readonly string[] | undefined;
  /** For a public party, the hashed `entryId` of each player, by which a repeated quick match finds its seat. */
  readonly entries?: readonly string[] | undefined;
  /** Unix time in ms. It only orders rooms. */
  readonly openedAt: number;
  /** Set while a public run is under way in the room. */
  readonly listing: RoomListing | undefined;
  /** Set while the room is a public party with a free seat and a player who is present. */
  readonly vacancy: "waiting" | "playing" | undefined;
}

export function summaryOf({ setup: { invite, controller, epoch }, spectators, openedAt }: GameRoom): RoomSummary {
  const code = invite.short;
  const { kind, status, isPublic, mode, difficulty, seats } = controller.describe();
  const freeSeats = kind === "coop" ? MAX_HEROES - seats.length : 0;
  const isListed = isPublic && (status === "playing" || status === "paused");
  const isInviting = isPublic && controller instanceof Party;
  // Quick match promises an ordinary run, so it passes over a room with a level or a tempo of its own.
  const hasVacancy =
    isInviting && !controller.isCustom && freeSeats > 0 && seats.some(({ bot, away }) => !bot && !away);
  const seconds = Math.floor((controller.run?.tick ?? 0) / TICKS_PER_SECOND);
  const named = seats.map(({ name, bot }) => ({ name, bot }));
  return {
    code,
    secrets: [invite.seat, invite.watch],
    epoch,
    removed: hasVacancy ? [...controller.seats.banned] : undefined,
    entries: isInviting && kind === "coop" ? controller.seats.players.flatMap(({ entry }) => entry ?? []) : undefined,
    openedAt,
    listing: isListed ? { code, mode, difficulty, seats: named, freeSeats, spectators, seconds } : undefined,
    vacancy: hasVacancy ? (status === "playing" ? status : "waiting") : undefined,
  };
}

/** More than any Unix time in ms. */
const PLAYING_RANK = 1e14;

/** Quick match fills the vacancy with the lowest rank: a waiting party before a playing one, and then the oldest. */
export const vacancyRank = ({ vacancy, openedAt }: RoomSummary): number =>
  vacancy ? openedAt + (vacancy === "playing" ? PLAYING_RANK : 0) : Infinity;

/** The room that has already seated this request, or else the best vacancy that its guest may take. */
export function bestVacancy(summaries: readonly RoomSummary[], entry: Entry): RoomSummary | undefined {
  const { guestToken = "", entryId = "" } = entry;
  const [guest, request] = [hashOfToken(guestToken), hashOfToken(entryId)];
  const seated = summaries.find(({ entries }) => entries?.includes(request));
  if (seated) return seated;
  const open = summaries.filter(({ vacancy, removed }) => vacancy && !removed?.includes(guest));
  return open.sort((a, b) => vacancyRank(a) - vacancyRank(b))[0];
}
