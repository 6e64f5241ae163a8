import { Router } from "express";
import type { PlayersStudies } from "../persona-fit/server/studies.ts";
import type { Archive } from "../store/archive.ts";
import { requireAdmin } from "./admin.ts";
import { askerFor } from "./middleware.ts";

/** Neither route reads a body, so nothing that a client sends reaches the fit or its bots. */
export function playersApi(archive: Archive, studies: PlayersStudies, adminToken: string | undefined): Router {
  const ask = askerFor(archive);
  return Router()
    .use(requireAdmin(adminToken))
    .get("/", async (request, response) => {
      response.json(await studies.latest(ask(request)));
    })
    .post("/", async (request, response) => {
      response
        .status(202)
        .location(request.baseUrl)
        .json(await studies.start(ask(request)));
    });
}
