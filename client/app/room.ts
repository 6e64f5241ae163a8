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

/** A session as the screens see it, made anew on each change. */
export interface Room extends Pick<Session, "party" | "seat" | "result" | "reconnecting"> {
  readonly session: Session;
}

export const room = signal<Room>();
/** The way in that is being tried. */
export const entering = signal<Entry>();
export const refused = signal<{ readonly refusal: Refusal; readonly entry: Entry }>();

let stopListening: (() => void) | undefined;

export function send(command: PartyCommand): void {
  room.peek()?.session.send(command);
}

export const isUnderWay = ({ party }: Room): boolean => party.status === "playing" || party.status === "paused";

/** Ends the stay in a room, or the attempt at one. With `keepsRun`, a run that is under way can be come back to. */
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
  // A run starts as its room is entered, so the picture has to be ready first.
  await stageOpened;
  if (!stage.peek() || entering.peek() !== entry) return;
  try {
    const isOwn = "name" in entry || entry.way === "watch";
    const session = await connect(serverUrl(), isOwn ? { ...entry, guestToken: guestToken.peek() } : entry, true);
    if (entering.peek() === entry) attachSession(session);
    // A return to a seat that was cancelled on the way must not end its run.
    else session.leave(entry.way === "join" && entry.seatToken === session.seatToken);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    if (entering.peek() === entry) refuse(error.refusal, entry);
  }
}

/** After these there is no run to come back to. */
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

/** The address decides the room, whether it was opened cold, reloaded, or reached with Back or Forward. */
export function followRoute(): void {
  const follow = (): void => {
    const to = route.peek();
    const session = room.peek()?.session;
    if (session && sameRoute(routeOf(session), to)) return;
    // A replay opens over the results, which are there again on coming back.
    if (to.page === "replay" && session?.party.status === "ended") return;
    batch(() => {
      dropRoom(true);
      if ("code" in to) enterAt(to);
    });
  };
  // A step between menus counts too: it gives up an attempt that was made from one.
  computed(() => [route.value, menu.value]).subscribe(follow);
}
