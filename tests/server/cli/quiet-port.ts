import { randomInt } from "node:crypto";
import getPort from "get-port";

/**
 * A free port for a server that is not listening all the time. It is below the range from which the system gives out
 * ports, so no other test's server or connection gets it meanwhile. The choice is random because test files run at once.
 */
export const quietPort = (): Promise<number> =>
  getPort({ host: "127.0.0.1", port: Array.from({ length: 20 }, () => randomInt(12_000, 32_000)) });
