import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, RequestHandler } from "express";

/**
 * Digests all have one length, so comparing them in constant time leaks neither a token's characters nor its length.
 */
const digest = (token: string): Buffer => createHash("sha256").update(token).digest();

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.get("Authorization") ?? "")?.[1];

/** Accepts only requests whose bearer token is the admin token. If no admin token is set, it accepts none. */
export function requireAdmin(adminToken: string | undefined): RequestHandler {
  return (request, response, next) => {
    const given = bearerOf(request);
    if (adminToken && given && timingSafeEqual(digest(given), digest(adminToken))) next();
    else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "This needs the admin token" });
  };
}
