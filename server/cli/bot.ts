import { setTimeout as sleep } from "node:timers/promises";
import { Argument, InvalidArgumentError, Option, type Command } from "commander";
import { DEFAULT_PATIENCE_MS } from "../../client/net/session.ts";
import { OFFERED_MODES } from "../../content/catalog.ts";
import { GRADES, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { codeFor, RefusedError, type Refusal } from "../../shared/protocol/party.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { reportFault } from "./bot-faults.ts";
import * as common from "./flags.ts";
import type { BotTotals, RemoteBot } from "./remote-bot.ts";
import { optionsAmong } from "./option-flags.ts";
import { addRunFlags, loadRunChoice, type RunFlags } from "./run-flags.ts";
import { typedAmong } from "./usage.ts";

const MAX_ROOMS = 500;
const MAX_SECONDS = 86_400;

const REASONS: Record<Refusal, string> = {
  unreachable: "no Anchor server answers there",
  wrongCode: "no room has that code",
  expired: "that room has closed",
  full: "there is no free seat",
  badName: "the bot's name was refused",
  removed: "the host removed the bot",
  replaced: "someone else took the bot's seat",
  roomFailed: "the room failed",
  serverStopped: "the server stopped",
  serverStopping: "the server is shutting down",
  serverFull: "the server has no space for another room",
  tooManyWatching: "the room has too many spectators",
  addressLimit: "the server's limit on rooms or clients from one address is reached",
  tooFast: "the server's limit on requests from one address is reached",
  tooManyGuesses: "too many wrong codes have come from this address",
  madePrivate: "the room was made private",
  outdated: "the server is of another version",
  idle: "the room was closed for being idle",
  overloaded: "the level had more enemies and shots at once than the server allows",
  saved: "the run was saved and put aside",
  interrupted: "the server could not continue the run, and stored it as interrupted",
  badEntry: "the server refused the request",
};

const reasonFor = ({ refusal, message }: RefusedError): string =>
  refusal === "badEntry" ? `${REASONS[refusal]}: ${message}` : REASONS[refusal];

interface Address {
  readonly serverUrl: string;
  /** Set for an invite link. */
  readonly code: string | undefined;
}

interface BotFlags extends RunFlags {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly bot: AnyBotSpec;
  readonly party: number;
  readonly seed: number;
  readonly rooms: number;
  readonly seconds?: number;
  readonly reconnectSeconds: number;
  readonly tuning?: string;
  readonly json?: true;
}

function parseAddress(text: string): Address {
  const url = URL.parse(text);
  const path = /^((?:\/(?!(?:play|watch|replay|lab)(?:\/|$))[\w.~-]+)*)(?:\/play\/(\w+))?\/?$/.exec(
    url?.pathname ?? "",
  );
  if (url && path && /^https?:$/.test(url.protocol)) return { serverUrl: `${url.origin}${path[1]}`, code: path[2] };
  throw new InvalidArgumentError(
    "Give a server, such as http://127.0.0.1:2567, or an invite link ending in /play/CODE.",
  );
}

const describe = ({ heroSeconds, grades, overturned, damageTaken, bytesDown }: BotTotals): string =>
  [
    `Played        ${heroSeconds.toFixed(1)} hero-seconds`,
    `Presses       ${GRADES.map((grade) => `${grades[grade]} ${grade}`).join(", ")}`,
    `Overturned    ${overturned}`,
    `Damage taken  ${Math.round(damageTaken)}`,
    `Received      ${bytesDown} bytes`,
  ].join("\n");

/** Says once for all the bots when the server is lost, and when they are back. */
function reportOutages(bots: readonly RemoteBot[], { reconnectSeconds }: BotFlags): void {
  const away = new Set<RemoteBot>();
  for (const bot of bots) {
    bot.session.onChange(() => {
      const { reconnecting, refusal } = bot.session;
      if (reconnecting && away.size === 0)
        process.stderr.write(`Lost the server. Reconnecting for up to ${reconnectSeconds} s\n`);
      if (reconnecting) away.add(bot);
      else if (away.delete(bot) && away.size === 0 && !refusal) process.stderr.write("Reconnected\n");
    });
  }
}

/** Resolves when every bot is done, the time is up or the user interrupts. */
async function playOut(bots: readonly RemoteBot[], seconds: number | undefined): Promise<void> {
  const timer = new AbortController();
  await Promise.race([
    Promise.all(bots.map(({ finished }) => finished)),
    new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop)),
    ...(seconds === undefined ? [] : [sleep(seconds * 1000, undefined, timer)]),
  ]);
  timer.abort();
}

