import { expect } from "vitest";
import { SOLO, until } from "./harness.ts";

/** Opens five runs over the servers, and pages through them while one closes and another opens. */
export async function checkPaging(servers) {
  const at = (index) => servers[index % servers.length];
  const pageAt = async (index, query) => {
    const { rooms, next } = await (await fetch(`${at(index).server.url}/api/rooms?${query}`)).json();
    return { codes: rooms.map(({ code }) => code), next };
  };
  const sessions = [];
  for (let index = 0; index < 5; index++) sessions.unshift(await at(index).enter(SOLO));
  const codes = sessions.map(({ party }) => party.code);
  await until(async () => (await pageAt(0, "")).codes.length === 5);
  expect(await pageAt(0, "limit=5")).toEqual({ codes, next: undefined });

  const first = await pageAt(0, "limit=2");
  sessions[1].leave();
  await at(1).enter(SOLO);
  await until(async () => !(await pageAt(0, "")).codes.includes(codes[1]));
  const second = await pageAt(1, `limit=2&after=${first.next}`);
  const third = await pageAt(2, `limit=2&after=${second.next}`);

  expect([first.codes, second.codes, third.codes]).toEqual([codes.slice(0, 2), codes.slice(2, 4), codes.slice(4)]);
  expect(third.next).toBeUndefined();
}
