import { Decoder, Encoder } from "@colyseus/schema";
import { expect, test } from "vitest";
import { BotRun } from "../../../../server/balance/bot-run.ts";
import { roomState } from "../../../../shared/protocol/wire/room-state.ts";
import { resolveRules } from "../../../../shared/rules/resolve.ts";

/** The paths at which what was read differs from what was written, beyond single precision. */
function differences(read, written, path = "") {
  if (typeof read === "number") return Math.abs(read - written) <= Math.abs(written) * 1e-7 + 1e-4 ? [] : [path];
  if (typeof read !== "object" || !written) return read === written ? [] : [path];
  if (read.length !== written.length) return [`${path}.length`];
  return Object.keys(read).flatMap((key) => differences(read[key], written[key], `${path}.${key}`));
}

test.each([
  ["level1", 4],
  ["tutorial", 1],
])(
  "every patch of a whole run of %s gives a client the server's world and events, as it does a late joiner",
  (mode, party) => {
    let events = [];
    const bot = { persona: "skilled", restriction: undefined };
    const run = new BotRun({ mode, rules: resolveRules(mode, "normal"), seed: 1, bot, party, latencyMs: 0 }, (event) =>
      events.push(event),
    );
    const world = run.simulation.view;
    const writer = roomState.writer();
    const encoder = new Encoder(writer.node);
    const decoder = new Decoder(new roomState.Node());

    while (!world.outcome) {
      for (let tick = 0; tick < 3; tick++) run.step();
      writer.write({ world, events });
      decoder.decode(encoder.encode());
      encoder.discardChanges();
      expect(differences(roomState.read(decoder.state), { world, events })).toEqual([]);
      events = [];
      if (world.tick % 300 !== 0) continue;
      const late = new Decoder(new roomState.Node());
      late.decode(encoder.encodeAll());
      expect(roomState.read(late.state)).toEqual(roomState.read(decoder.state));
    }
    expect(roomState.read(decoder.state).world.outcome).toBe(world.outcome);
  },
);
