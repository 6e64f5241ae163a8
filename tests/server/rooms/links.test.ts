import { test } from "vitest";
import { listRooms, requestEntry } from "../../../client/net/api.ts";
import { BUILD_HEADER } from "../../../shared/protocol/wire/messages.ts";
import { HOST, READY, refusalOf, serve, SOLO, until } from "./harness.ts";

const PRIVATE = { ...HOST, isPublic: false };
const joining = (code, more = {}) => ({ way: "join", name: "Bo", code, ...more });
const watching = (code, more = {}) => ({ way: "watch", code, ...more });
const answerTo = (server, entry) => refusalOf(requestEntry(server.url, entry));

const post = (server, entry, headers = {}) =>
  fetch(`${server.url}/api/entries`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(entry),
  });

test.concurrent("a private room's two links are long secrets, and each gives only its own thing", async (t) => {
  const { server, enter, bare } = await serve(t);
  const { short, seat, watch } = (await enter(PRIVATE)).party.invite;
  const told = JSON.stringify([await requestEntry(server.url, watching(watch)), (await bare(watching(watch))).party]);

  t.expect([seat, watch]).toEqual(Array(2).fill(t.expect.stringMatching(/^\w{12}$/)));
  t.expect(await answerTo(server, joining(watch))).toBe("wrongCode");
  t.expect(await answerTo(server, watching(seat))).toBe("wrongCode");
  t.expect(await answerTo(server, joining(seat))).toBe("admitted");
  t.expect([short, seat].filter((code) => told.includes(code))).toEqual([]);
  t.expect(await requestEntry(server.url, watching(seat, { isInvited: true }))).toMatchObject({ code: watch });
});

test.concurrent("a private room's short code works only while its lobby is open", async (t) => {
  const { server, enter, start } = await serve(t);
  const host = await enter(PRIVATE);
  const { short, seat } = host.party.invite;
  const friend = await enter(joining(short));
  await start(host, friend);
  const solo = await enter({ ...SOLO, isPublic: false });

  t.expect(friend.party.code).toBe(seat);
  for (const entry of [joining(short), watching(short), watching(solo.party.invite.short)])
    t.expect(await answerTo(server, entry)).toBe("wrongCode");
  t.expect(await answerTo(server, joining(seat))).toBe("admitted");
  t.expect(await answerTo(server, joining(short, { seatToken: friend.seatToken }))).toBe("admitted");
});

test.concurrent(
  "going private dismisses the spectators who came from the list, and keeps those with the link",
  async (t) => {
    const { server, enter } = await serve(t);
    const player = await enter(SOLO);
    const { short, watch } = player.party.invite;
    const [stranger, friend] = [await enter(watching(short)), await enter(watching(watch))];
    player.send({ type: "configure", isPublic: false });

    t.expect(await until(() => stranger.refusal)).toBe("madePrivate");
    t.expect(friend.refusal).toBeUndefined();
    t.expect(await answerTo(server, watching(short))).toBe("wrongCode");
  },
);

test.concurrent(
  "an address that keeps giving wrong codes gets 429, and only short codes of private rooms stop working",
  async (t) => {
    const { server, enter } = await serve(t, { trustedProxies: 1 });
    const [lobby, open] = [(await enter(PRIVATE)).party.invite, (await enter(HOST)).party.invite];
    const statusOf = async (entry, headers) => (await post(server, entry, headers)).status;
    const statuses = await Promise.all(Array.from({ length: 60 }, (_, guess) => statusOf(joining(`A${1000 + guess}`))));

    t.expect(statuses.filter((status) => status !== 429)).toEqual(Array(20).fill(404));
    t.expect(await statusOf(joining(lobby.short))).toBe(429);
    t.expect(await statusOf(joining(lobby.short), { [BUILD_HEADER]: "another" })).toBe(429);
    t.expect(await statusOf(joining(lobby.short), { "X-Forwarded-For": "192.0.2.7" })).toBe(200);
    t.expect([await statusOf(joining(lobby.seat)), await statusOf(joining(open.short))]).toEqual([200, 200]);
  },
);

