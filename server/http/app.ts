import compression from "compression";
import express, { type Express, type Router } from "express";
import type { Logger } from "pino";
import { jsonErrors, notFound } from "./errors.ts";
import { pages } from "./pages.ts";

/** `apis` are mounted by their paths. */
export function createApp(apis: Record<string, Router>, clientDir: string, log: Logger): Express {
  const app = express().disable("x-powered-by").use(compression());
  app.use((_request, response, next) => {
    response.set({ "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer" });
    next();
  });
  app.use(["/api", "/healthz"], (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  app.get("/healthz", (_request, response) => {
    response.json({ status: "ok" });
  });
  for (const [path, router] of Object.entries(apis)) app.use(path, router);
  return app.use(pages(clientDir), notFound, jsonErrors(log));
}
