import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Gate, MAX_OPEN_REQUESTS, MAX_PIPELINED_REQUESTS } from "../../../server/http/gate.ts";
import { Turns } from "../../../server/http/turns.ts";
import { until } from "../rooms/harness.ts";
import { raw } from "./raw.ts";

/** A gate whose addresses are the first letters of paths. A request for `/x/hold` is never answered. */
async function gated() {
  const held = [];
  const gate = new Gate(new Turns(), {
    addressOf: ({ url }) => url[1],
    answer: ({ url }, response) => (url.endsWith("hold") ? held.push(response) : response.end(`[${url}]`)),
    refuse: (_request, response) => response.writeHead(429).end(),
  });
  const server = createServer(gate.onRequest);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  function pipeline(paths) {
    const socket = connect(port, "127.0.0.1").on("error", () => undefined);
    socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: x\r\n\r\n`).join(""));
    const link = { socket, text: "", closed: new Promise((resolve) => socket.on("close", resolve)) };
    socket.on("data", (bytes) => (link.text += bytes));
    return link;
  }
  /** How many more upgrades the address may queue just now. */
  async function placesLeft(address) {
    const ask = () => new Promise((decide) => gate.onUpgrade({ url: `/${address}` }, decide));
    const decisions = await Promise.all(Array.from({ length: MAX_OPEN_REQUESTS }, ask));
    return decisions.filter(Boolean).length;
  }
  return { held, pipeline, placesLeft, gate, get: (path) => raw(`http://127.0.0.1:${port}${path}`) };
}

test("past its open requests an address is refused without waiting, and another is not", async () => {
  const { gate } = await gated();
  const decisions = [];
  const ask = (address) => gate.onUpgrade({ url: `/${address}` }, (isIn) => decisions.push(`${address} ${isIn}`));
  for (let count = 0; count <= MAX_OPEN_REQUESTS; count++) ask("a");
  ask("b");

  await until(() => decisions.length > 2);
  expect(decisions.slice(0, 3)).toEqual(["a false", "a true", "b true"]);
});

test("a request counts until its connection closes, and those pipelined behind it never start", async () => {
  const { pipeline, held, placesLeft, get } = await gated();
  const links = [pipeline(["/a/hold", "/a/hold"]), pipeline(["/b/hold", "/b/hold", "/b/hold"])];
  await until(() => held.length === 2);
  const closing = Promise.race(held.map((response) => once(response, "close")));
  links[1].socket.destroy();
  await closing;

  expect(await Promise.all([placesLeft("a"), placesLeft("b")])).toEqual([MAX_OPEN_REQUESTS - 1, MAX_OPEN_REQUESTS]);
  expect((await get("/c")).status).toBe(200);
  expect(held).toHaveLength(2);
});

test("pipelined requests are answered in order, and too many close the connection", async () => {
  const { pipeline } = await gated();
  const few = pipeline(["/a/1", "/a/2", "/a/3"]);
  const many = pipeline(["/b/hold", ...Array(MAX_PIPELINED_REQUESTS + 1).fill("/b")]);

  await until(() => few.text.includes("[/a/3]"));
  expect(few.text.match(/\[.*?]/g)).toEqual(["[/a/1]", "[/a/2]", "[/a/3]"]);
  await many.closed;
  expect(many.text).toBe("");
});
