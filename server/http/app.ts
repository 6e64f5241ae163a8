import { constants } from "node:zlib";
import compression from "compression";
import express, { Router, type Request } from "express";
import type { Logger } from "pino";
import { BUILD_HEADER } from "../../shared/protocol/wire/messages.ts";
import type { Metrics } from "../metrics.ts";
import { scheduler } from "../rooms/scheduler.ts";
import { requireAdmin } from "./admin.ts";
import { jsonErrors, notFound, refuseTooFast } from "./errors.ts";
import { Gate } from "./gate.ts";
import { addressOf, limitRequests, securityHeaders } from "./middleware.ts";
import { pages } from "./pages.ts";
import { turnsOf } from "./turns.ts";

/** A `degraded` process still serves players, but it cannot reach Redis or its saves are failing. */
export type Health = "ok" | "degraded" | "stopping";

interface AppOptions {
  /** The API's routers, by the path at which each is mounted. */
  readonly apis: Record<string, Router>;
  readonly clientDir: string;
  readonly build: string;
  readonly publicUrl: string | undefined;
  readonly socketSources: readonly string[];
  readonly trustedProxies: number;
  readonly requestsPerMinute: number;
  readonly adminToken: string | undefined;
  readonly health: () => Health;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** The public URL's path, such as `/anchor`, or the empty string. */
const prefixOf = (publicUrl: string | undefined): string =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, "") : "";

/**
 * Compresses the answers that are made afresh for each request. The settings are light, because a compressor with
 * Brotli's default window takes megabytes.
 */
const compressFresh = compression({
  filter: (_request, response) => /json|text/.test(response.get("Content-Type") ?? ""),
  level: 3,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 16 } },
});

/** Every route, behind the gate that shares the thread among addresses. */
export function createApp(options: AppOptions): Gate {
  const { publicUrl, metrics } = options;
  const prefix = prefixOf(publicUrl);
  const site = Router()
    .use(["/api", "/healthz", "/metrics"], (_request, response, next) => {
      response.set({ "Cache-Control": "no-store", [BUILD_HEADER]: options.build });
      next();
    })
    .use(["/api", "/metrics"], limitRequests(options.requestsPerMinute), compressFresh)
    .get("/healthz", (_request, response) => {
      const status = options.health();
      response.status(status === "stopping" ? 503 : 200).json({ status });
    })
    .get("/metrics", requireAdmin(options.adminToken), async (_request, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  for (const [path, router] of Object.entries(options.apis)) site.use(path, router);
  site.use(pages(options.clientDir, prefix, options.build), notFound);

  const secure = securityHeaders(publicUrl?.startsWith("https:") ?? false, options.socketSources);
  const app = express().set("trust proxy", options.trustedProxies).use(secure);
  // A proxy may forward the prefix or strip it, so the routes are mounted both ways.
  if (prefix) app.use(prefix, site);
  app.use(site, jsonErrors(options.log, metrics.refused));

  return new Gate(turnsOf(app), {
    // Express has not seen the request yet, so a stand-in for it applies Express's rules about proxies.
    addressOf: ({ headers, socket }) =>
      addressOf(Object.create(app.request, { headers: { value: headers }, socket: { value: socket } }) as Request),
    onWork: () => scheduler.wakeIfLate(),
    answer: app,
    refuse: (request, response) => {
      metrics.refused("tooFast");
      secure(request, response, () => refuseTooFast(response));
    },
  });
}