async function play({ serverUrl, code }: Address, flags: BotFlags, command: Command): Promise<void> {
  const { difficulty, bot, party, seed, rooms, seconds } = flags;
  if (flags.tuning !== undefined) throw new common.UsageError("the server sets the rules: give --tuning to serve");
  if (code !== undefined && rooms > 1) throw new common.UsageError("an invite link is one room: drop --rooms");
  const { mode, level, startGoal, tempo, loadout } = await loadRunChoice(flags);
  if (code !== undefined && (level ?? tempo))
    throw new common.UsageError("an invite link's host sets the level and the tempo: drop those flags");
  const options = optionsAmong(flags);
  const optionFlags = Object.keys(options).map((name) => `--${name}`);
  const [hostsFlag] =
    code === undefined ? [] : typedAmong(command, ["--mode", "--difficulty", "--stage", ...optionFlags]);
  if (hostsFlag)
    throw new common.UsageError(`an invite link's host sets the mode and the difficulty: drop ${hostsFlag}`);
  const { seatBots, tempoOptions, totalsOf } = await import("./remote-bot.ts");
  const start = startGoal === undefined ? undefined : { goal: startGoal, practiceTempo: 1 };
  const target = code === undefined ? { mode, difficulty, level, start, options, ...tempoOptions(tempo) } : { code };
  const plan = { serverUrl, bot, loadout, playsOn: seconds !== undefined, patienceMs: flags.reconnectSeconds * 1000 };
  const seated = await Promise.allSettled(
    Array.from({ length: rooms }, (_, room) => seatBots({ ...plan, seed: seed + room }, target, party)),
  );
  const bots = seated.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  try {
    const fault: unknown = seated.find((result) => result.status === "rejected")?.reason;
    if (fault instanceof RefusedError) throw new common.UsageError(`cannot play at ${serverUrl}: ${reasonFor(fault)}`);
    if (fault instanceof Error) throw fault;
    for (const room of new Set(bots.map(({ session }) => codeFor(session.party, "watch"))))
      process.stderr.write(`Watch at ${serverUrl}/watch/${room}\n`);
    reportOutages(bots, flags);
    for (const each of bots) void each.finished.then(() => each.fault && reportFault(each.fault));
    await playOut(bots, seconds);
  } finally {
    for (const each of bots) each.stop();
  }
  const totals = totalsOf(bots);
  process.stdout.write(`${flags.json ? JSON.stringify(totals) : describe(totals)}\n`);
  const { refusal, reconnecting } = bots.find(({ session }) => session.refusal ?? session.reconnecting)?.session ?? {};
  if (!refusal && !reconnecting) return;
  process.stderr.write(`error: play was cut short: ${refusal ? REASONS[refusal] : "the server had not come back"}\n`);
  process.exitCode = 1;
}

export function register(program: Command): void {
  addRunFlags(program.command("bot"))
    .description("play on a server with bots, through the browser's own netcode")
    .addArgument(
      new Argument("<url>", "a server, on which it opens public rooms, or an invite link").argParser(parseAddress),
    )
    .addOption(common.flag("--rooms <n>", "how many rooms to open", common.wholeNumber(1, MAX_ROOMS), "1"))
    .addOption(
      new Option("--seconds <n>", "play run after run for this long, instead of one run").argParser(
        common.wholeNumber(1, MAX_SECONDS),
      ),
    )
    .addOption(
      common.flag(
        "--reconnect-seconds <n>",
        "how long to wait for a server that has gone away",
        common.wholeNumber(0, MAX_SECONDS),
        String(DEFAULT_PATIENCE_MS / 1000),
      ),
    )
    .addOption(common.modeFlag(OFFERED_MODES))
    .addOption(common.difficultyFlag())
    .addOption(common.botFlag())
    .addOption(common.partyFlag())
    .addOption(common.seedFlag("of the bots' errors; the server seeds the runs"))
    .addOption(new Option("--tuning <file>").hideHelp())
    .addOption(common.jsonFlag())
    .action(play);
}
