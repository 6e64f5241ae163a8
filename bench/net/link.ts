import { setTimeout as sleep } from "node:timers/promises";
import { totalsOf, type BotTotals, type RemoteBot } from "../../server/cli/remote-bot.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import type { BenchSection, Figure } from "../section.ts";
import { DelayingProxy } from "./delaying-proxy.ts";
import { clockBaseMs, ServerProcess, quantile } from "./server-process.ts";
import { seatParties, spreadOverStages } from "./parties.ts";

const ROOMS = 24;
const SECONDS = 90;
export const STALL_MS = 500;
export const RECOVERY_MS = 5000;
export const FAST_LINK = { roundTripMs: 0, jitterMs: 0 };
export const SLOW_LINK = { roundTripMs: 250, jitterMs: 20 };

export const presses = ({ grades }: BotTotals): number => grades.perfect + grades.good + grades.miss;
export const perfectShare = (totals: BotTotals): number => (100 * totals.grades.perfect) / presses(totals);
export const damageRate = ({ damageTaken, heroSeconds }: BotTotals): number => damageTaken / heroSeconds;

function withdrawnShare(bots: readonly RemoteBot[]): number {
  const sum = (key: "hitsPredicted" | "hitsWithdrawn"): number =>
    bots.reduce((total, { session }) => total + session.stats[key], 0);
  return (100 * sum("hitsWithdrawn")) / sum("hitsPredicted");
}

/** The same bots play at the same time on one server, half through a fast link and half through a slow one. */
export async function measureLink(mode: Mode, bpm?: number): Promise<Figure[]> {
  // Level 1 is over in less time than is measured, but a later level is not.
  const startOf = mode === "level1" ? undefined : spreadOverStages(mode, ROOMS);
  const host = await ServerProcess.start("game");
  const fast = await DelayingProxy.open(host.url, FAST_LINK);
  const slow = await DelayingProxy.open(host.url, SLOW_LINK);
  const seat = async ({ url }: DelayingProxy): Promise<RemoteBot[]> =>
    (await seatParties(url, ROOMS, 1, mode, "skilled", (room) => ({ bpm, ...startOf?.(room) }))).flat();
  const [nearBots, farBots] = await Promise.all([seat(fast), seat(slow)]);

  const trueOffsetMs = clockBaseMs() - (await host.ask({ ask: "clockBaseMs" }));
  const clockErrors = (): number[] => farBots.map(({ session }) => Math.abs(session.clock.offsetMs - trueOffsetMs));
  const errors: number[] = [];
  // Bots press once a beat, so a slow tempo is played for longer, until it has as many presses to compare.
  const seconds = SECONDS * Math.max(1, 120 / (bpm ?? 120));
  for (let second = 0; second < seconds; second++) {
    await sleep(1000);
    errors.push(...clockErrors());
  }
  const [near, far, withdrawn] = [totalsOf(nearBots), totalsOf(farBots), withdrawnShare(farBots)];

  slow.stall(STALL_MS);
  await sleep(STALL_MS + RECOVERY_MS);
  const afterLinkStall = quantile(clockErrors(), 0.95);
  await host.ask({ ask: "stall", ms: STALL_MS });
  await sleep(RECOVERY_MS);
  const afterServerStall = quantile(clockErrors(), 0.95);

  for (const bot of [...nearBots, ...farBots]) bot.stop();
  fast.close();
  slow.close();
  host.stop();
  return [
    { name: "Presses graded at 250 ms", value: presses(far), unit: "presses" },
    { name: "Perfects at 0 ms", value: perfectShare(near), unit: "%" },
    { name: "Perfects at 250 ms ± 20", value: perfectShare(far), unit: "%" },
    {
      name: "Perfects, 250 ms less 0 ms",
      value: perfectShare(far) - perfectShare(near),
      unit: "points",
      atLeast: -2,
      atMost: 2,
    },
    {
      name: "Grades shown and overturned at 250 ms",
      value: (100 * far.overturned) / presses(far),
      unit: "%",
      atMost: 1,
    },
    { name: "Hits shown early and not confirmed at 250 ms", value: withdrawn, unit: "%" },
    { name: "Damage taken at 0 ms", value: damageRate(near), unit: "HP/s" },
    { name: "Damage taken at 250 ms", value: damageRate(far), unit: "HP/s" },
    { name: "Damage taken, 250 ms to 0 ms", value: damageRate(far) / damageRate(near), unit: "×", atMost: 1.25 },
    { name: "Clock error at 250 ms, p95", value: quantile(errors, 0.95), unit: "ms", atMost: 8 },
    { name: "Clock error 5 s after a 500 ms stall of the link, p95", value: afterLinkStall, unit: "ms", atMost: 8 },
    { name: "Clock error 5 s after a 500 ms stall of the server, p95", value: afterServerStall, unit: "ms", atMost: 8 },
  ];
}

export const measure = (): Promise<Figure[]> => measureLink("level1");

/** The same benchmark, with the same targets, at another tempo than the level's own. */
export const atTempo = (bpm: number): BenchSection => ({ measure: () => measureLink("level1", bpm) });
