import { once } from "node:events";
import type { Command } from "commander";
import type { Verification } from "../replay/verify.ts";
import { jsonFlag } from "./flags.ts";
import { withRecordingFile } from "./recording-file.ts";

function describe(verification: Verification): string[] {
  const { verdict, firstDifferingTick: tick, differences, unchecked } = verification;
  const { recorded, current } = verification.simulation;
  const versions = `This recording came from a different simulation version: ${recorded}, and this is ${current}.`;
  const verdicts = {
    verified: "Verified: simulating it again gives the recorded result.",
    differs: `Not verified: it does not add up${tick === undefined ? "" : `, from tick ${tick}`}.`,
    unverifiable: `Not verified: this version plays it differently, from tick ${tick}. It can still be watched.`,
  };
  return [
    ...(recorded === current ? [] : [versions]),
    verdicts[verdict],
    ...differences.map(
      ({ field, recorded, simulated }) =>
        `  ${field}: recorded ${JSON.stringify(recorded)}, simulated ${JSON.stringify(simulated)}`,
    ),
    ...(verdict === "verified" && unchecked.length > 0 ? [`Nothing in it can confirm: ${unchecked.join(", ")}.`] : []),
  ];
}

const verifyFile = (path: string, { json }: { json?: true }): Promise<void> =>
  withRecordingFile(path, async (recording) => {
    const { verify } = await import("../replay/verify.ts");
    const verification = await verify(recording);
    const { id, mode, difficulty, outcome, seconds } = recording.run;
    const lines = json
      ? [JSON.stringify({ id, mode, difficulty, outcome, seconds, hash: recording.setup.hash, ...verification })]
      : [`${mode} on ${difficulty}: ${outcome} after ${seconds} s`, ...describe(verification)];
    process.stdout.write(`${lines.join("\n")}\n`);
    if (!verification.verified) process.exitCode = 1;
  });

const STORED_TRACE_NOTE =
  "This trace comes from the recording's frames: numbers have two decimals, and a beat's actors may be two ticks late.";

const traceFile = (path: string): Promise<void> =>
  withRecordingFile(path, async (recording) => {
    const { exactTraceOf, storedTraceOf } = await import("./recorded-trace.ts");
    const exact = await exactTraceOf(recording);
    for await (const lines of exact === undefined ? storedTraceOf(recording) : [exact])
      if (!process.stdout.write(lines)) await once(process.stdout, "drain");
    if (exact === undefined) process.stderr.write(`${STORED_TRACE_NOTE}\n`);
  });

export function register(program: Command): void {
  const replay = program.command("replay").description("work with recordings");
  const file = ["<file>", "a recording, from the replay viewer or from sim --record"] as const;
  replay
    .command("verify")
    .description("simulate a recording again and compare the result; exits 1 if it differs")
    .argument(...file)
    .addOption(jsonFlag())
    .action(verifyFile);
  replay
    .command("trace")
    .description("print a recording as sim --events would, one JSON object a line")
    .argument(...file)
    .action(traceFile);
}
