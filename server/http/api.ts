import express, { Router } from "express";
import { z } from "zod";
import { DIFFICULTIES, RUN_MODES } from "../../shared/protocol/names.ts";
import type { Entry, RoomListing } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import type { Limits } from "../rooms/limits.ts";
import { entrySchema } from "../rooms/requests.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { addressOf } from "./guards.ts";

/** The rooms of one process, or of many. */
export interface Reception {
  admit(entry: Entry, address: string): Promise<Admission>;
  list(): RoomListing[] | Promise<RoomListing[]>;
}

const rulesQuery = z.object({
  mode: z.enum(RUN_MODES).default("level1"),
  difficulty: z.enum(DIFFICULTIES).default("normal"),
});

export function gameApi(reception: Reception, tunings: readonly Tuning[], limits: Limits): Router {
  return Router()
    .get("/rooms", async (_request, response) => {
      response.json({ rooms: await reception.list() });
    })
    .get("/rules", (request, response) => {
      const { mode, difficulty } = rulesQuery.parse(request.query);
      response.json(rulesFor(mode, difficulty, tunings));
    })
    .post("/entries", express.json({ limit: limits.bodyBytes }), async (request, response) => {
      response.json(await reception.admit(entrySchema.parse(request.body), addressOf(request)));
    });
}