test.concurrent("a class that all mistype one code, and then all give the right one, is not limited", async (t) => {
  const { server, enter } = await serve(t);
  const { short } = (await enter(PRIVATE)).party.invite;
  const answers = async (entry) =>
    new Set(await Promise.all(Array.from({ length: 30 }, () => answerTo(server, entry))));

  t.expect(await answers(joining("AEIOU"))).toEqual(new Set(["wrongCode"]));
  t.expect(await answers(watching(short))).toEqual(new Set(["admitted"]));
});

test.concurrent(
  "a removed player stays out: after a reload, in quick match, and as a private room's spectator",
  async (t) => {
    const { server, enter } = await serve(t);
    const guestToken = "the-removed-players-token";
    const host = await enter(HOST);
    const { code } = host.party;
    const guest = await enter(joining(code, { guestToken }));
    host.send({ type: "remove", seat: guest.seat });
    await until(() => guest.refusal);

    for (const entry of [joining(code, { guestToken }), joining(code, { seatToken: guest.seatToken })])
      t.expect(await answerTo(server, entry)).toBe("removed");
    t.expect((await enter({ way: "quick", name: "", guestToken })).party.code).not.toBe(code);
    t.expect(await answerTo(server, joining(code))).toBe("admitted");

    host.send({ type: "configure", isPublic: false });
    await until(() => !host.party.isPublic);
    t.expect(await answerTo(server, watching(host.party.invite.watch, { guestToken }))).toBe("removed");
  },
);

test.concurrent("a host cannot publish a private run under way", async (t) => {
  const { server, enter, join, start, runOf } = await serve(t);
  const host = await enter(PRIVATE);
  await start(host, await join(host));
  host.send({ type: "configure", isPublic: true });
  host.send({ type: "rename", name: "Heard" });
  await until(() => host.party.seats[0]?.name === "Heard");

  t.expect([host.party.isPublic, runOf(host).isPublic, await listRooms(server.url)]).toEqual([false, false, []]);
});

test.concurrent(
  "a lobby that goes public asks its guests again, and stays private for one who cannot answer",
  async (t) => {
    const { enter, join, link, runOf } = await serve(t);
    const [host, line] = [await enter(PRIVATE), await link()];
    const guest = await join(host, "Bo", line.url);
    guest.send(READY);
    await until(() => host.party.seats[1]?.ready);
    host.send({ type: "configure", isPublic: true });
    await until(() => host.party.isPublic);
    t.expect(host.party.seats[1].ready).toBe(false);

    await line.close();
    await until(() => host.party.seats[1]?.away);
    host.send(READY);
    await until(() => host.party.status === "playing");
    t.expect([host.party.isPublic, runOf(host).isPublic]).toEqual([false, false]);
  },
);

test.concurrent(
  "a solo player's choice not to be listed counts at once, and to be listed from the next run",
  async (t) => {
    const { enter, runOf } = await serve(t);
    const player = await enter(SOLO);
    const restartWith = async (isPublic) => {
      const [run, { runNumber }] = [runOf(player), player.party];
      for (const command of [{ type: "pause" }, { type: "configure", isPublic }, READY]) player.send(command);
      await until(() => player.party.runNumber > runNumber);
      return [run.isPublic, runOf(player).isPublic];
    };

    t.expect(await restartWith(false)).toEqual([false, false]);
    t.expect(await restartWith(true)).toEqual([false, true]);
  },
);

test.concurrent("a page of another build is told to reload, unless it is taking its seat back", async (t) => {
  const { server, enter } = await serve(t);
  const { party, seatToken } = await enter(HOST);
  const [, build] = /name="anchor-build" content="(\w+)"/.exec(await (await fetch(server.url)).text());
  const stale = await post(server, SOLO, { [BUILD_HEADER]: "another" });

  t.expect([stale.status, stale.headers.get(BUILD_HEADER), (await stale.json()).refusal]).toEqual([
    409,
    build,
    "outdated",
  ]);
  t.expect((await post(server, SOLO, { [BUILD_HEADER]: build })).status).toBe(200);
  t.expect((await post(server, joining(party.code, { seatToken }), { [BUILD_HEADER]: "another" })).status).toBe(200);
});
