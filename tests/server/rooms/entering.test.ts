import { test } from "vitest";
import { listRooms, requestEntry } from "../../../client/net/api.ts";
import { connect } from "../../../client/net/connect.ts";
import { HOST, refusalOf, seatOf, serve, SOLO, until } from "./harness.ts";

test.concurrent("a wrong, a full and an expired code are each refused in their own words", async (t) => {
  const { enter, join, server } = await serve(t);
  const host = await enter(HOST);
  const guests = [await join(host), await join(host), await join(host)];
  const { code } = host.party;

  t.expect(await refusalOf(enter({ way: "join", name: "", code: "AEIOU" }))).toBe("wrongCode");
  t.expect(await refusalOf(enter({ way: "watch", code: "__proto__" }))).toBe("wrongCode");
  t.expect(await refusalOf(join(host))).toBe("full");
  const room = server.rooms.find(code);
  for (const session of [host, ...guests]) session.leave();
  await until(() => room.isClosed);
  t.expect(await refusalOf(join(host))).toBe("expired");
  t.expect(await refusalOf(enter({ way: "watch", code }))).toBe("expired");
});

test.concurrent("a code may be typed in lower case", async (t) => {
  const { enter } = await serve(t);
  const { party } = await enter(HOST);
  t.expect((await enter({ way: "join", name: "", code: ` ${party.code.toLowerCase()} ` })).seat).toBe(1);
});

test.concurrent("twenty joins at once fill exactly four seats", async (t) => {
  const { enter, join } = await serve(t);
  const host = await enter(HOST);
  const answers = await Promise.all(Array.from({ length: 20 }, () => refusalOf(join(host))));

  t.expect(answers.toSorted()).toEqual([...Array(3).fill("admitted"), ...Array(17).fill("full")]);
  await until(() => host.party.seats.length === 4);
  t.expect(host.party.seats.map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
});

test.concurrent("twenty quick matches at once make five full parties", async (t) => {
  const { enter } = await serve(t);
  const sessions = await Promise.all(Array.from({ length: 20 }, () => enter({ way: "quick", name: "" })));

  t.expect(new Set(sessions.map(({ party }) => party.code)).size).toBe(5);
  t.expect(new Set(sessions.map(({ party, seat }) => party.code + seat)).size).toBe(20);
});

test.concurrent("quick match takes a public lobby before a run, and never a private or solo room", async (t) => {
  const { enter, start } = await serve(t);
  await Promise.all([enter(SOLO), enter({ ...HOST, isPublic: false })]);
  const playing = await enter(HOST);
  await start(playing);
  const waiting = await enter(HOST);
  const quick = async () => (await enter({ way: "quick", name: "" })).party.code;

  const codes = [await quick(), await quick(), await quick(), await quick()];
  t.expect(codes).toEqual([...Array(3).fill(waiting.party.code), playing.party.code]);
});

test.concurrent("only public runs under way are listed, and never a tutorial", async (t) => {
  const { enter, start, server } = await serve(t);
  const [listed] = await Promise.all(
    [HOST, HOST, { ...SOLO, isPublic: false }, { ...SOLO, mode: "tutorial" }, { way: "demo" }].map((entry) =>
      enter(entry),
    ),
  );
  await start(listed);

  t.expect(await listRooms(server.url)).toMatchObject([
    {
      code: listed.party.code,
      mode: "level1",
      difficulty: "normal",
      seats: [{ name: "Ada" }],
      freeSeats: 3,
      spectators: 0,
    },
  ]);
});

test.concurrent("a name in any script comes back as the same text, up to sixteen characters", async (t) => {
  const { enter } = await serve(t);
  for (const name of ["时间锚".repeat(5) + "锚", "مرساة", "👩‍👩‍👧‍👦".repeat(16), '<b>"&\\</b>', ""]) {
    t.expect(seatOf(await enter({ ...HOST, name })).name).toBe(name);
  }
});

test.concurrent("a name that is too long or not printable is refused", async (t) => {
  const { enter } = await serve(t);
  for (const name of ["a".repeat(17), "a\nb", "\u202eabc", "a" + "\u0301".repeat(40), "\ud800", "x".repeat(2000)]) {
    t.expect(await refusalOf(enter({ ...HOST, name }))).toBe("badName");
  }
});

test.concurrent("a seat that nobody comes to take is freed", async (t) => {
  const { enter, server } = await serve(t);
  const host = await enter(HOST);
  await requestEntry(server.url, { way: "join", name: "Bo", code: host.party.code });
  await until(() => host.party.seats.length === 2);
  server.rooms.find(host.party.code).setup.controller.seats.at(1).heardMs -= 15_000;

  await until(() => host.party.seats.length === 1);
  t.expect(seatOf(host).name).toBe("Ada");
});

test.concurrent("a solo room has no second seat, and a server at its limits refuses at once", async (t) => {
  const { enter, join, watch } = await serve(t, { limits: { rooms: 1, spectators: 1 } });
  const solo = await enter(SOLO);
  await watch(solo);

  t.expect(await Promise.all([join(solo), enter(HOST), watch(solo)].map(refusalOf))).toEqual([
    "full",
    "serverFull",
    "tooManyWatching",
  ]);
});

test.concurrent("spectators who come at once cannot pass the limit, or keep a player out", async (t) => {
  const { enter, join, watch } = await serve(t, { limits: { spectators: 3 } });
  const host = await enter(HOST);
  const answers = await Promise.all(Array.from({ length: 8 }, () => refusalOf(watch(host))));

  t.expect(answers.filter((answer) => answer === "admitted")).toHaveLength(3);
  t.expect((await join(host)).seat).toBe(1);
});

test.concurrent("the lobby knows when its link cannot reach friends", async (t) => {
  const [local, proxied] = [await serve(t), await serve(t, { publicUrl: "https://anchor.example" })];

  t.expect((await local.enter(HOST)).party.loopbackOnly).toBe(true);
  t.expect((await proxied.enter(HOST)).party).toMatchObject({
    loopbackOnly: false,
    publicUrl: "https://anchor.example",
  });
});

test.concurrent("a server that does not answer is unreachable", async (t) => {
  const link = await (await serve(t)).link();
  link.isDown = true;
  t.expect(await refusalOf(connect(link.url, SOLO))).toBe("unreachable");
});
