import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { RecordingError } from "../../shared/replay/error.ts";
import { MAX_FILE_BYTES } from "../../shared/replay/limits.ts";
import type { Verification } from "../replay/verify.ts";
import { describeSystemError } from "../system-error.ts";
import { jsonFlag, UsageError } from "./flags.ts";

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

async function verifyFile(path: string, { json }: { json?: true }): Promise<void> {
  const [{ Recording }, { verify }] = await Promise.all([
    import("../../shared/replay/recording.ts"),
    import("../replay/verify.ts"),
  ]);
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const recording = await Recording.open(await buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
    const verification = await verify(recording);
    const { id, mode, difficulty, outcome, seconds } = recording.run;
    const lines = json
      ? [JSON.stringify({ id, mode, difficulty, outcome, seconds, hash: recording.setup.hash, ...verification })]
      : [`${mode} on ${difficulty}: ${outcome} after ${seconds} s`, ...describe(verification)];
    process.stdout.write(`${lines.join("\n")}\n`);
    if (!verification.verified) process.exitCode = 1;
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
