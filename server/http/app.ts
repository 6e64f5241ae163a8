import compression from "compression";
import express, { Router, type Express } from "express";
import type { Logger } from "pino";
import { BUILD_HEADER } from "../../shared/protocol/wire/messages.ts";
import type { Metrics } from "../metrics.ts";
import { requireAdmin } from "./admin.ts";
import { jsonErrors, notFound } from "./errors.ts";
import { limitRequests, securityHeaders } from "./middleware.ts";
import { pages } from "./pages.ts";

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

export function createApp(options: AppOptions): Express {
  const { publicUrl, metrics } = options;
  const prefix = prefixOf(publicUrl);
  const site = Router()
    .use(["/api", "/healthz", "/metrics"], (_request, response, next) => {
      response.set({ "Cache-Control": "no-store", [BUILD_HEADER]: options.build });
      next();
    })
    .use(["/api", "/metrics"], limitRequests(options.requestsPerMinute))
    .get("/healthz", (_request, response) => {
      const status = options.health();
      response.status(status === "stopping" ? 503 : 200).json({ status });
    })
    .get("/metrics", requireAdmin(options.adminToken), async (_request, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  for (const [path, router] of Object.entries(options.apis)) site.use(path, router);
  site.use(pages(options.clientDir, prefix, options.build), notFound);

  const app = express()
    .set("trust proxy", options.trustedProxies)
    .use(securityHeaders(publicUrl?.startsWith("https:") ?? false, options.socketSources), compression());
  // A proxy may forward the prefix or strip it, so the routes are mounted both ways.
  if (prefix) app.use(prefix, site);
  return app.use(site, jsonErrors(options.log, metrics.refused));
}
