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
  /** The heap's size after every room has closed and a full garbage collection has run. */
  | { readonly ask: "heapBytes" };

/** Starts a server in another process, with its limits raised so that they never apply. */
export const startHost = (kind: CapacityHostKind): Promise<ServerProcess<CapacityQuery>> =>
  ServerProcess.fork("hosting", [kind]);
