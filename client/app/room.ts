import { batch, computed, signal } from "@preact/signals";
import type { PartyCommand, SeatView } from "../../shared/protocol/party.ts";
import { serverUrl } from "../address.ts";
import { connect, withEntryId } from "../net/connect.ts";
import { RefusedError, type Entry, type Refusal, type Session, type SessionOptions } from "../net/session.ts";
import { settings } from "../settings/settings.ts";
import { guestToken } from "./guest.ts";
import { awaitLevel } from "./loading.ts";
import { menu, navigate, route } from "./navigation.ts";
import { followedHeroId, stage, stageOpened } from "./stage.ts";
import { sameRoute, type Route } from "./routes.ts";
import { forgetRun, storeSeat, seatFor, secretCodeOf, shareSeatWithOtherTabs } from "./seat-tokens.ts";
import { acceptsBuild, newerBuild, reloadFor } from "./updates.ts";

/** An immutable snapshot of a session for the screens, which is replaced on each change. */
export interface Room extends Pick<Session, "party" | "seat" | "result" | "reconnecting"> {
  readonly session: Session;
}

export const room = signal<Room>();
/** The request to enter a room that is in progress, if any. */
export const entering = signal<Entry>();
export const refused = signal<{ readonly refusal: Refusal; readonly entry: Entry }>();

/** The codes of the solo runs that this page has tried to continue. */
const continuedSolo = new Set<string>();

let stopListening: (() => void) | undefined;

export function send(command: PartyCommand): void {
  room.peek()?.session.send(command);
}

/** Votes to start once the mode's art and music have come, since a party's run does not wait for a player's download. */
export async function sendReady({ session, party }: Room, mode = party.mode): Promise<void> {
  const isWanted = (): boolean => room.peek()?.session === session && [party.mode, mode].includes(session.party.mode);
  await awaitLevel(mode, isWanted);
  if (isWanted()) send({ type: "ready", ready: true });
}

export const isUnderWay = ({ party }: Room): boolean => party.status === "playing" || party.status === "paused";

/** The other players for whom a paused run waits. Undefined if it waits for nobody, or only for its own solo player. */
export function awaitedIn({ party: { status, kind, seats }, seat: own }: Room): SeatView[] | undefined {
  const awaited = seats.filter(({ seat, away }) => away && seat !== own);
  return status === "paused" && (kind === "coop" || awaited.length > 0) ? awaited : undefined;
}

/** Whether the room waits for the server or for players, and a notice says so. */
export const isStalled = (here: Room): boolean => here.reconnecting || awaitedIn(here) !== undefined;

/** Whether the entry leads back to a solo run of the player's own. */
export const isSoloReturn = (entry: Entry): boolean =>
  entry.way === "join" && (continuedSolo.has(entry.code) || seatFor(entry.code)?.isSolo === true);

/**
 * Leaves the room, or cancels the attempt to enter one. With `keepsRun`, a run in progress can be rejoined later, as it
 * can if the server is not there to be told.
 */
function dropRoom(keepsRun = false): void {
  const left = room.peek();
  const keepsSeat = left?.seat !== undefined && isUnderWay(left) && (keepsRun || left.session.reconnecting);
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

export function goToTitle(keepsRun: boolean): void {
  batch(() => {
    dropRoom(keepsRun);
    if (route.peek().page !== "title") navigate({ page: "title" });
  });
}

export const leaveRoom = (): void => goToTitle(false);

/** The address that asks for the same as this entry, if there is one. */
function addressOf(entry: Entry): RoomRoute | undefined {
  if (entry.way === "join") return { page: "play", code: entry.code };
  return entry.way === "watch" && !entry.isInvited ? { page: "watch", code: entry.code } : undefined;
}

/** A page waits for its room for as long as it is open. */
function optionsFor(entry: Entry): SessionOptions {
  const seat = entry.way === "join" ? seatFor(entry.code) : undefined;
  return {
    awaitsInput: true,
    patienceMs: Infinity,
    waitsFor: "server",
    isWanted: () => entering.peek() === entry,
    seatCode: seat && secretCodeOf(seat),
    acceptsBuild(build) {
      const { session } = room.peek() ?? {};
      const wanted = entering.peek() === entry ? addressOf(entry) : session && routeOf(session);
      return acceptsBuild(build, wanted);
    },
  };
}

export async function enter(requested: Entry): Promise<void> {
  const { hero, weapon } = settings.peek();
  const entry = withEntryId("name" in requested ? { hero, weapon, ...requested } : requested);
  batch(() => {
    dropRoom();
    entering.value = entry;
  });
  // A run starts as soon as its room is entered, so the stage and the level's art have to be ready first.
  await Promise.all([
    stageOpened,
    "mode" in entry && entry.mode && awaitLevel(entry.mode, () => entering.peek() === entry),
  ]);
  if (!stage.peek() || entering.peek() !== entry) return;
  try {
    const isOwn = "name" in entry || entry.way === "watch";
    const session = await connect(
      serverUrl(),
      isOwn ? { ...entry, guestToken: guestToken.peek() } : entry,
      optionsFor(entry),
    );
    if (entering.peek() === entry) attachSession(session);
    // If the player cancelled a rejoin, the seat is kept so that its run does not end.
    else session.leave(entry.way === "join" && entry.seatToken === session.seatToken);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    if (entering.peek() === entry) refuse(error.refusal, entry);
  }
}

/** After one of these refusals there is no room left to return to. */
const GONE: readonly Refusal[] = [
  "wrongCode",
  "expired",
  "full",
  "removed",
  "roomFailed",
  "idle",
  "saved",
  "interrupted",
];

export const isGone = (refusal: Refusal): boolean => GONE.includes(refusal);

function refuse(refusal: Refusal, entry: Entry): void {
  const [address, build] = [addressOf(entry), newerBuild.peek()];
  if (refusal === "outdated" && address && build) reloadFor(build, address);
  batch(() => {
    if (entry.way === "join" && isGone(refusal)) forgetRun(entry.code);
    if (refusal === "saved" && room.peek()?.seat !== undefined) return leaveRoom();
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

/** A browser that has played the run before goes back to the address that it had then. */
export function continueRun(seatCode: string, isSolo: boolean): void {
  const code = seatFor(seatCode)?.code ?? seatCode;
  if (isSolo) continuedSolo.add(code);
  enterAt({ page: "play", code });
}

function attachSession(session: Session): void {
  const refresh = (): void => {
    const { party, seat, seatToken, result, reconnecting, refusal } = session;
    if (seatToken) storeSeat(party, seatToken);
    if (refusal) return refuse(refusal, entryFor(routeOf(session)));
    // A restored room can have a new short code.
    const hasMoved = (room.peek()?.party.code ?? party.code) !== party.code && route.peek().page !== "replay";
    room.value = { session, party, seat, result, reconnecting };
    if (hasMoved) navigate(routeOf(session));
  };
  stopListening = session.onChange(refresh);
  batch(() => {
    entering.value = undefined;
    refresh();
    navigate(routeOf(session));
  });
}

/** Loads whatever the room is set to play, as soon as its host chooses it. */
export function loadModeOfRoom(): void {
  const mode = computed(() => room.value?.party.mode);
  mode.subscribe((chosen) => void (chosen && awaitLevel(chosen, () => mode.peek() === chosen)));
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
