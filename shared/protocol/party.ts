import type { Award } from "../campaign/progress.ts";
import type { RunStart } from "../campaign/run-start.ts";
import type { Loadout } from "../content/catalog.ts";
import type { Level } from "../levels/level.ts";
import type { BeatsPerBar } from "../time/tempo-map.ts";
import type { HeroTally } from "../stats/tally.ts";
import type { BotName, Difficulty, Mode, PersonaName } from "./names.ts";
import type { ModeOptions, SaveView, UnrankedReason } from "./runs.ts";

/** The longest name, in grapheme clusters. */
export const MAX_NAME_LENGTH = 16;

/** How long a player who has dropped keeps their seat. */
export const SEAT_HOLD_MS = 60_000;
/** How long a solo run that is under way waits for its player. */
export const SOLO_WAIT_MS = 24 * 60 * 60_000;

/** A hero or a weapon that is missing is the default. */
export interface SeatView extends Partial<Loadout> {
  /** 0 to 3. It gives the hero its id, colour and badge. */
  readonly seat: number;
  /** Untrusted text. Empty for a bot, and for a player who gave none. */
  readonly name: string;
  /** Set when a bot owns the seat. */
  readonly bot: BotName | undefined;
  readonly ready: boolean;
  /** The player has dropped or stopped sending input. In co-op a bot stands in; a solo run waits. */
  readonly away: boolean;
  /** The player joined after the last run had ended. */
  readonly isNew?: boolean | undefined;
}

/** Someone who had a hero in a run. Their seat may have gone to another since. */
export interface Fighter extends Pick<SeatView, "seat" | "name" | "bot" | "hero" | "weapon"> {
  /** Set for one who left before the end, and whose figures are therefore not in the run's tally. */
  readonly left?: HeroTally | undefined;
  /** What the run added to a player's progress in the campaign. */
  readonly award?: Award | undefined;
}

/** A room's latest run, whose settings may differ from those chosen for the next. */
export interface RunInfo {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly daily?: string | undefined;
  readonly start?: RunStart | undefined;
  readonly options?: ModeOptions | undefined;
  /** Why the run will not be on the leaderboards, however it ends. */
  readonly unranked?: UnrankedReason | undefined;
  /** Set once the run has ended. */
  readonly fighters?: readonly Fighter[] | undefined;
  /** Once a run that can earn medals has ended: its count for each limit of the level's challenge. */
  readonly challengeCounts?: readonly number[] | undefined;
}

/** The players who must be ready for the next run to start. A lobby waits for all of them, but a rematch skips newcomers. */
export function votersAmong<Player extends Pick<SeatView, "isNew">>(present: Player[], isLobbyOpen: boolean): Player[] {
  const fighters = present.filter(({ isNew }) => !isNew);
  return isLobbyOpen || fighters.length === 0 ? present : fighters;
}

export const SHORT_CODE_LENGTH = 5;

/** A room's three codes. Only its players are told them. */
export interface Invite {
  /** Short enough to read aloud. It opens a public room, and a private one only while its lobby is open. */
  readonly short: string;
  /** The secret of `/play/CODE`. */
  readonly seat: string;
  /** The secret of `/watch/CODE`. */
  readonly watch: string;
}

/** The party's state, with the codes that this one client was given. */
export interface PartyView extends PartyState {
  /** The code in this client's own address, with which it reconnects. */
  readonly code: string;
  /** Missing for a spectator. */
  readonly invite?: Invite | undefined;
}

/** A room's settings and seats, as every client is sent them. It holds no room code, because spectators get it too. */
export interface PartyState {
  /** A solo room has no lobby and can be paused. A bots' room has spectators only. */
  readonly kind: "solo" | "coop" | "bots";
  readonly status: "lobby" | "playing" | "paused" | "ended";
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly isPublic: boolean;
  /** True before the first run, and after a later one from when a player goes back to the lobby. */
  readonly isLobbyOpen: boolean;
  readonly run?: RunInfo | undefined;
  readonly hostSeat: number | undefined;
  /** The keys of the heroes, weapons and arenas that the host has opened, and that anyone in the party may choose. */
  readonly opened?: readonly string[] | undefined;
  readonly seats: readonly SeatView[];
  readonly spectators: number;
  /** Rises with each retry or rematch. */
  readonly runNumber: number;
  /** The server listens on loopback only, so friends cannot reach an invite link. */
  readonly loopbackOnly: boolean;
  /** The host's `PUBLIC_URL`, on which links are based when it is set. */
  readonly publicUrl: string | undefined;
  /** The UTC date, as YYYY-MM-DD, whose seed the run is played on. Such a run goes on that day's leaderboard. */
  readonly daily?: string | undefined;
  /** Where in its level the run starts, if not at the beginning. */
  readonly start?: RunStart | undefined;
  /** The mode's options that are not at their defaults. */
  readonly options?: ModeOptions | undefined;
  /** Set once a run has ended, if the server stores it. */
  readonly save?: SaveView | undefined;
}

/** The code for a link to share. A spectator has only the one that they came with, which is for watching. */
export function codeFor({ invite, isPublic, code }: PartyView, page: "play" | "watch"): string {
  if (!invite) return code;
  return isPublic ? invite.short : invite[page === "play" ? "seat" : "watch"];
}

