import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { destination, pino, type Logger } from "pino";
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from "../shared/protocol/wire/messages.ts";
import { JobQueue } from "./balance/jobs/job-queue.ts";
import { BotRun } from "./balance/bot-run.ts";
import { gameApi } from "./http/api.ts";
import { createApp } from "./http/app.ts";
import { balanceApi } from "./http/balance.ts";
import { runsApi } from "./http/runs.ts";
import { CLIENT_DIR } from "./paths.ts";
import { Directory } from "./rooms/directory.ts";
import { LIMITS, type Limits } from "./rooms/limits.ts";
import { Archive, type ArchiveSettings } from "./store/archive.ts";
import { describeSystemError } from "./system-error.ts";
import type { Tuning } from "./tuning/tuning.ts";

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host?: string;
  readonly clientDir?: string;
  readonly tunings?: readonly Tuning[];
  readonly adminToken?: string;
  readonly publicUrl?: string | undefined;
  /** JSON lines on standard error, unless given. */
  readonly log?: Logger;
  readonly limits?: Partial<Limits>;
  /** Without it, nothing is kept. */
  readonly storage?: ArchiveSettings;
}

export interface RunningServer {
  readonly url: string;
  readonly rooms: Directory;
  readonly archive: Archive | undefined;
  close(): Promise<void>;
}

/** The address cannot be listened on. Its message is one line for the user. */
export class ListenError extends Error {}

async function listen(http: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(http.listen(port, host), "listening");
    return http.address() as AddressInfo;
  } catch (error) {
    throw new ListenError(`Cannot listen on ${host}:${port}: ${describeSystemError(error)}`, { cause: error });
  }
}

const SOCKET_URL = new RegExp(`^${SOCKET_PATH}/[\\w-]+/[\\w-]+\\?[\\w&=-]+$`);
const isLoopback = (address: string): boolean => address === "::1" || address.startsWith("127.");

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = "127.0.0.1", clientDir = CLIENT_DIR, tunings = [], publicUrl } = options;
  const log = options.log ?? pino(destination(2));
  const archive = options.storage && (await Archive.open(options.storage, log));
  const http = createServer();
  const address = await listen(http, port, host).catch(async (error: unknown) => {
    await archive?.close();
    throw error;
  });

  const loopbackOnly = publicUrl === undefined && isLoopback(address.address);
  const rooms = new Directory({
    BotRun,
    tunings,
    log,
    loopbackOnly,
    publicUrl,
    keep: archive?.keepRun,
    limits: { ...LIMITS, ...options.limits },
  });
  // What Colyseus reports as errors are clients' faults, such as an oversized frame. Rooms log their own.
  const note = (message: unknown): void => log.debug({ colyseus: String(message) }, "Transport");
  setLogger({ debug: note, error: note, info: note, trace: note, warn: note });
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => SOCKET_URL.test(req.url ?? ""),
  }).attachToServer(http);
  const jobs = new JobQueue(log);
  jobs.onOutput = (view, output) => archive?.keepReport(view, output);
  const balance = balanceApi({ adminToken: options.adminToken, tunings, jobs, rooms, archive });
  const api = gameApi(rooms, tunings);
  if (archive) api.use(runsApi(archive, options.adminToken));
  http.on("request", createApp({ "/api/balance": balance, "/api": api }, clientDir, log));
  const sockets = new Set<{ destroy(): void }>();
  http.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));

  return {
    url: urlOf(address),
    rooms,
    archive,
    async close() {
      const closed = once(http.close(), "close");
      await Promise.all([rooms.close(), jobs.close()]);
      transport.shutdown();
      // Clients have been told why. One that does not answer must not hold the server open.
      const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), 500);
      await closed;
      clearTimeout(deadline);
      await archive?.close();
    },
  };
}
