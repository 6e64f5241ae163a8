import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { Router, type RequestHandler } from "express";

/** The built client. Files under /assets have a hash in their names, so they are kept; the rest is checked each time. */
export function pages(clientDir: string, prefix: string): Router {
  const page =
    (file: string, status = 200): RequestHandler =>
    async (_request, response) => {
      // A page names everything from the root, and what it loads names the rest from its own place.
      const html = (await readFile(join(clientDir, file), "utf8")).replaceAll('="/', `="${prefix}/`);
      response.status(status).type("html").set("Cache-Control", "public, max-age=0").send(html);
    };
  // A browser asks for HTML by name, and the game then shows a way back. Programs go on to the JSON error.
  const forBrowsers: RequestHandler = (request, response, next) => {
    response.vary("Accept");
    next(request.accepts("json", "html") === "html" ? undefined : "route");
  };
  return Router()
    .get(["/", "/index.html", "/play/:code", "/watch/:code", "/replay{/:id}"], page("index.html"))
    .get("/lab{/index.html}", page("lab/index.html"))
    .use("/assets", express.static(join(clientDir, "assets"), { immutable: true, maxAge: "1y", redirect: false }))
    .use(express.static(clientDir, { index: false, redirect: false }))
    .get(/^\/(?!api\/|assets\/)/, forBrowsers, page("index.html", 404));
}
