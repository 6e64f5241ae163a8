import { Client } from "colyseus.js";
import { expect, test } from "vitest";
import { serve, SOLO, until } from "../server/rooms/harness.ts";
import { redisUrl, startRedis } from "./support/redis.ts";

test("with many processes and no proxy, a stock client and the game's own both reach another process's room", async (t) => {
  const redis = await startRedis();
  t.onTestFinished(() => redis.close());
  await redis.start();
  const owner = await serve(t, { redisUrl: redisUrl(redis.port) });
  const other = await serve(t, { redisUrl: redisUrl(redis.port) });
  const player = await owner.enter({ ...SOLO, bpm: 90 });
  expect((await other.watch(player)).state.tempo.bpm).toBe(90);

  const body = JSON.stringify({ way: "watch", code: player.party.code });
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const { reservation } = await (await fetch(`${other.server.url}/api/entries`, request)).json();
  expect(reservation.publicAddress).toContain(new URL(owner.server.url).host);
  const room = await new Client(`${other.server.url}/ws`).consumeSeatReservation(reservation);
  expect(await until(() => room.state.heroes?.get("1")?.name)).toBe("Ada");
  await room.leave();
});
