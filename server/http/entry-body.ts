import express, { type RequestHandler } from "express";
import type { Limits } from "../rooms/limits.ts";
import { limitRequests } from "./middleware.ts";

const hasLevelOrSong = (body: unknown): boolean =>
  typeof body === "object" && body !== null && ("level" in body || "song" in body);

/** Parses the JSON of an entry. One that brings a level or a song may be larger than any other, but less frequent. */
export function entryBody({ bodyBytes, customBodyBytes, customEntriesPerMinute }: Limits): RequestHandler {
  const sizes = new WeakMap<object, number>();
  const parse = express.json({
    limit: Math.max(bodyBytes, customBodyBytes),
    verify: (request, _response, bytes) => sizes.set(request, bytes.length),
  });
  const limitCustom = limitRequests(customEntriesPerMinute);
  const message = `An entry is at most ${bodyBytes} bytes, or ${customBodyBytes} with a level or a song`;
  return (request, response, next) =>
    parse(request, response, (error?: { readonly status?: number }) => {
      const isCustom = hasLevelOrSong(request.body);
      const limit = isCustom ? customBodyBytes : bodyBytes;
      if (error?.status === 413 || (sizes.get(request) ?? 0) > limit) response.status(413).json({ error: message });
      else if (isCustom && !error) void limitCustom(request, response, next);
      else next(error);
    });
}
