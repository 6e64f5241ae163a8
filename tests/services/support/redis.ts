import { Redis } from "ioredis";
import { Service } from "./service.ts";

export const redisUrl = (port: number): string => `redis://:sesame@127.0.0.1:${port}`;

async function ping(port: number): Promise<void> {
  const client = new Redis(redisUrl(port), { lazyConnect: true, retryStrategy: () => null });
  await client.on("error", () => undefined).connect();
  await client.quit();
}

/** It keeps nothing on disk, so a restart loses everything: the worst case. */
export const startRedis = (): Promise<Service> =>
  Service.open((_dir, port) => ({
    command: ["redis-server", "--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", "sesame", "--save", ""],
    probe: () => ping(port),
  }));
