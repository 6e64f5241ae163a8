import { access, constants, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { describeSystemError } from "../system-error.ts";
import { UsageError } from "./flags.ts";

export const refusalToWrite = (path: string, cause: string, flag = "--out"): UsageError =>
  new UsageError(`${flag}: cannot write ${path}: ${cause}`);

const refuseOut = (path: string, flag: string) => (error: unknown) => {
  throw refusalToWrite(path, describeSystemError(error), flag);
};

/** The same for every path to one file, through links too. */
export async function identityOf(path: string): Promise<string> {
  const file = await stat(path, { bigint: true }).catch(() => undefined);
  return file?.isFile() ? `${file.dev}:${file.ino}` : resolve(path);
}

/**
 * Call it before the runs, so that a mistyped path neither wastes them nor replaces one of `inputs`, the files that the
 * command reads.
 */
export async function checkWritable(
  path: string,
  inputs: readonly (string | undefined)[],
  flag = "--out",
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory() || /(^|[/\\])$/.test(path)) throw new UsageError(`${flag}: "${path}" is not a file name`);
  const read = await Promise.all(inputs.filter((input) => input !== undefined).map(identityOf));
  if (read.includes(await identityOf(path)))
    throw new UsageError(`${flag} would overwrite ${path}, a file that this command reads`);
  await access(existing ? path : `${dirname(path)}/`, constants.W_OK).catch(refuseOut(path, flag));
}

export const writeOut = (path: string, data: string | Uint8Array, flag = "--out"): Promise<void> =>
  writeFile(path, data).catch(refuseOut(path, flag));
