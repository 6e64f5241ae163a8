import { expect } from "vitest";
import { listRooms } from "../../../client/net/api.ts";
import { codeFor } from "../../../shared/protocol/party.ts";
import { until } from "../../server/rooms/harness.ts";
import { urlOf } from "./topology.ts";

export const ENDLESS = { difficulty: "easy" };
export const DOOMED = { difficulty: "hard" };
export const PATIENT = { timeout: 60_000, interval: 100 };

export const joining = ({ party }, more = {}) => ({ way: "join", name: "Bo", code: party.code, ...more });
export const watching = ({ party }) => ({ way: "watch", code: codeFor(party, "watch") });
export const listedAt = async (game) => (await listRooms(urlOf(game))).map(({ code }) => code);
export const saved = (session) => until(() => session.party.save?.state === "saved" && session.party.save.runId);

export async function playsOn(session) {
  await until(() => !session.reconnecting && session.party.status === "playing");
  const { tick } = session.state.world;
  await until(() => session.state.world.tick > tick + 15);
  expect(session).toMatchObject({ refusal: undefined, party: { status: "playing", runNumber: 1 } });
}
