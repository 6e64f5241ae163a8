import { test } from "vitest";
import { BEAT_MS } from "../../standard-tempo.ts";
import { heroOf, HOST, piloting, PLAY_TICK, READY, seatOf, serve, until } from "./harness.ts";

test.concurrent("a run starts only when every player is ready, and a change of difficulty asks again", async (t) => {
  const { enter, join, start } = await serve(t);
  const host = await enter(HOST);
  const guest = await join(host);
  guest.send(READY);
  await until(() => seatOf(guest).ready);
  t.expect(guest.party.status).toBe("lobby");
  t.expect(guest.frame(performance.now(), 0)).toBeUndefined();

  host.send({ type: "configure", difficulty: "easy" });
  await until(() => guest.party.difficulty === "easy");
  t.expect(seatOf(guest).ready).toBe(false);
  await start(host, guest);
  t.expect(guest.frame(performance.now(), 0)).toMatchObject({
    heroId: 2,
    rules: { enemies: { melee: { attack: 25 } } },
  });
});

test.concurrent("only the host may remove a player, add a bot or change the room", async (t) => {
  const { enter, join } = await serve(t);
  const host = await enter(HOST);
  const guest = await join(host);
  guest.send({ type: "remove", seat: 0 });
  guest.send({ type: "addBot", persona: "expert" });
  guest.send({ type: "configure", difficulty: "hard", isPublic: false });
  guest.send(READY);
  await until(() => seatOf(guest).ready);
  t.expect(guest.party).toMatchObject({ difficulty: "normal", isPublic: true, seats: [{ seat: 0 }, { seat: 1 }] });

  host.send({ type: "remove", seat: 1 });
  await until(() => guest.refusal && host.party.seats.length === 1);
  t.expect(guest.refusal).toBe("removed");
});

test.concurrent("a player can change their own name, which is cut to fit", async (t) => {
  const { enter, join } = await serve(t);
  const host = await enter(HOST);
  const guest = await join(host);
  guest.send({ type: "rename", name: `小\n锚${"x".repeat(30)}` });
  guest.send(READY);
  await until(() => host.party.seats[1]?.ready);
  t.expect(host.party.seats[1]?.name).toBe(`小锚${"x".repeat(14)}`);
});

test.concurrent("a host who leaves hands over to the player who has been there longest", async (t) => {
  const { enter, join } = await serve(t);
  const host = await enter(HOST);
  host.send({ type: "addBot", persona: "novice" });
  await until(() => host.party.seats.length === 2);
  const [second, third] = [await join(host), await join(host)];
  host.leave();

  await until(() => third.party.seats.length === 3 && third.party.hostSeat !== 0);
  t.expect(third.party.hostSeat).toBe(second.seat);
});

test.concurrent("a host who stays away hands over, and does not hold up the ready check", async (t) => {
  const { enter, join, link, start } = await serve(t, { limits: { hostHoldMs: 100 } });
  const line = await link();
  const guest = await join(await enter(HOST, line.url));
  line.isDown = true;
  line.cut();

  await until(() => guest.party.hostSeat === guest.seat);
  await start(guest);
  t.expect(seatOf(guest, 0).away).toBe(true);
});

test.concurrent("bots take free seats and play, and a fifth hero is never added", async (t) => {
  const { enter, start } = await serve(t);
  const host = await enter(HOST);
  for (let count = 0; count < 5; count++) host.send({ type: "addBot", persona: "expert" });
  await start(host);

  t.expect(host.party.seats.map(({ bot }) => bot)).toEqual([undefined, "expert", "expert", "expert"]);
  await until(() => heroOf(host.state.world, 4).x > 1400);
});

test.concurrent("a player who joins a run under way gets a hero, and takes it along on leaving", async (t) => {
  const { enter, join, start, play } = await serve(t);
  const host = await enter(HOST);
  await start(host);
  const soloHp = host.state.world.enemies[0].maxHp;
  await until(() => host.state.world.tick > PLAY_TICK);
  const guest = await join(host);
  play(
    guest,
    piloting(() => ({ moveX: 1 })),
  );

  await until(() => heroOf(host.state.world, 2)?.x > 1300);
  t.expect(host.state.world.enemies[0].maxHp).toBeGreaterThan(soloHp);
  guest.leave();
  await until(() => host.state.world.heroes.length === 1);
  t.expect(host.state.world.enemies[0].maxHp).toBe(soloHp);
});

test.concurrent("a downed hero is revived by an ally who stands near, and both players see it", async (t) => {
  const { enter, join, start, play, worldOf } = await serve(t);
  const host = await enter(HOST);
  const guest = await join(host);
  await start(host, guest);
  const loops = [play(host), play(guest)];
  heroOf(worldOf(host), 2).hp = 0;

  await until(() => loops.every(({ events }) => events.some(({ type, id }) => type === "revive" && id === 2)));
  t.expect(heroOf(guest.state.world, 2).hp).toBeGreaterThan(0);
});

test.concurrent("Perfect hits on one beat are a Unison, though one player is 250 ms away", async (t) => {
  const { enter, join, link, start, play, worldOf } = await serve(t, {
    tunings: [{ hero: { hp: 9000 }, enemies: { melee: { hp: 90_000, knockback: 0 } } }],
  });
  const near = await enter(HOST);
  const far = await join(near, "Bo", (await link({ roundTripMs: 250, jitterMs: 20 })).url);
  await start(near, far);
  for (const hero of worldOf(near).heroes) hero.x = 2150;
  const striker = piloting((_, tick) =>
    tick % 30 === 0 ? { presses: [{ action: "strike", atMs: (tick / 30) * BEAT_MS }] } : {},
  );
  const { events } = play(near, striker);
  play(far, striker);

  const unison = await until(() => events.find(({ move }) => move === "unison"));
  t.expect(unison.t % BEAT_MS).toBe(0);
});

test.concurrent("a rematch keeps the party, and waits for all of it", async (t) => {
  const { enter, join, start, worldOf } = await serve(t);
  const host = await enter(HOST);
  const guest = await join(host);
  await start(host, guest);
  const { runKey } = guest.frame(performance.now(), 0);
  for (const hero of worldOf(host).heroes) hero.hp = 0;
  await until(() => host.result && guest.result);
  t.expect(guest.result).toMatchObject({ outcome: "lost", heroes: [{ id: 1 }, { id: 2 }] });

  host.send(READY);
  await until(() => seatOf(guest, 0).ready);
  t.expect(guest.party.status).toBe("ended");
  await start(guest);
  t.expect(guest.party).toMatchObject({ runNumber: 2, seats: [{ name: "Ada" }, { name: "Bo" }] });
  t.expect(guest.result).toBeUndefined();
  t.expect(guest.frame(performance.now(), 0).runKey).not.toBe(runKey);
  t.expect(guest.state.world.heroes.map(({ hp }) => hp)).toEqual([300, 300]);
});

test.concurrent("a co-op run cannot be paused, restarted or made easier", async (t) => {
  const { bare, start } = await serve(t);
  const host = await bare(HOST);
  await start(host);
  for (const command of [{ type: "pause" }, READY, { type: "configure", difficulty: "easy", isPublic: false }])
    host.send(command);

  await until(() => !host.party.isPublic);
  t.expect(host.party).toMatchObject({ status: "playing", runNumber: 1, difficulty: "normal" });
});
