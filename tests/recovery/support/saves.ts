import assert from "node:assert/strict";
import { requestEntry } from "../../../client/net/api.ts";
import type { RoomSession } from "../../../client/net/room-session.ts";
import type { SavedRun } from "../../../shared/protocol/runs.ts";
import { getJson } from "./api.ts";
import type { PlayedRoom, Player } from "./played-room.ts";
import type { Site } from "./site.ts";
import { RETRYING, until } from "./wait.ts";

export const listSaves = async (url: string, guestToken: string): Promise<SavedRun[]> =>
  (await getJson<{ saves: SavedRun[] }>(`${url}/api/saves`, guestToken)).saves;

const hasEnded = ({ party }: RoomSession): boolean => party.status === "ended";

/** Plays for this many ticks, then saves and quits. Resolves to false if the run ends first. */
export async function saveAfter(room: PlayedRoom, ticks: number): Promise<boolean> {
  const { first } = room;
  const tickOf = ({ state }: RoomSession): number => state.world?.tick ?? 0;
  const dueTick = tickOf(first.session) + ticks;
  await first.until("it is time to save", (session) => hasEnded(session) || tickOf(session) >= dueTick);
  await first.until("the run is saved", (session) => hasEnded(session) || session.refusal === "saved", {
    type: "saveAndQuit",
  });
  if (hasEnded(first.session)) return false;
  first.leave();
  return true;
}

/** Asks twice at once, of both processes if there are two, until either says yes. Resolves to how many rooms were offered. */
export function askTwice(site: Site, room: PlayedRoom): Promise<number> {
  const { name, guestToken } = room.players[0] as Player;
  const entry = { way: "join", code: room.invite.seat, name, guestToken } as const;
  const urls = [site.games[0], site.games.at(-1)].map((game) => game?.url ?? "");
  const ask = async (): Promise<number> => {
    const answers = await Promise.allSettled(urls.map((url) => requestEntry(url, entry)));
    const admissions = answers.filter((answer) => answer.status === "fulfilled");
    return new Set(admissions.map(({ value }) => value.reservation.roomId)).size;
  };
  return until(`the save of ${room.name} is offered`, ask, RETRYING);
}

/** A save that is durable only on its server's disk is listed a moment later. */
export async function expectListed(site: Site, room: PlayedRoom): Promise<void> {
  const { guestToken } = room.players[0] as Player;
  const list = (): Promise<SavedRun[] | false> => listSaves(site.url, guestToken).then((all) => all.length > 0 && all);
  const saves = await until(`the save of ${room.name} is listed`, list, RETRYING);
  const listed = saves && saves.map(({ code, mode, isSaved }) => ({ code, mode, isSaved }));
  const expected = { code: room.invite.seat, mode: room.scenario.mode, isSaved: true };
  assert.deepEqual(listed, [expected], `The saves of ${room.name}`);
}

/** Continues as the title does: as the guest, with no seat token. */
export async function continueSave(room: PlayedRoom): Promise<void> {
  const player = room.players[0] as Player;
  const { name, guestToken, observer } = player;
  await observer.enter({ way: "join", code: room.invite.seat, name, guestToken });
  room.control(player);
}
