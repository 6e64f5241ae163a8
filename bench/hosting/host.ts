import { ServerProcess } from "../net/server-process.ts";

export type CapacityHostKind = "game" | "empty";

/** Nobody wins or falls, so every room plays for as long as it is measured. */
export const ENDLESS = { hero: { hp: 1e9 }, enemies: { boss: { hp: 1e9 } } };

export type CapacityQuery =
  /** When this room's song began, on the machine's monotonic clock. It waits for the run to start. */
  | { readonly ask: "originMs"; readonly roomId: string }
  /** The p99, over `ms` and every room, of the time from a patch falling due to its having been written. */
  | { readonly ask: "latenessMs"; readonly ms: number }
  | { readonly ask: "cpuMs" }
  /** After every room has closed, and a full collection. */
  | { readonly ask: "heapBytes" };

/** A server with its limits out of the way. */
export const startHost = (kind: CapacityHostKind): Promise<ServerProcess<CapacityQuery>> =>
  ServerProcess.fork("hosting", [kind]);
