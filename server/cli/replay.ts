import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { MAX_FILE_BYTES, RecordingError } from "../../shared/replay/container.ts";
import type { Verdict } from "../replay/verify.ts";
import { describeSystemError } from "../system-error.ts";
import { jsonFlag, UsageError } from "./flags.ts";

function describe({ verified, simulation: { recorded, current }, differences }: Verdict): string[] {
  const versions = `This recording came from a different simulation version: ${recorded}, and this is ${current}.`;
  const lines = recorded === current ? [] : [versions];
  if (verified) return [...lines, "Verified: simulating it again gives the recorded result."];
  if (recorded !== current)
    return [...lines, "Not verified: this version plays it differently. It can still be watched."];
  return [
    "Not verified: simulating it again gives another result.",
    ...differences.map(
      ({ field, recorded, simulated }) =>
        `  ${field}: recorded ${JSON.stringify(recorded)}, simulated ${JSON.stringify(simulated)}`,
    ),
  ];
}

async function verifyFile(path: string, { json }: { json?: true }): Promise<void> {
  const [{ Recording }, { verify }] = await Promise.all([
    import("../../shared/replay/recording.ts"),
    import("../replay/verify.ts"),
  ]);
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const recording = await Recording.open(await buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
    const verdict = await verify(recording);
    const { id, mode, difficulty, outcome, seconds } = recording.run;
    const lines = json
      ? [JSON.stringify({ id, mode, difficulty, outcome, seconds, hash: recording.setup.hash, ...verdict })]
      : [`${mode} on ${difficulty}: ${outcome} after ${seconds} s`, ...describe(verdict)];
    process.stdout.write(`${lines.join("\n")}\n`);
    if (!verdict.verified) process.exitCode = 1;
  } catch (error) {
    throw new UsageError(`${path}: ${error instanceof RecordingError ? error.message : describeSystemError(error)}`);
  }
}

export function register(program: Command): void {
  program
    .command("replay")
    .description("work with recordings")
    .command("verify")
    .description("simulate a recording again and compare the result; exits 1 if it differs")
    .argument("<file>", "a recording, as downloaded from the replay viewer")
    .addOption(jsonFlag())
    .action(verifyFile);
}
