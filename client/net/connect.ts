import { randomToken } from "./random-token.ts";
import { RoomSession } from "./room-session.ts";
import { RefusedError, type Entry, type SessionOptions } from "./session.ts";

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

/** Gives a player's entry an id, so that trying that same entry again cannot take a second seat. */
export const withEntryId = (entry: Entry): Entry =>
  "name" in entry && !entry.entryId ? { ...entry, entryId: randomToken() } : entry;

/**
 * Enters a room, or rejects with a `RefusedError`. When it resolves, the party shows the player in their seat, and a
 * solo run or a bots' run has started.
 */
export async function connect(serverUrl: string, entry: Entry, options?: SessionOptions): Promise<RoomSession> {
  const session = new RoomSession(serverUrl, withEntryId(entry), options);
  await session.enter();
  await until(session, () => {
    const { kind, status, seats } = session.party;
    if (session.seat === undefined) return kind !== "bots" || status !== "lobby";
    return seats.some(({ seat }) => seat === session.seat) && (kind === "coop" || status !== "lobby");
  });
  return session;
}
