import { STATUS_CODES, type ServerResponse } from "node:http";
import type { ErrorRequestHandler, RequestHandler } from "express";
import type { Logger } from "pino";
import { ZodError } from "zod";
import { MAX_NAME_LENGTH, RefusedError, type Refusal } from "../../shared/protocol/party.ts";
import { GUESS_WINDOW_MS } from "./code-guess-limiter.ts";

/** How long an address that has too many requests under way is asked to wait. */
const BACKLOG_RETRY_SECONDS = "5";
const TOO_FAST = "Too many requests come from this address";

const REFUSALS: Partial<Record<Refusal, readonly [status: number, message: string]>> = {
  wrongCode: [404, "No room has this code"],
  expired: [410, "This room has closed"],
  full: [409, "There is no place left"],
  removed: [403, "The host has removed this player"],
  badName: [400, `A name is at most ${MAX_NAME_LENGTH} printable characters`],
  tooManyWatching: [409, "This room has all the spectators that it can take"],
  addressLimit: [429, "Too many rooms or clients come from this address"],
  tooFast: [429, TOO_FAST],
  tooManyGuesses: [429, "Too many wrong codes come from this address"],
  outdated: [409, "This page is from another version of the game. Reload it"],
  serverFull: [503, "The server has no space for another room"],
  serverStopping: [503, "The server is shutting down"],
  interrupted: [410, "This room's run could not be continued, and was stored as interrupted"],
};

export const notFound: RequestHandler = (_request, response) => {
  response.status(404).json({ error: "Not Found" });
};

/** Refuses a request that Express has not seen, and closes its connection. */
export function refuseTooFast(response: ServerResponse): void {
  response
    .writeHead(429, { "Content-Type": "application/json", "Retry-After": BACKLOG_RETRY_SECONDS, Connection: "close" })
    .end(JSON.stringify({ error: TOO_FAST, refusal: "tooFast" }));
}

/** Express's own errors carry a status. Their messages can contain file paths, so only the status is sent. */
const statusOf = (error: unknown): number =>
  error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : 500;

export function jsonErrors(log: Logger, onRefusal: (refusal: Refusal) => void): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
    } else if (error instanceof RefusedError) {
      onRefusal(error.refusal);
      const [status, message] = REFUSALS[error.refusal] ?? [503, "The room is not available"];
      if (error.refusal === "tooManyGuesses") response.set("Retry-After", String(GUESS_WINDOW_MS / 1000));
      if (error.refusal === "tooFast" && !response.get("Retry-After"))
        response.set("Retry-After", BACKLOG_RETRY_SECONDS);
      response.status(status).json({ error: message, refusal: error.refusal });
    } else if (error instanceof ZodError) {
      const faults = error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
      response.status(400).json({ error: faults.join("; ") });
    } else {
      const status = statusOf(error);
      if (status >= 500) log.error({ err: error }, "A request failed");
      response.status(status).json({ error: STATUS_CODES[status] });
    }
  };
}
