/** A server with its limits out of the way. */
export const startHost = (kind: HostKind): Promise<Host<Question>> =>
  Host.fork(new URL("host-process.ts", import.meta.url), [kind]);
