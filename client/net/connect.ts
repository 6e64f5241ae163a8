import { RoomSession } from "./room-session.ts";
import { RefusedError, type Entry } from "./session.ts";

/** Resolves when `isDone` holds, and rejects if the session ends first. */
function until(session: RoomSession, isDone: () => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      if (session.refusal) reject(new RefusedError(session.refusal));
      else if (isDone()) resolve();
      else return;
      stop();
    };
    const stop = session.onChange(check);
    check();
  });
}

/**
 * Enters a room, or rejects with a `RefusedError`. The party that it resolves with shows the player in their seat. A
 * solo run or a bots' run is by then under way.
 */
export async function connect(serverUrl: string, entry: Entry): Promise<RoomSession> {
  const session = new RoomSession(serverUrl, entry);
  await session.enter();
  const startSolo = (): void => {
    if (session.party.kind === "solo" && session.party.status === "lobby") session.send({ type: "ready", ready: true });
  };
  // Asked again on each change, in case the link drops first.
  const stopAsking = session.onChange(startSolo);
  startSolo();
  await until(session, () => {
    const { kind, status, seats } = session.party;
    if (session.seat === undefined) return kind !== "bots" || status !== "lobby";
    return seats.some(({ seat }) => seat === session.seat) && (kind === "coop" || status !== "lobby");
  });
  stopAsking();
  return session;
}
