import express, { Router } from "express";
import { z } from "zod";
import { DIFFICULTIES, RUN_MODES } from "../../shared/protocol/names.ts";
import type { Entry, RoomListing } from "../../shared/protocol/party.ts";
import { BUILD_HEADER, type Admission } from "../../shared/protocol/wire/messages.ts";
import type { Caller } from "../rooms/access.ts";
import type { Limits } from "../rooms/limits.ts";
import { entrySchema } from "../rooms/requests.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { addressOf } from "./guards.ts";
import { WrongCodes } from "./wrong-codes.ts";

/** The rooms of one process, or of many. */
export interface Reception {
  admit(entry: Entry, caller: Caller): Promise<Admission>;
  list(): RoomListing[] | Promise<RoomListing[]>;
}

const rulesQuery = z.object({
  mode: z.enum(RUN_MODES).default("level1"),
  difficulty: z.enum(DIFFICULTIES).default("normal"),
});

export function gameApi(reception: Reception, tunings: readonly Tuning[], limits: Limits): Router {
  const wrongCodes = new WrongCodes();
  return Router()
    .get("/rooms", async (_request, response) => {
      response.json({ rooms: await reception.list() });
    })
    .get("/rules", (request, response) => {
      const { mode, difficulty } = rulesQuery.parse(request.query);
      response.json(rulesFor(mode, difficulty, tunings));
    })
    .post("/entries", express.json({ limit: limits.bodyBytes }), async (request, response) => {
      const [entry, address] = [entrySchema.parse(request.body), addressOf(request)];
      const admit = (isThrottled: boolean): Promise<Admission> =>
        reception.admit(entry, { address, isThrottled, build: request.get(BUILD_HEADER) });
      response.json(await ("code" in entry ? wrongCodes.attempt(address, entry.code, admit) : admit(false)));
    });
}