export type PartyCommand =
  /**
   * In the lobby, and after a run for a retry or rematch. A run starts when `votersAmong` are ready. With `awaitsInput`, a
   * solo run's count-in waits some seconds for the first input, which gives a page time to draw.
   */
  | { readonly type: "ready"; readonly ready: boolean; readonly awaitsInput?: boolean | undefined }
  /** During a run, the mode, difficulty and seed are those of the next. */
  | {
      readonly type: "configure";
      readonly mode?: Mode;
      readonly difficulty?: Difficulty;
      /** Going private counts at once. A party goes public only in its lobby, and a solo player from the next run. */
      readonly isPublic?: boolean;
      readonly daily?: boolean;
      /** Null, or another mode, goes back to the level's beginning. Practice holds until then, and going on for one run. */
      readonly start?: RunStart | null;
      /** They replace the earlier ones, and those that the mode lacks are dropped. */
      readonly options?: ModeOptions | undefined;
    }
  | { readonly type: "rename"; readonly name: string }
  /** Between runs: a player changes their own seat's hero or weapon, or the host a bot's. */
  | ({ readonly type: "equip"; readonly seat: number } & Partial<Loadout>)
  /** Tells the room what the player has opened. It is `opened` while they are the host. */
  | { readonly type: "share"; readonly opened: readonly string[] }
  | { readonly type: "addBot"; readonly persona: PersonaName }
  | { readonly type: "remove"; readonly seat: number }
  | { readonly type: "openLobby" }
  | { readonly type: "pause" }
  | { readonly type: "resume" }
  /** Puts a solo run that the server stores aside, to be continued later. The room then closes as `saved`. */
  | { readonly type: "saveAndQuit" }
  | { readonly type: "skipLesson" };

/** One entry of `GET /api/rooms`. */
export interface RoomListing {
  readonly code: string;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly seats: readonly Pick<SeatView, "name" | "bot">[];
  readonly freeSeats: number;
  readonly spectators: number;
  readonly seconds: number;
}

/** A request to enter a room: the body of `POST /api/entries`. `connect(serverUrl, entry)` turns one into a `Session`. */
export type Entry = PathStep & {
  /** The secret under which the player's history is kept. A room also knows by it someone whom its host removed. */
  readonly guestToken?: string | undefined;
  /** A bot that takes a player's seat says so, and its runs are not ranked. */
  readonly playedBy?: BotName | undefined;
  /** A secret idempotency key that the client makes. Every request that repeats it gets the same seat. */
  readonly entryId?: string | undefined;
  /** The ids of the player's hero and weapon. A seat that is taken back keeps its own. */
  readonly hero?: string | undefined;
  readonly weapon?: string | undefined;
  /** Asks for the packed part of the room's state, which only the game's own client can decode. */
  readonly packed?: boolean | undefined;
};

/** What whoever opens a room may choose in place of a mode's own level, tempo and start. A run with any of it is unranked. */
export interface RunOptions {
  readonly level?: Level | undefined;
  readonly bpm?: number | undefined;
  /** A song's beat times in ms, in place of `bpm`. */
  readonly song?: { readonly beats: readonly number[] } | undefined;
  readonly beatsPerBar?: BeatsPerBar | undefined;
  readonly start?: RunStart | undefined;
}

/** The ways into a room. */
type PathStep =
  | (RunOptions & {
      readonly way: "solo" | "host";
      readonly name: string;
      /** With a `level`, this may be left out of the request, and the server sets it to the level's id. */
      readonly mode: Mode;
      readonly difficulty: Difficulty;
      readonly isPublic: boolean;
      /** Asks for the day's seed. Only an Expedition has one. */
      readonly daily?: boolean;
      readonly options?: ModeOptions | undefined;
    })
  | { readonly way: "quick"; readonly name: string }
  /** With the `seatToken` of an earlier session, it takes that seat back, even from another tab. */
  | { readonly way: "join"; readonly name: string; readonly code: string; readonly seatToken?: string }
  /** With `isInvited`, the code may be a seat's, as for someone who found the room full. */
  | { readonly way: "watch"; readonly code: string; readonly isInvited?: boolean | undefined }
  | { readonly way: "watchBot"; readonly mode: Mode; readonly difficulty: Difficulty; readonly persona: PersonaName }
  /** The endless bot run behind the title screen, which all visitors share. */
  | { readonly way: "demo" };

/** Why a room could not be entered, or was left against the player's will. */
export type Refusal =
  | "unreachable"
  | "wrongCode"
  | "expired"
  | "full"
  | "badName"
  | "removed"
  | "replaced"
  | "roomFailed"
  | "serverStopped"
  | "serverStopping"
  | "serverFull"
  | "tooManyWatching"
  | "addressLimit"
  | "tooFast"
  | "tooManyGuesses"
  | "madePrivate"
  | "outdated"
  | "idle"
  | "overloaded"
  | "saved"
  | "interrupted"
  | "badEntry";

export class RefusedError extends Error {
  /** `detail` is the server's own account of what is wrong with a `badEntry`. */
  constructor(
    readonly refusal: Refusal,
    detail: string = refusal,
  ) {
    super(detail);
  }
}
