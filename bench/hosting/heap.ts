import { setTimeout as sleep } from "node:timers/promises";
import { THIS_BUILD } from "../release/builds.ts";
import type { Figure } from "../section.ts";
import { startHost } from "./host.ts";
import { LoadGenerator } from "./load-generator.ts";

const AT_ONCE = 50;
/** Long enough for the last room of a batch to have received input and sent patches. */
const PLAY_MS = 500;

/** Opens and closes rooms, each with four clients and a run, and checks that the heap does not grow. */
export async function measure(): Promise<Figure[]> {
  const host = await startHost("game");
  const load = new LoadGenerator(THIS_BUILD, host, "game");
  async function heapAfter(rooms: number): Promise<number> {
    for (let opened = 0; opened < rooms; opened += AT_ONCE) {
      await load.growTo(AT_ONCE);
      await sleep(PLAY_MS);
      load.leave();
    }
    return (await host.ask({ ask: "heapBytes" })) / 1e6;
  }
  const [early, late] = [await heapAfter(100), await heapAfter(900)];
  load.stop();
  host.stop();
  return [
    { name: "Heap after 100 rooms opened and closed", value: early, unit: "MB" },
    { name: "Heap after 1,000", value: late, unit: "MB" },
    { name: "Heap after 1,000, to that after 100", value: late / early, unit: "×", atLeast: 0.9, atMost: 1.1 },
  ];
}
