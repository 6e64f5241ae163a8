import { Bot } from "../../../server/bots/bot.ts";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { Party } from "../../../server/rooms/party.ts";
import { RunRecorder } from "../../../server/rooms/run-recorder.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import { asSent } from "../../../shared/protocol/wire/input-batch.ts";

export const READY = { type: "ready", ready: true };
const STURDY = { hero: { hp: 5000 }, survival: { rounds: 3, firstRoundBars: 7, lastRoundBars: 7 } };

/** A party on a clock of its own, whose players' input comes as a bot's would over a link. */
export function gather(settings = {}, tunings = [STURDY], limits = {}) {
  const party = new Party(
    { kind: "coop", mode: "level1", difficulty: "normal", isPublic: true, ...settings },
    tunings,
    { ...LIMITS, ...limits },
  );
  return clocked(party);
}

/** `restored` is the record of the party's run, if that comes from a checkpoint. */
export function clocked(party, { restored, startMs = 0 } = {}) {
  const kept = [];
  const recorder = new RunRecorder(
    party,
    (run) => kept.push(run),
    () => undefined,
    restored,
  );
  const players = new Map();
  let nowMs = startMs;

  function steer(member, view) {
    const heroId = heroIdOfSeat(member.seat);
    const spec = { persona: "skilled", restrictions: [] };
    const inputSource = players.get(member) ?? {
      bot: new Bot({ ...party.run.log.setup, tempo: party.run.driver.simulation.tempo, heroId, spec }),
      tick: 0,
    };
    players.set(member, inputSource);
    const firstTick = Math.max(inputSource.tick + 1, view.tick - 2);
    const ticks = Array.from({ length: view.tick - firstTick + 1 }, (_, index) => firstTick + index);
    const inputs = ticks.map((tick) => asSent(inputSource.bot.readInput(view, tick), tick));
    party.receive(member, { runNumber: party.describe().runNumber, firstTick, inputs }, nowMs);
    const choice = view.upgradeStep && !member.dawdles && inputSource.bot.choose(view);
    if (choice) party.choose(member, choice, nowMs);
    inputSource.tick = view.tick;
  }

  return {
    party,
    kept,
    recorder,
    do: (verb, member, ...rest) => party[verb](member, ...rest, nowMs),
    join(name, claim = { guestToken: `${name}'s token` }) {
      const member = party.admit(name, claim, nowMs);
      party.connect(member, nowMs);
      return member;
    },
    wait(seconds) {
      nowMs += seconds * 1000;
      return party.update(nowMs);
    },
    get world() {
      return party.run.driver.simulation.view;
    },
    /** The world goes on while nobody sends any input. */
    idle(seconds) {
      for (const endMs = nowMs + seconds * 1000; nowMs < endMs; nowMs += 50) {
        party.run.catchUp(nowMs);
        if (nowMs % 500 === 0) party.update(nowMs);
      }
    },
    play(seconds) {
      for (const endMs = nowMs + seconds * 1000; nowMs < endMs && !party.run.result; nowMs += 50) {
        party.run.catchUp(nowMs);
        if (nowMs % 500 === 0) party.update(nowMs);
        party.run.takeEvents();
        recorder.note();
        for (const member of party.seats.players)
          if (member.presence !== "dropped") steer(member, party.run.driver.simulation.view);
      }
    },
  };
}

export function started(...given) {
  const room = gather(...given);
  const ada = room.join("Ada");
  room.do("command", ada, READY);
  return Object.assign(room, { ada });
}
