import express, { Router } from "express";
import { z } from "zod";
import { DIFFICULTIES, RUN_MODES } from "../../shared/protocol/names.ts";
import type { Directory } from "../rooms/directory.ts";
import { entrySchema } from "../rooms/requests.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";

const rulesQuery = z.object({
  mode: z.enum(RUN_MODES).default("level1"),
  difficulty: z.enum(DIFFICULTIES).default("normal"),
});

export function gameApi(directory: Directory, tunings: readonly Tuning[]): Router {
  return Router()
    .get("/rooms", (_request, response) => {
      response.json({ rooms: directory.list() });
    })
    .get("/rules", (request, response) => {
      const { mode, difficulty } = rulesQuery.parse(request.query);
      response.json(rulesFor(mode, difficulty, tunings));
    })
    .post("/entries", express.json({ limit: "4kb" }), async (request, response) => {
      response.json(await directory.admit(entrySchema.parse(request.body)));
    });
}
