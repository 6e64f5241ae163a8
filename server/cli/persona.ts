import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { RECORDING_EXTENSION } from "../../shared/replay/container.ts";
import { jsonFlag, UsageError } from "./flags.ts";
import { checkWritable, writeOut } from "./output-file.ts";
import { describeFit, describeSkips, type SkippedFile } from "./persona-output.ts";
import { describeFileError, openRecordingFile } from "./recording-file.ts";

interface FitFlags {
  readonly out?: string;
  readonly json?: true;
}

const refusal = (path: string, error: unknown): UsageError => new UsageError(`${path}: ${describeFileError(error)}`);

/** A folder stands for the recordings in it and in its subfolders, in the order of their names. */
async function filesAt(path: string): Promise<{ path: string; isNamed: boolean }[]> {
  if (!(await stat(path)).isDirectory()) return [{ path, isNamed: true }];
  const names = (await readdir(path, { recursive: true })).filter((name) => name.endsWith(RECORDING_EXTENSION));
  if (names.length === 0) throw new UsageError(`${path}: the folder has no ${RECORDING_EXTENSION} file`);
  return names.sort().map((name) => ({ path: join(path, name), isNamed: false }));
}

async function fitFiles(paths: readonly string[], { out, json }: FitFlags): Promise<void> {
  if (out !== undefined && !/\.ya?ml$/i.test(out)) throw new UsageError(`--out: "${out}" must end in .yaml or .yml`);
  if (out !== undefined) await checkWritable(out, paths);
  const files = [];
  for (const path of paths)
    files.push(await filesAt(path).catch((error: unknown) => Promise.reject(refusal(path, error))));
  const [{ Fitter }, { personaText }] = await Promise.all([
    import("../persona-fit/fitter.ts"),
    import("../persona-fit/persona-text.ts"),
  ]);

  const fitter = new Fitter();
  const unreadable: SkippedFile[] = [];
  for (const { path, isNamed } of files.flat()) {
    await fitter
      .add(path, () => openRecordingFile(path))
      .catch((error: unknown) => {
        // One bad file in a folder should not stop the rest. One that was asked for by name should.
        if (isNamed) throw refusal(path, error);
        unreadable.push({ file: path, reason: "unreadable", detail: describeFileError(error) });
      });
  }
  const { fit, skipped: unused } = fitter.finish();
  const skipped = [...unreadable, ...unused.map(({ name, reason }) => ({ file: name, reason }))];
  if (!fit) throw new UsageError(`no recording can be fitted. ${describeSkips(skipped).join(" ")}`);
  if (out !== undefined) await writeOut(out, personaText(fit));
  process.stdout.write(`${json ? JSON.stringify({ ...fit, skipped }) : describeFit(fit, skipped, out)}\n`);
}

export function register(program: Command): void {
  program
    .command("persona")
    .description("work with personas")
    .command("fit")
    .description("find the traits of the persona that plays as the people in some recordings did")
    .argument("<files...>", "recordings, or folders of them")
    .option("--out <file.yaml>", "write a persona file, which --bot takes")
    .addOption(jsonFlag())
    .action(fitFiles);
}
