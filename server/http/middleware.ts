import type { Request, RequestHandler } from "express";
import { ipKeyGenerator, rateLimit, type Options } from "express-rate-limit";
import helmet from "helmet";
import { RefusedError } from "../../shared/protocol/party.ts";
import type { Archive } from "../store/archive.ts";
import { MonotonicStore } from "./rate-store.ts";

/** The key for rate limits: an IPv4 address, or an IPv6 /56, which is what one household is given. */
export const addressOf = (request: Request): string => ipKeyGenerator(request.ip ?? "");

/** How a route asks the database, so that its query waits for the turn of the request's address. */
export const askerFor =
  (archive: Archive) =>
  (request: Request): Archive["ask"] =>
    archive.askFor(addressOf(request));

const byAddress = (limit: number, windowMs: number): Partial<Options> => ({
  limit,
  windowMs,
  store: new MonotonicStore(windowMs),
  keyGenerator: addressOf,
  legacyHeaders: false,
  standardHeaders: true,
  handler: (_request, _response, next) => next(new RefusedError("tooFast")),
});

export const limitRequests = (perMinute: number): RequestHandler => rateLimit(byAddress(perMinute, 60_000));

/** Counts only the requests that are answered with 201. */
export const limitCreations = (perHour: number): RequestHandler =>
  rateLimit({
    ...byAddress(perHour, 3_600_000),
    skipFailedRequests: true,
    requestWasSuccessful: (_request, response) => response.statusCode === 201,
  });

/** `socketSources` are the origins, besides the page's own, to which the page may open WebSockets. */
export const securityHeaders = (isHttps: boolean, socketSources: readonly string[]): ReturnType<typeof helmet> =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        connectSrc: ["'self'", ...socketSources],
        imgSrc: ["'self'", "data:"],
        // A balance report is one file, with its styles in it.
        styleSrc: ["'self'", "'unsafe-inline'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Subdomains may belong to other sites, so the game does not force HTTPS on them.
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Browsers ignore these two headers over plain HTTP, and log a warning about them.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });
