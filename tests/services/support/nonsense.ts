import { once } from "node:events";
import { connect } from "node:net";
import { Protocol } from "@colyseus/core";
import fc from "fast-check";
import { Message } from "../../../shared/protocol/wire/messages.ts";

const ROUTES = ["entries", "rooms", "rules", "runs", "runs/", "history", "leaderboard", "names", "balance", "balance/"];
const PATHS = [
  ...ROUTES.map((route) => `/api/${route}`),
  "/api/balance/watch",
  "/play/",
  "/assets/",
  "/ws/game1/",
  "/metrics",
  "/",
];
const KEYS = ["way", "name", "code", "seatToken", "mode", "type", "seat", "limit", "after", "tuning", "__proto__"];
const WORDS = ["join", "watch", "quick", "level1", "ready", "remove", "configure", "rename", "", "\0", "%", "../.."];

const value = fc.oneof(fc.constantFrom(...WORDS), fc.jsonValue({ maxDepth: 2 }));
/** The right keys with the wrong values get further than noise does. */
const nearMiss = fc.dictionary(fc.constantFrom(...KEYS), value, { minKeys: 1 }).map((body) => JSON.stringify(body));
const noise = fc.uint8Array({ maxLength: 300, size: "max" });

const UPGRADE = [
  "Connection: Upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  `Sec-WebSocket-Key: ${btoa("sixteen bytes ok")}`,
];
const HEADERS = [
  "Content-Encoding: gzip",
  "Transfer-Encoding: chunked",
  "Range: bytes=9-1",
  "X-Forwarded-For: ,::g,",
  "Expect: x",
];

/** The bytes of something like a request. */
export const badRequest = fc.oneof(noise, {
  weight: 9,
  arbitrary: fc
    .record({
      method: fc.constantFrom("GET", "POST", "POST", "DELETE", "HEAD", "BREW"),
      path: fc.constantFrom(...PATHS),
      tail: fc.oneof(
        fc.constant(""),
        fc.string(),
        fc.tuple(fc.constantFrom(...KEYS), fc.string()).map(([key, text]) => `?${key}=${encodeURIComponent(text)}`),
      ),
      headers: fc.oneof(fc.constant([]), fc.constant(UPGRADE), fc.subarray(HEADERS)),
      body: fc.oneof(nearMiss, fc.json(), fc.string({ unit: "binary" })),
    })
    .map(({ method, path, tail, headers, body }) => {
      const own = ["Host: anchor", "Authorization: Bearer open-sesame", "Content-Type: application/json"];
      const head = [
        `${method} ${path}${tail} HTTP/1.1`,
        ...own,
        `Content-Length: ${Buffer.byteLength(body)}`,
        ...headers,
      ];
      return Buffer.from(`${head.join("\r\n")}\r\n\r\n${body}`);
    }),
});

/** Sends the bytes to a port of the test's own, and hangs up at the first answer or soon after. Resolves to its status. */
export async function sendRaw(port: number, bytes: Uint8Array): Promise<number | undefined> {
  const socket = connect(port, "127.0.0.1").on("error", () => undefined);
  socket.write(bytes);
  const [answer] = await once(socket, "data", { signal: AbortSignal.timeout(60) }).catch(() => []);
  socket.destroy();
  return answer && Number(String(answer).split(" ")[1]);
}

const message = fc
  .tuple(
    fc.constantFrom(...Object.values(Message)),
    fc.oneof(
      noise,
      nearMiss.map((text) => Buffer.from(text)),
    ),
  )
  .map(([type, body]) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, type, ...body));

export const badFrames = fc.array(fc.oneof(noise, message, message, message), { minLength: 1, maxLength: 6 });
