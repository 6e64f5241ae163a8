import type { CampaignProgress } from "../../shared/campaign/progress.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { RefusedError, type Entry, type Refusal, type RoomListing } from "../../shared/protocol/party.ts";
import type {
  BoardPage,
  GuestView,
  RunWithRank,
  Profile,
  RunPage,
  SavedRun,
  Withdrawal,
} from "../../shared/protocol/runs.ts";
import { BUILD_HEADER, type Admission } from "../../shared/protocol/wire/messages.ts";
import type { Rules } from "../../shared/rules/rules.ts";

export const ANSWER_TIMEOUT_MS = 10_000;
const ENTRIES_PATH = "/api/entries";

/** A web page sets both fields. A program has no build, and so is never out of date. */
export const page: { build?: string | undefined; onOutdated?: (serverBuild: string) => void } = {};

/** Tells the page if this answer came from a server of another build. */
export function compareBuilds(response: Response): void {
  const build = response.headers.get(BUILD_HEADER);
  if (page.build && build && build !== page.build) page.onOutdated?.(build);
}

/** Nothing answered, or something other than the game did. */
export class NoAnswerError extends RefusedError {
  constructor() {
    super("unreachable");
  }
}

/** Rejects only with a `RefusedError`. Any failure that is not the game's own refusal is `unreachable`. */
async function request<Answer>(serverUrl: string, path: string, init: RequestInit = {}): Promise<Answer> {
  let refusal: Refusal | undefined;
  let detail: string | undefined;
  // The timer of `AbortSignal.timeout` would let Node exit silently while a request hangs.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), ANSWER_TIMEOUT_MS);
  init.signal?.addEventListener("abort", () => timeout.abort());
  try {
    const response = await fetch(serverUrl + path, { ...init, signal: timeout.signal });
    compareBuilds(response);
    const body = (response.status === 204 ? {} : await response.json()) as Answer & {
      refusal?: Refusal;
      error?: string;
    };
    if (response.ok) return body;
    ({ refusal } = body);
    if (!refusal && path === ENTRIES_PATH && [400, 413].includes(response.status))
      [refusal, detail] = ["badEntry", body.error];
  } catch {
    throw new NoAnswerError();
  } finally {
    clearTimeout(timer);
  }
  throw refusal ? new RefusedError(refusal, detail) : new NoAnswerError();
}

/** One page of the public rooms, the newest first. `after` is an earlier page's `next`. */
export const fetchRoomPage = (serverUrl: string, after?: string): Promise<{ rooms: RoomListing[]; next?: string }> =>
  request(serverUrl, `/api/rooms${after ? `?${searchOf({ after })}` : ""}`);

export const listRooms = async (serverUrl: string): Promise<RoomListing[]> => (await fetchRoomPage(serverUrl)).rooms;

export const fetchRules = (serverUrl: string, mode: Mode, difficulty: Difficulty): Promise<Rules> =>
  request(serverUrl, `/api/rules?mode=${mode}&difficulty=${difficulty}`);

type Query = Readonly<Record<string, string | undefined>>;

/** The server treats an empty value as a missing one. */
const searchOf = (query: Query): string =>
  new URLSearchParams(Object.entries(query).map(([key, value]) => [key, value ?? ""])).toString();

export const listRuns = (serverUrl: string): Promise<RunPage> => request(serverUrl, "/api/runs");

export const fetchBoard = (serverUrl: string, query: Query): Promise<BoardPage> =>
  request(serverUrl, `/api/leaderboard?${searchOf(query)}`);

export const fetchRun = (serverUrl: string, id: string): Promise<RunWithRank> => request(serverUrl, `/api/runs/${id}`);

const asGuest = (guestToken: string, method = "GET", body?: object): RequestInit => ({
  method,
  headers: { Authorization: `Bearer ${guestToken}`, "Content-Type": "application/json" },
  body: body && JSON.stringify(body),
  // A change made just before the tab closes still arrives.
  keepalive: body !== undefined,
});

export const fetchHistory = (serverUrl: string, guestToken: string, query: Query): Promise<RunPage> =>
  request(serverUrl, `/api/history?${searchOf(query)}`, asGuest(guestToken));

export const fetchGuest = (serverUrl: string, guestToken: string): Promise<GuestView> =>
  request(serverUrl, "/api/profile", asGuest(guestToken));

export const fetchProgress = (serverUrl: string, guestToken: string): Promise<CampaignProgress> =>
  request(serverUrl, "/api/progress", asGuest(guestToken));

export const deleteProgress = (serverUrl: string, guestToken: string): Promise<unknown> =>
  request(serverUrl, "/api/progress", asGuest(guestToken, "DELETE"));

export const changeProfile = (serverUrl: string, guestToken: string, change: Profile): Promise<unknown> =>
  request(serverUrl, "/api/profile", asGuest(guestToken, "PATCH", change));

export const mergeHistory = (serverUrl: string, guestToken: string, token: string): Promise<GuestView> =>
  request(serverUrl, "/api/history/merge", asGuest(guestToken, "POST", { token }));

export const withdraw = (serverUrl: string, guestToken: string, withdrawal: Withdrawal): Promise<unknown> =>
  request(serverUrl, "/api/history/withdraw", asGuest(guestToken, "POST", withdrawal));

export interface Saves {
  readonly saves: readonly SavedRun[];
  /** Whether the room that was asked about has a run under way. */
  readonly roomWaits?: boolean;
}

/** `room` is the seat code of a room that the guest has left. */
export const fetchSaves = (serverUrl: string, guestToken: string, room: string | undefined): Promise<Saves> =>
  request(serverUrl, `/api/saves${room ? `?${searchOf({ room })}` : ""}`, asGuest(guestToken));

export const deleteSave = (serverUrl: string, guestToken: string, code: string): Promise<unknown> =>
  request(serverUrl, `/api/saves/${code}`, asGuest(guestToken, "DELETE"));

export const requestEntry = (serverUrl: string, entry: Entry, signal?: AbortSignal): Promise<Admission> =>
  request(serverUrl, ENTRIES_PATH, {
    signal,
    method: "POST",
    headers: { "Content-Type": "application/json", ...(page.build && { [BUILD_HEADER]: page.build }) },
    body: JSON.stringify({ ...entry, packed: true }),
  });
