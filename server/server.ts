import { hostname as machineName } from "node:os";
import { destination, pino, type Logger } from "pino";
import { SOCKET_PATH } from "../shared/protocol/wire/messages.ts";
import { JobQueue } from "./balance/jobs/job-queue.ts";
import { BotRun } from "./balance/bot-run.ts";
import type { Cluster } from "./cluster/cluster.ts";
import { gameApi } from "./http/api.ts";
import { createApp, type Health } from "./http/app.ts";
import { balanceApi } from "./http/balance.ts";
import { guestsApi } from "./http/guests.ts";
import { buildOf } from "./http/pages.ts";
import { playersApi } from "./http/players.ts";
import { runsApi } from "./http/runs.ts";
import { savesApi } from "./http/saves.ts";
import { HttpListener } from "./http-listener.ts";
import { Metrics } from "./metrics.ts";
import { CLIENT_DIR } from "./paths.ts";
import { PlayersStudies } from "./persona-fit/server/studies.ts";
import { Recovery } from "./recovery/recovery.ts";
import { RoomReaper } from "./rooms/room-reaper.ts";
import { RoomDirectory } from "./rooms/room-directory.ts";
import { LIMITS, type Limits } from "./rooms/limits.ts";
import { Archive, type ArchiveSettings } from "./store/archive.ts";
import type { Tuning } from "./tuning/tuning.ts";

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host?: string;
  readonly clientDir?: string;
  readonly tunings?: readonly Tuning[];
  readonly adminToken?: string;
  /** The URL has no trailing slash. Its path, if it has one, is the prefix of every route. */
  readonly publicUrl?: string | undefined;
  /** How many reverse proxies are in front of the server. With none, X-Forwarded-For is ignored. */
  readonly trustedProxies?: number;
  /** The default logger writes JSON lines to standard error. */
  readonly log?: Logger;
  readonly limits?: Partial<Limits>;
  /** Without this, no run or report is stored, and rooms end with the server. */
  readonly storage?: ArchiveSettings;
  /** With this, the server joins the cluster that shares this Redis. */
  readonly redisUrl?: string | undefined;
  /**
   * The name by which the proxy routes sockets to this process. Without one, clients connect to the process's own
   * address.
   */
  readonly processName?: string | undefined;
}

export interface RunningServer {
  readonly url: string;
  readonly rooms: RoomDirectory;
  readonly archive: Archive | undefined;
  /** Opens no more rooms, and resolves once the runs under way have finished, or at the deadline. */
  drain(deadline: AbortSignal): Promise<void>;
  /** Hands every room over to storage. Rejects with a `StorageError` if one could not be stored. */
  close(): Promise<void>;
}

/**
 * Opens the port, Redis and the database, and closes them all again if one fails. The database comes last, because
 * opening it migrates it and applies the cap, and a start that fails must change nothing.
 */
async function openResources({ storage, redisUrl, port, host = "127.0.0.1" }: ServerOptions, log: Logger) {
  const listener = await HttpListener.open(port, host);
  let cluster: Cluster | undefined;
  try {
    if (redisUrl !== undefined) cluster = await (await import("./cluster/cluster.ts")).Cluster.open(redisUrl, log);
    return { listener, cluster, archive: storage && (await Archive.open(storage, log)) };
  } catch (error) {
    await listener.close(async () => cluster?.jobs.close());
    await cluster?.close();
    throw error;
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { clientDir = CLIENT_DIR, tunings = [], publicUrl, adminToken, trustedProxies = 0, processName } = options;
  const log = options.log ?? pino(destination(2));
  const limits = { ...LIMITS, ...options.limits };
  const { archive, cluster, listener } = await openResources(options, log);
  const { url } = listener;
  const { host, hostname } = new URL(url);

  const build = buildOf(clientDir);
  const metrics: Metrics = new Metrics(() => rooms.all, archive?.saves);
  const recovery =
    archive && new Recovery(archive, processName ?? `${machineName()} ${host}`, { tunings, limits }, log);
  await recovery?.start();
  const rooms = new RoomDirectory({
    BotRun,
    build,
    tunings,
    log,
    limits,
    publicUrl,
    loopbackOnly: publicUrl === undefined && listener.isLoopback,
    metrics,
    storage: recovery,
    registry: cluster?.registry,
  });
  const reaper = new RoomReaper(rooms, limits, log);
  const router = cluster?.createRouter(
    rooms,
    processName ? { processId: processName } : { publicAddress: host + SOCKET_PATH },
  );
  const jobs = cluster?.jobs ?? new JobQueue(log);
  jobs.onOutput = (view, finished) => archive?.saveReport(view, finished);

  const api = gameApi(router ?? rooms, tunings, limits);
  if (archive && recovery)
    api.use(runsApi(archive, adminToken), guestsApi(archive), savesApi(archive, recovery, router ?? rooms));
  const studies = archive && new PlayersStudies(archive, tunings, log);
  const app = createApp({
    apis: {
      ...(archive && studies && { "/api/balance/players": playersApi(archive, studies, adminToken) }),
      "/api/balance": balanceApi({ adminToken, tunings, jobs, rooms, archive }),
      "/api": api,
    },
    clientDir,
    build,
    publicUrl,
    socketSources: cluster && !processName ? [`ws://${hostname}:*`] : [],
    trustedProxies,
    requestsPerMinute: limits.requestsPerMinute,
    adminToken,
    health: (): Health =>
      !rooms.isOpen
        ? "stopping"
        : cluster?.isUp === false || archive?.saves.isFailing || recovery?.isFailing
          ? "degraded"
          : "ok",
    metrics,
    log,
  });
  listener.serve(app, limits.messageBytes, (socket) => metrics.watch(socket), log);
  if (router) await cluster?.join(rooms, router);

  return {
    url,
    rooms,
    archive,
    drain: (deadline) => reaper.drain(deadline),
    async close() {
      reaper.stop();
      await listener.close(() => Promise.all([rooms.close(), jobs.close(), studies?.close()]));
      await Promise.all([cluster?.close(), archive && recovery?.close(() => archive.close())]);
    },
  };
}
