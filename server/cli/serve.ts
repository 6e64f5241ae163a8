import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Option, type Command } from "commander";
import type { Logger } from "pino";
import { RedisError } from "../cluster/redis-error.ts";
import { CLIENT_DIR } from "../paths.ts";
import type { RunningServer } from "../server.ts";
import type { DatabaseLocation } from "../store/database.ts";
import { flag, loadTunings, setFlag, tuningFlag, UsageError, wholeNumber, type TuningFlags } from "./flags.ts";
import * as settings from "./settings.ts";

interface ServeFlags extends TuningFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly maxRecordingsMb?: number;
  readonly publicUrl?: string;
  readonly adminToken?: string;
  readonly logLevel: settings.LogLevel;
  readonly redisUrl?: string;
  readonly processName?: string;
  readonly trustProxy: number;
  readonly shutdownSeconds: number;
  readonly clientDir?: string;
}

/** SIGTERM gives runs `seconds` to finish. The other stop signals do not wait. */
async function runUntilStopped(server: RunningServer, seconds: number, log: Logger): Promise<void> {
  const deadline = new AbortController();
  for (const signal of settings.PROMPT_STOP_SIGNALS) process.on(signal, () => deadline.abort());
  const signal = await settings.stopSignal();
  log.info({ signal, rooms: server.rooms.all.length }, "The server is stopping");
  setTimeout(() => deadline.abort(), seconds * 1000).unref();
  await server.drain(deadline.signal);
  await server.close().catch((error: unknown) => {
    log.error({ err: error }, "The server did not stop cleanly");
    process.exitCode = 1;
  });
  log.info("The server has stopped");
}

/** With either mistake the server would start normally, and later send players to the wrong process. */
function checkClusterSettings({ redisUrl, publicUrl, processName, databaseUrl }: ServeFlags): void {
  if (redisUrl === undefined) return;
  if (publicUrl !== undefined && processName === undefined)
    throw new UsageError(
      "with REDIS_URL and PUBLIC_URL, set PROCESS_NAME too, so that the proxy can route sockets to this process",
    );
  if (databaseUrl === undefined)
    throw new UsageError("with REDIS_URL, set DATABASE_URL too, or a run's replay link would work on one process only");
}

/** The description leaves out the URL's user, password and options. */
function describeData({ dataDir, databaseUrl }: DatabaseLocation): string {
  if (databaseUrl === undefined) return `Its data is in ${join(dataDir, "anchor.db")}`;
  const { host = "", pathname = "" } = URL.parse(databaseUrl) ?? {};
  return `Its data is in PostgreSQL at ${host}${pathname}. Saves that wait for it are kept in ${dataDir}`;
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  const { port, host, publicUrl, adminToken = randomBytes(18).toString("base64url") } = flags;
  // This is not checked in the flag's parser, because its error message would print the secret.
  if (!/^[!-~]+$/.test(adminToken)) throw new UsageError("the admin token must be printable ASCII without spaces");
  const { databaseUrl, redisUrl, processName, trustProxy: trustedProxies } = flags;
  settings.checkServiceUrl("database", databaseUrl, ["postgres", "postgresql"]);
  settings.checkRedisUrl(redisUrl);
  checkClusterSettings(flags);
  const maxRecordingBytes = flags.maxRecordingsMb && flags.maxRecordingsMb * 1e6;
  const storage = { dataDir: resolve(flags.data), databaseUrl, maxRecordingBytes };
  const clientDir = resolve(flags.clientDir ?? CLIENT_DIR);
  if (!existsSync(join(clientDir, "index.html"))) throw new UsageError(`there is no built client in ${clientDir}`);
  const tunings = await loadTunings(flags);

  const [{ startServer }, { ListenError }, { StorageError }, log] = await Promise.all([
    import("../server.ts"),
    import("../http-listener.ts"),
    import("../store/store-thread.ts"),
    settings.openLog(flags.logLevel, processName),
  ]);
  // Colyseus does not await what it publishes, so a Redis that refuses a command would otherwise end every run here.
  if (redisUrl) process.on("unhandledRejection", (error) => log.error({ err: error }, "A background task failed"));
  const isNew = databaseUrl === undefined && !existsSync(join(storage.dataDir, "anchor.db"));
  const site = { port, host, publicUrl, trustedProxies, clientDir, adminToken };
  const limits = settings.limitsFrom(command);
  const server = await startServer({ ...site, tunings, limits, log, storage, redisUrl, processName }).catch(
    (error: unknown) => {
      const isSetUpWrong = error instanceof ListenError || error instanceof StorageError || error instanceof RedisError;
      throw isSetUpWrong ? new UsageError(error.message) : error;
    },
  );

  const stopped = runUntilStopped(server, flags.shutdownSeconds, log);
  const lines = [`Anchor is running at ${server.url}`];
  if (publicUrl) lines.push(`Players reach it at ${publicUrl}`);
  if (flags.adminToken === undefined) lines.push(`Admin token: ${adminToken}`);
  lines.push(describeData(storage) + (isNew ? ", which is new, so the history is empty" : ""));
  process.stdout.write(`${lines.join("\n")}\n`);
  await stopped;
}

export function register(program: Command): void {
  const variables = {
    PORT: flag("--port <port>", "0 picks a free one", wholeNumber(0, 65_535), "2567"),
    HOST: flag("--host <host>", "0.0.0.0 lets other machines join", settings.parseHost, "127.0.0.1"),
    DATA_DIR: new Option("--data <dir>", "holds the SQLite database, and saves that are waiting").default("data"),
    DATABASE_URL: new Option("--database-url <url>", "keep everything in this PostgreSQL database instead"),
    MAX_RECORDINGS_MB: new Option(
      "--max-recordings-mb <n>",
      "change the stored cap on recordings, which starts at 1000",
    ).argParser(wholeNumber(0, 1e9)),
    PUBLIC_URL: new Option("--public-url <url>", "where players reach it, with any path prefix").argParser(
      settings.parsePublicUrl,
    ),
    ADMIN_TOKEN: new Option(
      "--admin-token <token>",
      "guards metrics, balance jobs and removals; generated and printed when unset",
    ),
    REDIS_URL: new Option("--redis-url <url>", "share rooms and balance jobs with other processes"),
    PROCESS_NAME: new Option("--process-name <name>", "its name in the proxy's socket routes").argParser(
      settings.parseProcessName,
    ),
    TRUST_PROXY: flag("--trust-proxy <n>", "how many proxies in front give X-Forwarded-For", wholeNumber(0, 10), "0"),
    SHUTDOWN_SECONDS: flag("--shutdown-seconds <n>", "how long SIGTERM lets runs finish", wholeNumber(0, 86_400), "5"),
    LOG_LEVEL: settings.logLevelFlag(),
    ...settings.limitSettings,
  };
  settings
    .addSettings(program.command("serve").description("run the game server and its web client"), variables)
    .addOption(tuningFlag())
    .addOption(setFlag())
    .option("--client-dir <dir>", "serve another build of the client")
    .action(serve);
}
