import { expect, test } from "vitest";
import { CATALOG, HEROES, WEAPONS } from "../../../content/catalog.ts";
import { decodeCommand } from "../../../server/rooms/requests.ts";
import { summaryOf } from "../../../server/store/saves.ts";
import { gather, READY, started } from "./clocked-party.ts";

const usual = CATALOG.defaultLoadout;
const other = { hero: HEROES.ids.at(-1), weapon: WEAPONS.ids.at(-1) };
const equip = (seat, change) => ({ type: "equip", seat, ...change });
const pairOf = ({ hero = usual.hero, weapon = usual.weapon }) => ({ hero, weapon });
const seated = (room) => room.party.describe().seats.map(pairOf);

function lobby() {
  const room = gather({}, []);
  const [host, guest] = [room.join("Ada"), room.join("Bo")];
  return { room, host, guest };
}

test("a player equips their own seat, a part at a time, and the host a bot's", () => {
  const { room, host, guest } = lobby();
  room.do("command", host, { type: "addBot", persona: "skilled" });
  for (const [sender, seat] of [
    [host, 1],
    [guest, 0],
    [guest, 2],
    [host, 3],
  ])
    room.do("command", sender, equip(seat, other));
  expect(seated(room)).toEqual([usual, usual, usual]);

  room.do("command", guest, equip(1, { hero: other.hero }));
  room.do("command", guest, equip(1, { weapon: other.weapon }));
  room.do("command", host, equip(2, other));
  for (const player of [host, guest]) room.do("command", player, READY);
  expect(room.world.heroes.map(({ kind, weapon }) => ({ hero: kind, weapon }))).toEqual([usual, other, other]);
});

test("a mixed party is ranked, keeps its loadouts for the run, and may change them for the next", () => {
  const { room, host, guest } = lobby();
  room.do("command", guest, equip(1, other));
  for (const player of [host, guest]) room.do("command", player, READY);
  room.play(1);
  room.do("command", host, equip(0, other));
  expect([seated(room), room.party.describe().run.unranked]).toEqual([[usual, other], undefined]);

  room.world.outcome = "won";
  room.play(1);
  room.recorder.note();
  room.do("command", guest, equip(1, usual));
  expect(seated(room)).toEqual([usual, usual]);
  expect(room.party.describe().run.fighters.map(pairOf)).toEqual([usual, other]);
  expect(summaryOf(room.kept[0])).toMatchObject({ isRanked: true, players: [usual, other] });
});

test("the party is told what its host has opened, whoever that is", () => {
  const { room, host, guest } = lobby();
  room.do("command", host, { type: "share", opened: ["hero.keeper"] });
  room.do("command", guest, { type: "share", opened: ["weapon.bell"] });
  expect(room.party.describe().opened).toEqual(["hero.keeper"]);
  room.do("leave", host);
  expect(room.party.describe().opened).toEqual(["weapon.bell"]);
});

test.each([equip(0, { hero: "nobody" }), equip(4, other), { type: "share", opened: ["<b>"] }])(
  "%j is no command",
  (command) => expect(decodeCommand(Buffer.from(JSON.stringify(command)))).toBeUndefined(),
);

test("the rounds that a player lasts count toward their unlocks, in a run that is lost too", () => {
  const room = started({ mode: "survival" });
  room.play(1);
  Object.assign(room.world, { outcome: "lost", goal: { ...room.world.goal, done: 2 } });
  room.play(1);
  expect(room.party.describe().run.fighters[0].award).toEqual({ stage: 2, medals: [] });
});
