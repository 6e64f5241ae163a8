import { Router, type Request } from "express";
import { z } from "zod";
import type { Recovery } from "../recovery/recovery.ts";
import { normalizeCode } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Archive } from "../store/archive.ts";
import { bearerOf } from "./admin.ts";
import { requireGuest } from "./guests.ts";

const code = z.string().max(64).transform(normalizeCode);
const savesQuery = z.object({ room: code.optional() });

const tokenOf = (request: Request): string => bearerOf(request) ?? "";

/** The routes for a guest's solo runs that wait to be continued. */
export function savesApi(archive: Archive, recovery: Recovery, rooms: RoomDirectory): Router {
  /** Only the seat code is answered for, because it is too long to guess. */
  async function hasRunUnderWay(seatCode: string): Promise<boolean> {
    const found = await archive.ask("findRoom", seatCode);
    return found?.row.seat === seatCode && found.row.ticks !== null;
  }

  return Router()
    .get("/saves", requireGuest, async (request, response) => {
      const { room } = savesQuery.parse(request.query);
      const saves = await archive.ask("savedRuns", tokenOf(request));
      response.json({ saves, roomWaits: room === undefined ? undefined : await hasRunUnderWay(room) });
    })
    .delete("/saves/:code", requireGuest, async (request, response) => {
      const given = code.parse(request.params.code);
      if (await recovery.giveUp(given, tokenOf(request), () => rooms.abandon(given))) response.json({});
      else response.status(404).json({ error: "No saved run of yours has this code" });
    });
}
