import { once } from "node:events";
import { createServer } from "node:http";
import { Option, type Command } from "commander";
import { RedisError } from "../cluster/redis-error.ts";
import { describeSystemError } from "../system-error.ts";
import { UsageError, wholeNumber } from "./flags.ts";
import { addSettings, checkRedisUrl, logLevelFlag, openLog, stopSignal, type LogLevel } from "./settings.ts";

interface WorkerFlags {
  readonly redisUrl?: string;
  readonly healthPort?: number;
  readonly logLevel: LogLevel;
}

async function serveHealth(port: number, isUp: () => boolean): Promise<void> {
  const http = createServer((_request, response) => {
    response.writeHead(isUp() ? 200 : 503, { "Content-Type": "application/json" });
    response.end(JSON.stringify({ status: isUp() ? "ok" : "degraded" }));
  });
  await once(http.listen(port, "127.0.0.1"), "listening");
}

async function work({ redisUrl, healthPort, logLevel }: WorkerFlags): Promise<void> {
  if (redisUrl === undefined)
    throw new UsageError("set REDIS_URL: without Redis, `serve` plays its balance jobs itself");
  checkRedisUrl(redisUrl);
  const [{ JobConsumer }, log] = await Promise.all([import("../cluster/job-consumer.ts"), openLog(logLevel, "worker")]);
  const consumer = await JobConsumer.open(redisUrl, log).catch((error: unknown) => {
    throw error instanceof RedisError ? new UsageError(error.message) : error;
  });
  try {
    if (healthPort !== undefined) await serveHealth(healthPort, () => consumer.isUp);
  } catch (error) {
    await consumer.close();
    throw new UsageError(`Cannot listen on 127.0.0.1:${healthPort}: ${describeSystemError(error)}`);
  }
  const stopped = stopSignal();
  process.stdout.write("The worker is waiting for balance jobs\n");

  await stopped;
  await consumer.close();
  // BullMQ's own connection would keep the process alive while Redis is down.
  process.exit();
}

export function register(program: Command): void {
  addSettings(program.command("worker").description("take balance jobs from the queue in Redis"), {
    REDIS_URL: new Option("--redis-url <url>", "the Redis that the game processes use"),
    HEALTH_PORT: new Option("--health-port <port>", "answer /healthz on loopback").argParser(wholeNumber(1, 65_535)),
    LOG_LEVEL: logLevelFlag(),
  }).action(work);
}
