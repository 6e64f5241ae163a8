import { Router, type Response } from "express";
import { z } from "zod";
import { DEFAULT_MODE, OFFERED_MODES } from "../../content/catalog.ts";
import { OPTION_VALUES, optionsFault } from "../../content/mode-options.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { fitName } from "../../shared/protocol/player-name.ts";
import { RUN_ID } from "../../shared/protocol/runs.ts";
import { difficulty, loadout } from "../rooms/requests.ts";
import type { Archive } from "../store/archive.ts";
import { cursorSchema } from "../store/cursor.ts";
import { bearerOf, requireAdmin } from "./admin.ts";
import { requireGuest } from "./guests.ts";
import { askerFor } from "./middleware.ts";
import { ReplaySender } from "./replays.ts";

const mode = z.enum(OFFERED_MODES);
const party = z.coerce.number().int().min(1).max(MAX_HEROES);

const runsQuery = z.object({
  mode: mode.optional(),
  difficulty: difficulty.optional(),
  party: party.optional(),
  rulesVersion: z.hex().length(12).optional(),
  daily: z.iso.date().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
  after: cursorSchema.optional(),
});

/** Each of the mode's options is a parameter of its own, such as `arena=shoals`. */
const boardQuery = runsQuery
  .extend({ mode: mode.default(DEFAULT_MODE), difficulty: difficulty.default("normal"), party: party.default(1) })
  .extend(loadout)
  .loose()
  .transform((query, { issues }) => {
    const given = [...OPTION_VALUES].filter(([name]) => query[name] !== undefined);
    const options = Object.fromEntries(
      given.map(([name, values]) => [name, values.find((value) => String(value) === query[name]) ?? ""]),
    );
    const message = optionsFault(query.mode, options);
    if (message) issues.push({ code: "custom", path: ["options"], message, input: query });
    return { ...query, options };
  });

const nameQuery = z.object({
  name: z.string().refine((name) => name && fitName(name) === name, "Give a player's name"),
});

/** A form sends a field that was left blank as an empty value. */
const withoutBlanks = (query: object): object =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""));

const noSuchRun = (response: Response): void => void response.status(404).json({ error: "No run has this id" });

export function runsApi(archive: Archive, adminToken: string | undefined): Router {
  const admin = requireAdmin(adminToken);
  const [ask, replays] = [askerFor(archive), new ReplaySender(archive)];
  return Router()
    .param("id", (_request, response, next, id: string) => (RUN_ID.test(id) ? next() : noSuchRun(response)))
    .get("/runs", async (request, response) => {
      response.json(await ask(request)("runs", runsQuery.parse(withoutBlanks(request.query))));
    })
    .get("/history", requireGuest, async (request, response) => {
      response.json(await ask(request)("runs", runsQuery.parse(withoutBlanks(request.query)), bearerOf(request)));
    })
    .get("/leaderboard", async (request, response) => {
      response.json(await ask(request)("board", boardQuery.parse(withoutBlanks(request.query))));
    })
    .get("/runs/:id", async (request, response) => {
      const run = await ask(request)("runWithRank", request.params.id);
      if (run) response.json(run);
      else noSuchRun(response);
    })
    .get("/runs/:id/replay", async (request, response) => {
      if (await replays.send(request.params.id, response)) return;
      if (await ask(request)("run", request.params.id))
        response.status(410).json({ error: "This run's recording is no longer kept" });
      else noSuchRun(response);
    })
    .delete("/runs/:id", admin, async (request, response) => {
      if (await ask(request)("removeRun", String(request.params.id))) response.json({ removed: 1 });
      else noSuchRun(response);
    })
    .delete("/names", admin, async (request, response) => {
      response.json({ removed: await ask(request)("removeName", nameQuery.parse(request.query).name) });
    });
}
