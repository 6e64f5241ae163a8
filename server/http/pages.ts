import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { Router, type RequestHandler } from "express";

/** The built client. Files under /assets have a hash in their names, so they are kept; the rest is checked each time. */
export function pages(clientDir: string, prefix: string): Router {
  const page =
    (file: string): RequestHandler =>
    async (_request, response) => {
      // A page names everything from the root, and what it loads names the rest from its own place.
      const html = (await readFile(join(clientDir, file), "utf8")).replaceAll('="/', `="${prefix}/`);
      response.type("html").set("Cache-Control", "public, max-age=0").send(html);
    };
  return Router()
    .get(["/", "/index.html", "/play/:code", "/watch/:code", "/replay{/:id}"], page("index.html"))
    .get("/lab{/index.html}", page("lab/index.html"))
    .use("/assets", express.static(join(clientDir, "assets"), { immutable: true, maxAge: "1y", redirect: false }))
    .use(express.static(clientDir, { index: false, redirect: false }));
}
