import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, RequestHandler } from "express";

/** Digests are all of one length, so comparing them gives away neither a token's letters nor its length. */
const digest = (token: string): Buffer => createHash("sha256").update(token).digest();

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.get("Authorization") ?? "")?.[1];

/** Lets through only requests that bear the admin token. With no token set, that is none. */
export function requireAdmin(adminToken: string | undefined): RequestHandler {
  return (request, response, next) => {
    const given = bearerOf(request);
    if (adminToken && given && timingSafeEqual(digest(given), digest(adminToken))) next();
    else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "This needs the admin token" });
  };
}
