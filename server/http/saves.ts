import { Router, type Request } from "express";
import { z } from "zod";
import type { Recovery } from "../recovery/recovery.ts";
import { normalizeCode } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Archive } from "../store/archive.ts";
import { bearerOf } from "./admin.ts";
import { requireGuest } from "./guests.ts";
import { askerFor } from "./middleware.ts";
import { oneAtATime } from "./turns.ts";

const code = z.string().max(64).transform(normalizeCode);
const savesQuery = z.object({ room: code.optional() });

const tokenOf = (request: Request): string => bearerOf(request) ?? "";

/** The routes for a guest's solo runs that wait to be continued. */
export function savesApi(archive: Archive, recovery: Recovery, rooms: Pick<RoomDirectory, "abandon">): Router {
  const ask = askerFor(archive);

  /** Only the seat code is answered for, because it is too long to guess. */
  async function hasRunUnderWay(request: Request, seatCode: string): Promise<boolean> {
    const found = await ask(request)("findRoom", seatCode);
    return found?.row.seat === seatCode && found.row.ticks !== null;
  }

  return Router()
    .get("/saves", requireGuest, async (request, response) => {
      const { room } = savesQuery.parse(request.query);
      const saves = await ask(request)("savedRuns", tokenOf(request));
      response.json({ saves, roomWaits: room === undefined ? undefined : await hasRunUnderWay(request, room) });
    })
    .delete("/saves/:code", requireGuest, oneAtATime(), async (request, response) => {
      const { row, guests } = (await ask(request)("findRoom", code.parse(request.params.code), tokenOf(request))) ?? {};
      // A run that is being played, perhaps on another device, is no longer a save.
      const isWaiting = row?.guest && guests?.includes(row.guest) && (row.owner === null || row.isAway);
      if (!isWaiting) return void response.status(404).json({ error: "No saved run of yours has this code" });
      if (row.owner === null || !(await rooms.abandon(row.seat))) await recovery.abandon(row);
      response.json({});
    });
}
