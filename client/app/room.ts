import { batch, computed, signal } from "@preact/signals";
import type { PartyCommand } from "../../shared/protocol/party.ts";
import { serverUrl } from "../address.ts";
import { connect, withEntryId } from "../net/connect.ts";
import { RefusedError, type Entry, type Refusal, type Session } from "../net/session.ts";
import { settings } from "../settings/settings.ts";
import { guestToken } from "./guest.ts";
import { menu, navigate, route } from "./navigation.ts";
import { followedHeroId, stage, stageOpened } from "./stage.ts";
import { sameRoute, type Route } from "./routes.ts";
import { forgetRun, storeSeat, seatFor, shareSeatWithOtherTabs } from "./seat-tokens.ts";

/** An immutable snapshot of a session for the screens, which is replaced on each change. */
export interface Room extends Pick<Session, "party" | "seat" | "result" | "reconnecting"> {
  readonly session: Session;
}

export const room = signal<Room>();
/** The request to enter a room that is in progress, if any. */
export const entering = signal<Entry>();
export const refused = signal<{ readonly refusal: Refusal; readonly entry: Entry }>();

let stopListening: (() => void) | undefined;

export function send(command: PartyCommand): void {
  room.peek()?.session.send(command);
}

export const isUnderWay = ({ party }: Room): boolean => party.status === "playing" || party.status === "paused";

/** Leaves the room, or cancels the attempt to enter one. With `keepsRun`, a run in progress can be rejoined later. */
function dropRoom(keepsRun = false): void {
  const left = room.peek();
  const keepsSeat = keepsRun && left?.seat !== undefined && isUnderWay(left);
  stopListening?.();
  left?.session.leave(keepsSeat);
  batch(() => {
    if (keepsSeat) shareSeatWithOtherTabs();
    else if (left?.seat !== undefined && !left.session.refusal) forgetRun(left.party.code);
    room.value = undefined;
    entering.value = undefined;
    refused.value = undefined;
    followedHeroId.value = undefined;
  });
}

export function leaveRoom(): void {
  batch(() => {
    dropRoom();
    if (route.peek().page !== "title") navigate({ page: "title" });
  });
}

export async function enter(requested: Entry): Promise<void> {
  const entry = withEntryId(requested);
  batch(() => {
    dropRoom();
    entering.value = entry;
  });
  // A run starts as soon as its room is entered, so the stage has to be ready first.
  await stageOpened;
  if (!stage.peek() || entering.peek() !== entry) return;
  try {
    const isOwn = "name" in entry || entry.way === "watch";
    const session = await connect(serverUrl(), isOwn ? { ...entry, guestToken: guestToken.peek() } : entry, {
      awaitsInput: true,
    });
    if (entering.peek() === entry) attachSession(session);
    // If the player cancelled a rejoin, the seat is kept so that its run does not end.
    else session.leave(entry.way === "join" && entry.seatToken === session.seatToken);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    if (entering.peek() === entry) refuse(error.refusal, entry);
  }
}

/** After one of these refusals there is no run left to rejoin. */
const PERMANENT_REFUSALS: readonly Refusal[] = [
  "wrongCode",
  "expired",
  "full",
  "removed",
  "roomFailed",
  "serverStopped",
  "idle",
];

function refuse(refusal: Refusal, entry: Entry): void {
  batch(() => {
    if (entry.way === "join" && PERMANENT_REFUSALS.includes(refusal)) forgetRun(entry.code);
    dropRoom();
    refused.value = { refusal, entry };
  });
}

type RoomRoute = Extract<Route, { code: string }>;

const routeOf = ({ seat, party }: Session): RoomRoute => ({
  page: seat === undefined ? "watch" : "play",
  code: party.code,
});

export const entryFor = ({ page, code }: RoomRoute): Entry =>
  page === "watch"
    ? { way: "watch", code }
    : { way: "join", code, name: settings.peek().name, seatToken: seatFor(code)?.token };

export const enterAt = (to: RoomRoute): void => void enter(entryFor(to));

function attachSession(session: Session): void {
  const refresh = (): void => {
    const { party, seat, seatToken, result, reconnecting, refusal } = session;
    if (seatToken) storeSeat(party, seatToken);
    if (refusal) refuse(refusal, entryFor(routeOf(session)));
    else room.value = { session, party, seat, result, reconnecting };
  };
  stopListening = session.onChange(refresh);
  batch(() => {
    entering.value = undefined;
    refresh();
    navigate(routeOf(session));
  });
}

/** Joins the room that the address names, whether the page was opened, reloaded, or reached with Back or Forward. */
export function followRoute(): void {
  const follow = (): void => {
    const to = route.peek();
    const session = room.peek()?.session;
    if (session && sameRoute(routeOf(session), to)) return;
    // A replay opens on top of the results screen, so the room is kept for when the player returns.
    if (to.page === "replay" && session?.party.status === "ended") return;
    batch(() => {
      dropRoom(true);
      if ("code" in to) enterAt(to);
    });
  };
  // Changing menus triggers this too, which cancels an attempt to enter a room that was started from a menu.
  computed(() => [route.value, menu.value]).subscribe(follow);
}
