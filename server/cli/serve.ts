import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { CLIENT_DIR } from "../paths.ts";
import { flag, loadTunings, oneOf, setFlag, tuningFlag, UsageError, wholeNumber, type TuningFlags } from "./flags.ts";

const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;

interface ServeFlags extends TuningFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly maxRecordingsMb: number;
  readonly publicUrl?: string;
  readonly adminToken?: string;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly clientDir?: string;
}

function parseHost(text: string): string {
  // Node takes an empty host to mean every interface.
  if (!/^[\w.:%-]+$/.test(text)) throw new InvalidArgumentError("Give an IP address or a host name.");
  return text;
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new InvalidArgumentError("Give an http or https address with no path, such as https://example.com.");
  return url.origin;
}

async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, publicUrl, adminToken = randomBytes(18).toString("base64url") } = flags;
  // Not a flag's parser, whose error would print the secret.
  if (!/^[!-~]+$/.test(adminToken)) throw new UsageError("the admin token must be printable ASCII without spaces");
  const { databaseUrl } = flags;
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new UsageError("the database URL must start with postgres:// or postgresql://");
  const storage = { dataDir: resolve(flags.data), databaseUrl, maxRecordingBytes: flags.maxRecordingsMb * 1e6 };
  const clientDir = resolve(flags.clientDir ?? CLIENT_DIR);
  if (!existsSync(join(clientDir, "index.html"))) throw new UsageError(`there is no built client in ${clientDir}`);
  const tunings = await loadTunings(flags);

  const [{ ListenError, startServer }, { StorageError }, { pino }] = await Promise.all([
    import("../server.ts"),
    import("../store/archive.ts"),
    import("pino"),
  ]);
  const log = pino({ level: flags.logLevel }, process.stderr);
  const server = await startServer({ port, host, clientDir, tunings, adminToken, publicUrl, log, storage }).catch(
    (error: unknown) => {
      throw error instanceof ListenError || error instanceof StorageError ? new UsageError(error.message) : error;
    },
  );

  // Under npm one Ctrl-C can bring a second signal, so the handlers stay and ignore it.
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  const lines = [`Anchor is running at ${server.url}`];
  if (publicUrl) lines.push(`Players reach it at ${publicUrl}`);
  if (flags.adminToken === undefined) lines.push(`Admin token: ${adminToken}`);
  process.stdout.write(`${lines.join("\n")}\n`);

  await stopped;
  await server.close();
}

export function register(program: Command): void {
  const settings = {
    PORT: flag("--port <port>", "0 picks a free one", wholeNumber(0, 65_535), "2567"),
    HOST: flag("--host <host>", "0.0.0.0 lets other machines join", parseHost, "127.0.0.1"),
    DATA_DIR: new Option("--data <dir>", "where the SQLite database is kept").default("data"),
    DATABASE_URL: new Option("--database-url <url>", "keep everything in this PostgreSQL database instead"),
    MAX_RECORDINGS_MB: flag("--max-recordings-mb <n>", "the cap on stored recordings", wholeNumber(0, 1e9), "1000"),
    PUBLIC_URL: new Option("--public-url <url>", "the address in invite links").argParser(parsePublicUrl),
    ADMIN_TOKEN: new Option(
      "--admin-token <token>",
      "guards balance jobs and removals; generated and printed when unset",
    ),
    LOG_LEVEL: flag("--log-level <level>", LOG_LEVELS.join(", "), oneOf(LOG_LEVELS), "info"),
  };
  const command = program.command("serve").description("run the game server and its web client");
  for (const [name, option] of Object.entries(settings)) {
    // Compose files and shells often pass on an unset variable as an empty one.
    if (process.env[name] === "") delete process.env[name];
    command.addOption(option.env(name));
  }
  command
    .addOption(tuningFlag())
    .addOption(setFlag())
    .option("--client-dir <dir>", "serve another build of the client")
    .action(serve);
}
