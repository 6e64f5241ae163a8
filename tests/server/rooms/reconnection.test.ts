import { test } from "vitest";
import { BEAT_MS } from "../../standard-tempo.ts";
import { heroOf, HOST, piloting, seatOf, serve, SOLO, until } from "./harness.ts";

const backAs = ({ party, seatToken }) => ({ way: "join", name: "Other", code: party.code, seatToken });
const onEachBeat = piloting((_, tick) =>
  tick % 30 === 0 ? { presses: [{ action: "anchor", atMs: (tick / 30) * BEAT_MS }] } : {},
);

/** A co-op run whose guest plays through a link that can be broken. */
async function coop(t, options = {}) {
  const game = await serve(t, { tunings: [{ hero: { hp: 9000 } }], ...options });
  const line = await game.link();
  const host = await game.enter(HOST);
  const guest = await game.join(host, "Bo", line.url);
  await game.start(host, guest);
  async function drop() {
    line.isDown = true;
    line.cut();
    await until(() => guest.reconnecting && seatOf(host, 1).away);
  }
  return { ...game, line, host, guest, drop };
}

test.concurrent("a bot stands in over a dropped link, and the player has the hero back on the beat", async (t) => {
  const { line, host, guest, drop, play, runOf } = await coop(t);
  const loop = play(guest, onEachBeat);
  await drop();
  t.expect(guest.frame(performance.now(), 0).link.grade).toBe("lost");
  t.expect(runOf(host).driver.isStoodInFor(2)).toBe(true);

  const { perfect } = guest.stats.grades;
  line.isDown = false;
  await until(() => !guest.reconnecting && !seatOf(host, 1).away && guest.stats.grades.perfect > perfect);
  t.expect(loop.frame.heroId).toBe(2);
  t.expect(runOf(host).driver.isStoodInFor(2)).toBe(false);
});

test.concurrent("after a reload the seat's token brings back the same seat, name and hero", async (t) => {
  const { enter, host, guest, drop, play, worldOf } = await coop(t);
  heroOf(worldOf(host), 2).maxHp = 9999;
  await drop();
  const reloaded = await enter(backAs(guest));
  play(reloaded, onEachBeat);

  await until(() => reloaded.stats.grades.perfect > 0);
  t.expect(seatOf(reloaded)).toMatchObject({ seat: 1, name: "Bo" });
  t.expect(heroOf(reloaded.state.world, 2).maxHp).toBe(9999);
});

test.concurrent("a second tab takes the seat, and the first is told and stays out", async (t) => {
  const { enter, host, guest, play } = await coop(t);
  const second = await enter(backAs(guest));
  play(second, onEachBeat);

  await until(() => guest.refusal && second.stats.grades.perfect > 0);
  t.expect(guest).toMatchObject({ refusal: "replaced", reconnecting: false });
  t.expect(host.party).toMatchObject({ spectators: 0, seats: [{ seat: 0 }, { seat: 1 }] });
});

test.concurrent("a player who returns while down is still down, and can be revived", async (t) => {
  const { enter, host, guest, drop, play, worldOf } = await coop(t);
  await drop();
  Object.assign(heroOf(worldOf(host), 2), { hp: 0, x: 1500 });
  await until(() => heroOf(host.state.world, 2).hp === 0);
  const back = await enter(backAs(guest));
  const loop = play(back);
  await until(() => loop.frame && !seatOf(back).away);
  t.expect(heroOf(loop.frame.view, 2).hp).toBe(0);

  heroOf(worldOf(host), 1).x = 1500;
  await until(() => heroOf(loop.frame.view, 2).hp > 0);
});

test.concurrent("a player who returns after the end gets the result, and a place in the rematch", async (t) => {
  const { enter, host, guest, drop, start, worldOf } = await coop(t);
  await drop();
  for (const hero of worldOf(host).heroes) hero.hp = 0;
  await until(() => host.result);
  const back = await enter(backAs(guest));

  t.expect(back.result).toEqual(host.result);
  await start(host, back);
  t.expect(back.state.world.heroes).toHaveLength(2);
});

test.concurrent("a seat is held for 60 s, and then its hero leaves and its token is worth nothing", async (t) => {
  const { enter, host, guest, drop, server } = await coop(t);
  await drop();
  const { controller } = server.rooms.find(host.party.code).setup;
  const { heardMs: droppedMs } = controller.seats.at(1);
  controller.update(droppedMs + 59_900);
  t.expect(controller.seats.at(1).name).toBe("Bo");
  controller.update(droppedMs + 60_100);
  await until(() => host.party.seats.length === 1 && host.state.world.heroes.length === 1);

  const stranger = await enter(backAs(guest));
  t.expect(seatOf(stranger).name).toBe("Other");
  t.expect(stranger.seatToken).not.toBe(guest.seatToken);
});

test.concurrent("a player who was removed while away is told so, and does not walk back in", async (t) => {
  const { line, host, guest, drop } = await coop(t);
  await drop();
  host.send({ type: "remove", seat: 1 });
  await until(() => host.party.seats.length === 1);
  line.isDown = false;
  t.expect(await until(() => guest.refusal)).toBe("removed");
});

test.concurrent("a bot stands in for a hidden tab in co-op, until its frames run again", async (t) => {
  const { host, guest, play } = await coop(t, { limits: { silenceMs: 1000 } });
  await until(() => seatOf(host, 1).away && heroOf(host.state.world, 2).x > 1200);
  play(guest, onEachBeat);
  await until(() => guest.stats.grades.perfect > 0);
  t.expect(guest.reconnecting).toBe(false);
});

test.concurrent("a solo run waits for its dropped player, and then goes on", async (t) => {
  const { enter, link, watch, play } = await serve(t);
  const line = await link();
  const player = await enter(SOLO, line.url);
  const spectator = await watch(player);
  play(player, onEachBeat);
  line.isDown = true;
  line.cut();
  await until(() => spectator.party.status === "paused");

  line.isDown = false;
  await until(() => player.stats.grades.perfect > 0);
  t.expect(player.party.runNumber).toBe(1);
});

test.concurrent("a link that goes quiet without closing is given up and opened again", async (t) => {
  const { enter, link } = await serve(t);
  const line = await link();
  const host = await enter(HOST, line.url);
  line.stall(600_000);
  await until(() => host.reconnecting);
  line.stall(0);
  line.cut();
  await until(() => !host.reconnecting);
  t.expect(host).toMatchObject({ refusal: undefined, seat: 0 });
});

test.concurrent("a spectator's dropped link comes back too", async (t) => {
  const { enter, link } = await serve(t);
  const line = await link();
  const { party } = await enter(SOLO);
  const spectator = await enter({ way: "watch", code: party.code }, line.url);
  const { tick } = spectator.state.world;
  line.cut();

  await until(() => spectator.state.world.tick > tick + 60);
  t.expect(spectator.refusal).toBeUndefined();
});
