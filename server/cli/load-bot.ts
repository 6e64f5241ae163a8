import { readFileSync, realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { allowModule, BotThread } from "../balance/modules/bot-thread.ts";
import { faultIn } from "../balance/modules/fault.ts";
import { parseBotParts, parseBotSpec, type AnyBotSpec, type ModuleSpec } from "../bots/spec.ts";
import { describeSystemError } from "../system-error.ts";
import { decodeText, refuseLargeFile } from "../tuning/yaml-file.ts";
import { parsePersona } from "./persona-file.ts";

/** The path ends at its last known extension, so it may hold a `+` of its own. */
const FILE_AND_PARTS = /^(.+\.(?:ya?ml|json|[cm]?js))\s*(?:\+(.*))?$/is;
const MODULE = /\.[cm]?js$/i;
const LIKE_A_PATH = /^[^+]*[./\\]/;

/** Returns the file's size in bytes. */
function checkFile(file: string): number {
  let stats;
  try {
    stats = statSync(file);
  } catch (cause) {
    throw new Error(`${file}: ${describeSystemError(cause)}`, { cause });
  }
  if (!stats.isFile()) throw new Error(`${file}: it is not a file`);
  return stats.size;
}

/** It is imported at once, so that a file which is no bot is refused before any run is played. */
function loadModule(file: string): ModuleSpec {
  checkFile(file);
  // Windows PowerShell's `>` writes UTF-16, of which Node says only that a token is invalid.
  if (getBOMEncoding(readFileSync(file))?.startsWith("utf-16"))
    throw new Error(`${file}: it is saved as UTF-16, and Node runs only UTF-8. Save it as UTF-8.`);
  const spec = { file, moduleUrl: pathToFileURL(realpathSync(file)).href };
  allowModule(spec);
  const importFault = faultIn(() => {
    const refusal = BotThread.of(spec).ask({ type: "load" });
    if (typeof refusal === "string") throw new Error(refusal);
  });
  return { ...spec, importFault };
}

/**
 * Reads what `--bot` was given, and the file that it names, if any. It throws a one-line error. This is the only code
 * that turns a bot's name into a file, and only a command's flags call it.
 */
export function loadBot(text: string): AnyBotSpec {
  const [, file, rest] = FILE_AND_PARTS.exec(text.trim()) ?? [];
  if (file === undefined) {
    if (!LIKE_A_PATH.test(text)) return parseBotSpec(text);
    throw new Error("A bot's file is a persona (.yaml) or a module (.mjs). A program in another language uses env.");
  }
  if (MODULE.test(file)) {
    if (rest === undefined) return loadModule(file);
    throw new Error("Restrictions and policies change how a persona plays, so none can follow a module.");
  }
  const source = { name: file, sort: "persona" } as const;
  refuseLargeFile(source, checkFile(file));
  return { ...parsePersona(decodeText(readFileSync(file)), file), ...parseBotParts(rest?.split("+") ?? []) };
}
