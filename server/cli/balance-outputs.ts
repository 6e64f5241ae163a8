import { extname } from "node:path";
import { InvalidArgumentError, type Option } from "commander";
import type { BalanceResult } from "../../shared/protocol/lab.ts";
import { ROW_FORMATS } from "../../shared/protocol/lab-rows.ts";
import type { Language } from "../../shared/text/languages.ts";
import { repeatedFlag, UsageError } from "./flags.ts";
import { printOneLine } from "./one-line.ts";
import { checkWritable, identityOf, refusalToWrite, writeOut } from "./output-file.ts";
import { RowFile } from "./row-file.ts";

const FORMATS = ["html", "json", ...ROW_FORMATS] as const;
const CHOICES = ".html for the report, .json for what --json prints, and .csv or .ndjson for one row a run";

export interface Output {
  readonly path: string;
  readonly format: (typeof FORMATS)[number];
}

function parseOutput(path: string): Output {
  const format = FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (!format) throw new InvalidArgumentError(`Its extension says what to write: ${CHOICES}.`);
  return { path, format };
}

export const outFlag = (): Option => repeatedFlag("--out <file>", `write ${CHOICES}; may be repeated`, parseOutput);

export const hasReport = (outputs: readonly Output[]): boolean => outputs.some(({ format }) => format === "html");

/** The files that `balance` writes. */
export class Outputs {
  readonly rowFiles: readonly RowFile[];

  private constructor(
    private readonly outputs: readonly Output[],
    onFailure: () => void,
  ) {
    this.rowFiles = outputs.flatMap(({ path, format }) =>
      format === "html" || format === "json" ? [] : new RowFile(path, format, onFailure),
    );
  }

  /** Touches no file. `inputs` are the paths that the command has read, and `onFailure` hears of a row that was lost. */
  static async check(outputs: readonly Output[], inputs: readonly string[], onFailure: () => void): Promise<Outputs> {
    const written = new Set<string>();
    for (const { path } of outputs) {
      await checkWritable(path, inputs);
      const identity = await identityOf(path);
      if (written.has(identity)) throw new UsageError(`--out: ${path} is named twice`);
      written.add(identity);
    }
    return new Outputs(outputs, onFailure);
  }

  /** Writes every file that it can, and resolves to why the others failed. */
  async finish(result: BalanceResult, language: Language, ownName: string): Promise<string[]> {
    const complete = async ({ path, format }: Output): Promise<void> => {
      if (format === "json") return writeOut(path, `${JSON.stringify(result)}\n`);
      if (format === "html") {
        const { renderReport } = await import("../balance/report/report.ts");
        return writeOut(path, renderReport(result, language, ownName));
      }
      const file = this.rowFiles.find((each) => each.path === path);
      await file?.close();
      if (file?.failure !== undefined) throw refusalToWrite(path, file.failure);
    };
    const failures: string[] = [];
    for (const output of this.outputs) {
      try {
        await complete(output);
        printOneLine(`Wrote ${output.path}.`);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        failures.push(error.message);
      }
    }
    return failures;
  }
}
