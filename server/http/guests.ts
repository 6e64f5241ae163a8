import express, { Router, type Request, type RequestHandler } from "express";
import { z } from "zod";
import { GUEST_TOKEN, MAX_PROFILE_BYTES, RUN_ID } from "../../shared/protocol/runs.ts";
import type { Archive } from "../store/archive.ts";
import { MAX_MERGED_GUESTS } from "../store/guests.ts";
import { bearerOf } from "./admin.ts";
import { askerFor, limitCreations } from "./middleware.ts";
import { takeTurn } from "./turns.ts";

/**
 * Anyone can invent a token, so this bounds what one address can add to the database. It allows for several school
 * classes behind one address.
 */
const NEW_PROFILES_PER_HOUR = 200;

const tokenOf = (request: Request): string => bearerOf(request) ?? "";

export const requireGuest: RequestHandler = (request, response, next) => {
  if (GUEST_TOKEN.test(tokenOf(request))) next();
  else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "This needs a guest's token" });
};

const profileChange = z.record(z.string(), z.unknown());
const merger = z.strictObject({ token: z.string().regex(GUEST_TOKEN) });
const withdrawal = z.strictObject({ what: z.enum(["name", "run"]), runId: z.string().regex(RUN_ID).optional() });

/** The routes for a guest's own profile, progress and history, authorised by the token that their browser generated. */
export function guestsApi(archive: Archive): Router {
  const ask = askerFor(archive);
  const json = Router().use(express.json({ limit: MAX_PROFILE_BYTES, type: () => true }), takeTurn);
  return Router()
    .get("/profile", requireGuest, async (request, response) => {
      response.json(await ask(request)("guest", tokenOf(request)));
    })
    .patch("/profile", requireGuest, limitCreations(NEW_PROFILES_PER_HOUR), json, async (request, response) => {
      const result = await ask(request)("changeProfile", tokenOf(request), profileChange.parse(request.body));
      if (result === "tooLarge")
        response.status(413).json({ error: `A profile is at most ${MAX_PROFILE_BYTES} bytes` });
      else response.status(result === "made" ? 201 : 200).json({});
    })
    .get("/progress", requireGuest, async (request, response) => {
      response.json(await ask(request)("progress", tokenOf(request)));
    })
    .delete("/progress", requireGuest, async (request, response) => {
      await ask(request)("eraseProgress", tokenOf(request));
      response.status(204).end();
    })
    .post("/history/merge", requireGuest, json, async (request, response) => {
      const isMerged = await ask(request)("mergeGuests", tokenOf(request), merger.parse(request.body).token);
      if (isMerged) response.json(await ask(request)("guest", tokenOf(request)));
      else response.status(409).json({ error: `A history can join at most ${MAX_MERGED_GUESTS} guests` });
    })
    .post("/history/withdraw", requireGuest, json, async (request, response) => {
      const asked = withdrawal.parse(request.body);
      const runs = await ask(request)("withdraw", tokenOf(request), asked);
      if (asked.runId !== undefined && runs === 0) response.status(404).json({ error: "No run of yours has this id" });
      else response.json({ runs });
    });
}
