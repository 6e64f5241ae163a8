import { Option, type Command } from "commander";
import { RedisError } from "../cluster/redis-error.ts";
import { UsageError } from "./flags.ts";
import { addSettings, checkRedisUrl, logLevelFlag, openLog, type LogLevel } from "./settings.ts";

interface WorkerFlags {
  readonly redisUrl?: string;
  readonly logLevel: LogLevel;
}

async function work({ redisUrl, logLevel }: WorkerFlags): Promise<void> {
  if (redisUrl === undefined) throw new UsageError("set REDIS_URL: without Redis, `serve` plays its balance jobs itself");
  checkRedisUrl(redisUrl);
  const [{ JobTaker }, log] = await Promise.all([import("../cluster/job-taker.ts"), openLog(logLevel, "worker")]);
  const taker = await JobTaker.open(redisUrl, log).catch((error: unknown) => {
    throw error instanceof RedisError ? new UsageError(error.message) : error;
  });
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  process.stdout.write("The worker is waiting for balance jobs\n");

  await stopped;
  await taker.close();
  // BullMQ's own connection would wait for a Redis that is away.
  process.exit();
}

export function register(program: Command): void {
  addSettings(program.command("worker").description("take balance jobs from the queue in Redis"), {
    REDIS_URL: new Option("--redis-url <url>", "the Redis that the game processes use"),
    LOG_LEVEL: logLevelFlag(),
  }).action(work);
}
