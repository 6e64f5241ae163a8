import type { MessagePort } from "node:worker_threads";
import { PERSONAS } from "../../../shared/protocol/names.ts";
import { TRAITS, type PersonaFit, type PlayersReport } from "../../../shared/protocol/persona-fit.ts";
import type { Bytes } from "../../../shared/replay/container.ts";
import { RecordingError } from "../../../shared/replay/error.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { sum } from "../../balance/totals.ts";
import type { BotSpec } from "../../bots/spec.ts";
import type { RunCount } from "../../store/players-study.ts";
import type { Tuning } from "../../tuning/tuning.ts";
import { Fitter } from "../fitter.ts";
import { personaText } from "../persona-text.ts";
import { botWins, peoplesRows } from "./win-rates.ts";

export interface StudyRequest {
  readonly counts: readonly RunCount[];
  readonly recordings: readonly Bytes[];
  readonly tunings: readonly Tuning[];
  /** The worker posts the `PlayersReport` so far on this port. */
  readonly port: MessagePort;
}

async function fitOf(recordings: readonly Bytes[]): Promise<PersonaFit | undefined> {
  const fitter = new Fitter({ isForPeople: true });
  for (const file of recordings) {
    await fitter
      .add("", () => Recording.open(file))
      .catch((error: unknown) => {
        if (!(error instanceof RecordingError)) throw error;
      });
  }
  return fitter.finish().fit;
}

function botsBeside(fit: PersonaFit | undefined): Record<string, BotSpec> {
  const personas = PERSONAS.map((persona): [string, BotSpec] => [persona, { persona, restrictions: [] }]);
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, fit?.[trait]]));
  return {
    ...(fit && { fitted: { persona: fit.extends, traits, restrictions: [] } }),
    ...Object.fromEntries(personas),
  };
}

/** Counts people's wins, fits a persona to them, and has bots play where they did. */
export default async function studyPlayers({
  counts,
  recordings,
  tunings,
  port,
}: StudyRequest): Promise<PlayersReport> {
  const rows = peoplesRows(counts, tunings);
  const runs = sum(counts.map(({ count }) => count));
  const totals = { runs, unlike: runs - sum(rows.map(({ people }) => people.runs)), rows };
  port.postMessage(totals);
  const fit = await fitOf(recordings);
  const report = { ...totals, fit, personaFile: fit && personaText(fit) };
  for (const [index, row] of rows.entries()) {
    const bots = {};
    rows[index] = { ...row, bots };
    for (const [name, bot] of Object.entries(botsBeside(fit))) {
      port.postMessage(report);
      Object.assign(bots, { [name]: botWins(row, bot, tunings, fit?.latencyMs ?? 0) });
    }
  }
  return report;
}
