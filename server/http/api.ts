import { Router } from "express";
import { z } from "zod";
import { DEFAULT_MODE, MODES } from "../../content/catalog.ts";
import type { Entry } from "../../shared/protocol/party.ts";
import { BUILD_HEADER, type Admission } from "../../shared/protocol/wire/messages.ts";
import type { Caller } from "../rooms/access.ts";
import type { Limits } from "../rooms/limits.ts";
import { difficulty, entrySchema } from "../rooms/requests.ts";
import { roomQuerySchema, type RoomPage, type RoomQuery } from "../rooms/room-list.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { entryBody } from "./entry-body.ts";
import { addressOf } from "./middleware.ts";
import { CodeGuessLimiter } from "./code-guess-limiter.ts";
import { PackedAnswers } from "./packed-answers.ts";
import { takeTurn } from "./turns.ts";

/** Admits players and lists rooms, either for one process or across a cluster. */
export interface EntryHandler {
  admit(entry: Entry, caller: Caller): Promise<Admission>;
  list(query: RoomQuery): RoomPage | Promise<RoomPage>;
}

const rulesQuery = z.object({
  mode: z.enum(MODES.ids).default(DEFAULT_MODE),
  difficulty: difficulty.default("normal"),
});

export function gameApi(entries: EntryHandler, tunings: readonly Tuning[], limits: Limits): Router {
  const guessLimiter = new CodeGuessLimiter();
  const packedRules = new PackedAnswers();
  return Router()
    .get("/rooms", async (request, response) => {
      response.json(await entries.list(roomQuerySchema.parse(request.query)));
    })
    .get("/rules", async (request, response) => {
      const { mode, difficulty } = rulesQuery.parse(request.query);
      const load = (): string => JSON.stringify(rulesFor(mode, difficulty, tunings));
      await packedRules.send(response, "json", `${mode} ${difficulty}`, load);
    })
    .post("/entries", entryBody(limits), takeTurn, async (request, response) => {
      const [entry, address] = [entrySchema.parse(request.body), addressOf(request)];
      const admit = (isThrottled: boolean): Promise<Admission> =>
        entries.admit(entry, { address, isThrottled, build: request.get(BUILD_HEADER) });
      response.json(await ("code" in entry ? guessLimiter.attempt(address, entry.code, admit) : admit(false)));
    });
}
