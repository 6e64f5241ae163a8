import { InvalidArgumentError, Option, type Command } from "commander";
import type { Logger } from "pino";
import { LIMITS, type Limits } from "../rooms/limits.ts";
import { flag, oneOf, UsageError, wholeNumber } from "./flags.ts";

// The settings of the long-running commands, `serve` and `worker`.

const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;

export type LogLevel = (typeof LOG_LEVELS)[number];

/** Adds flags to a command. Each flag can also be given as the environment variable that is its key in `settings`. */
export function addSettings(command: Command, settings: Record<string, Option>): Command {
  for (const [name, option] of Object.entries(settings)) {
    // Compose files and shells often pass on an unset variable as an empty one.
    if (process.env[name] === "") delete process.env[name];
    command.addOption(option.env(name));
  }
  return command;
}

export const logLevelFlag = (): Option => flag("--log-level <level>", LOG_LEVELS.join(", "), oneOf(LOG_LEVELS), "info");

/** These signals stop a process at once. SIGHUP is sent when its terminal closes. */
export const PROMPT_STOP_SIGNALS = ["SIGINT", "SIGHUP"] as const;

/** Resolves to the first stop signal. The listeners stay installed, because under npm a signal can arrive twice. */
export const stopSignal = (): Promise<NodeJS.Signals> =>
  new Promise((stop) => [...PROMPT_STOP_SIGNALS, "SIGTERM"].forEach((signal) => process.on(signal, stop)));

/**
 * After this call, output that cannot be written is dropped, because a closed terminal or a full disk must not end the
 * process.
 */
export async function openLog(level: LogLevel, name: string | undefined): Promise<Logger> {
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners("error").on("error", () => undefined);
  const { pino } = await import("pino");
  return pino({ level, name }, process.stderr);
}

/** This is not a flag's parser, because a parser's error message would print the password. */
export function checkServiceUrl(service: string, url: string | undefined, schemes: readonly string[]): void {
  const starts = schemes.map((scheme) => `${scheme}://`);
  if (url !== undefined && !starts.some((start) => url.startsWith(start)))
    throw new UsageError(`the ${service} URL must start with ${starts.join(" or ")}`);
}

export function checkRedisUrl(url: string | undefined): void {
  checkServiceUrl("Redis", url, ["redis", "rediss"]);
  if (url !== undefined && !URL.canParse(url)) throw new UsageError("the Redis URL is malformed");
}

export function parseHost(text: string): string {
  // Node takes an empty host to mean every interface.
  if (!/^[\w.:%-]+$/.test(text)) throw new InvalidArgumentError("Give an IP address or a host name.");
  return text;
}

export function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new InvalidArgumentError("Give an http or https address, such as https://example.com/anchor.");
  if (!/^(\/[\w.~-]+)*\/?$/.test(url.pathname))
    throw new InvalidArgumentError("Its path may hold only letters, digits and . _ ~ -");
  if (/^\/(api|assets|play|watch|replay|lab|licences|ws|healthz|metrics)(\/|$)/i.test(url.pathname))
    throw new InvalidArgumentError("Its path may not start with one of the game's own routes.");
  return url.href.replace(/\/$/, "");
}

export function parseProcessName(text: string): string {
  if (!/^[\w-]{1,64}$/.test(text)) throw new InvalidArgumentError("Give up to 64 letters, digits, - and _.");
  return text;
}

/** Each minimum (`least`) is what the game's own client needs. `scale` converts the setting's unit to the limit's. */
const LIMIT_SETTINGS: Record<string, [limit: keyof Limits, meaning: string, least: number, scale?: number]> = {
  MAX_ROOMS: ["rooms", "in this process", 1],
  MAX_ROOMS_PER_ADDRESS: ["roomsPerAddress", "opened from one address", 1],
  MAX_CLIENTS_PER_ADDRESS: ["clientsPerAddress", "players and spectators from one address", 1],
  MAX_SPECTATORS: ["spectators", "in one room", 1],
  MAX_REQUESTS_PER_MINUTE: ["requestsPerMinute", "to the API, from one address", 1],
  MAX_BODY_BYTES: ["bodyBytes", "in a request to enter a room", 1024],
  MAX_CUSTOM_BODY_BYTES: ["customBodyBytes", "in such a request with a level or a song", 1024],
  MAX_MESSAGE_BYTES: ["messageBytes", "in a message on a socket", 1024],
  MAX_MESSAGES_PER_SECOND: ["messagesPerSecond", "from one client", 100],
  MAX_QUEUED_BYTES: ["queuedBytes", "waiting for a client that has stopped reading", 65_536],
  MAX_IDLE_SECONDS: ["idleMs", "before a room in which nothing happens is closed", 1, 1000],
  MAX_SOLO_WAIT_SECONDS: ["soloWaitMs", "that a paused solo run waits for its player", 1, 1000],
  MAX_SAVE_DAYS: ["saveWaitMs", "that a saved run waits for its player", 1, 24 * 60 * 60_000],
  MAX_WAITING_ROOMS: ["waitingRooms", "saved or left, in the database", 1],
};

const limitFlags = Object.entries(LIMIT_SETTINGS).map(([name, [limit, meaning, least, scale = 1]]) => {
  const flags = `--${name.toLowerCase().replaceAll("_", "-")} <n>`;
  const option = flag(flags, meaning, wholeNumber(least, 1e9), `${LIMITS[limit] / scale}`).helpGroup("Limits:");
  return { name, limit, scale, option };
});

export const limitSettings = Object.fromEntries(limitFlags.map(({ name, option }) => [name, option]));

export const limitsFrom = (command: Command): Partial<Limits> =>
  Object.fromEntries(
    limitFlags.map(({ limit, scale, option }) => [
      limit,
      scale * Number(command.getOptionValue(option.attributeName())),
    ]),
  );
