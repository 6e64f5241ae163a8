import { batch, computed, signal } from "@preact/signals";
import type { PartyCommand } from "../../shared/protocol/party.ts";
import { serverUrl } from "../address.ts";
import { connect } from "../net/connect.ts";
import { RefusedError, type Entry, type Refusal, type Session } from "../net/session.ts";
import { settings } from "../settings/settings.ts";
import { guestToken } from "./guest.ts";
import { menu, navigate, route } from "./navigation.ts";
import { followed, stage, stageOpened } from "./picture.ts";
import { sameRoute, type Route } from "./routes.ts";
import { keepSeatToken, seatTokenFor } from "./seat-tokens.ts";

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

/** Ends the stay in a room, or the attempt at one. */
function dropRoom(): void {
  stopListening?.();
  room.peek()?.session.leave();
  batch(() => {
    room.value = undefined;
    entering.value = undefined;
    refused.value = undefined;
    followed.value = undefined;
  });
}

export function leaveRoom(): void {
  batch(() => {
    dropRoom();
    if (route.peek().page !== "title") navigate({ page: "title" });
  });
}

export async function enter(entry: Entry): Promise<void> {
  batch(() => {
    dropRoom();
    entering.value = entry;
  });
  // A run starts as its room is entered, so the picture has to be ready first.
  await stageOpened;
  if (!stage.peek() || entering.peek() !== entry) return;
  try {
    const isOwn = "name" in entry || entry.way === "watch";
    const session = await connect(serverUrl(), isOwn ? { ...entry, guestToken: guestToken.peek() } : entry);
    if (entering.peek() === entry) settle(session);
    else session.leave();
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    if (entering.peek() === entry) refuse(error.refusal, entry);
  }
}

function refuse(refusal: Refusal, entry: Entry): void {
  batch(() => {
    dropRoom();
    refused.value = { refusal, entry };
  });
}

type RoomRoute = Extract<Route, { code: string }>;

const routeOf = ({ seat, party }: Session): RoomRoute => ({
  page: seat === undefined ? "watch" : "play",
  code: party.code,
});

const entryFor = ({ page, code }: RoomRoute): Entry =>
  page === "watch"
    ? { way: "watch", code }
    : { way: "join", code, name: settings.peek().name, seatToken: seatTokenFor(code) };

export const enterAt = (to: RoomRoute): void => void enter(entryFor(to));

function settle(session: Session): void {
  const refresh = (): void => {
    const { party, seat, seatToken, result, reconnecting, refusal } = session;
    if (seatToken) keepSeatToken(party, seatToken);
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
    if ("code" in to) enterAt(to);
    else dropRoom();
  };
  // A step between menus counts too: it gives up an attempt that was made from one.
  computed(() => [route.value, menu.value]).subscribe(follow);
}
