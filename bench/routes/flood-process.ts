// The busy address. It has a process of its own, so that its work does not count against the bystander's times.
import { Agent } from "node:http";
import { LIMITS } from "../../server/rooms/limits.ts";
import { begin, finish } from "./call.ts";
import type { Fixtures } from "./fixtures.ts";
import { usesOf } from "./uses.ts";

const CONNECTIONS = 100;

/** `start` is answered at once. `stop` is answered with how many answers had each status, where 0 is a failure. */
export type FloodOrder = { readonly start: string; readonly address: string } | "stop";
export type Statuses = Record<number, number>;

const [url = "", fixtures = ""] = process.argv.slice(2);
const uses = usesOf(JSON.parse(fixtures) as Fixtures);
/** A use that is repeated goes on from where it stopped, so that it does not find its work already done. */
const sentBefore = new Map<string, number>();

function flood(name: string, address: string): () => Statuses {
  const use = uses.find((each) => each.name === name);
  if (!use) throw new Error(`No use is named ${name}`);
  const { pattern, call, count = LIMITS.requestsPerMinute } = use;
  const agent = new Agent({ keepAlive: true, maxFreeSockets: count });
  const statuses: Statuses = {};
  const first = sentBefore.get(name) ?? 0;
  let [sent, isStopped] = [0, false];

  async function keepAsking(): Promise<void> {
    while (sent < count && !isStopped) {
      const response = await begin(url, call(first + sent++), address, agent).catch(() => undefined);
      // An answer counts once it has begun, because a hundred long ones at once can outlast the window.
      const status = response?.statusCode ?? 0;
      statuses[status] = (statuses[status] ?? 0) + 1;
      if (response && pattern !== "neverReading") await finish(response).catch(() => undefined);
    }
  }
  for (let opened = 0; opened < (pattern ? count : CONNECTIONS); opened++) void keepAsking();
  return () => {
    isStopped = true;
    sentBefore.set(name, first + sent);
    agent.destroy();
    return { ...statuses };
  };
}

let stop = (): Statuses => ({});
process.on("message", (order: FloodOrder) => {
  process.send?.(order === "stop" ? stop() : {});
  if (order !== "stop") stop = flood(order.start, order.address);
});
process.on("disconnect", () => process.exit());
process.send?.({});
