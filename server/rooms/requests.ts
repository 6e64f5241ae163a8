import { z } from "zod";
import { DIFFICULTIES, MAX_HEROES, MODES, PERSONAS, RUN_MODES } from "../../shared/protocol/names.ts";
import { MAX_NAME_LENGTH, RefusedError, type Entry, type PartyCommand } from "../../shared/protocol/party.ts";

const mode = z.enum(MODES);
const difficulty = z.enum(DIFFICULTIES);
const persona = z.enum(PERSONAS);
const name = z.string();
const code = z.string();
const isPublic = z.boolean();

/** Strict, so that rules, a seed or any other key that is not a client's to give is refused. */
export const entrySchema: z.ZodType<Entry> = z.discriminatedUnion("way", [
  z.strictObject({ way: z.literal("solo"), name, mode: z.enum(RUN_MODES), difficulty, isPublic }),
  z.strictObject({ way: z.literal("host"), name, mode, difficulty, isPublic }),
  z.strictObject({ way: z.literal("quick"), name }),
  z.strictObject({ way: z.literal("join"), name, code, seatToken: z.string().optional() }),
  z.strictObject({ way: z.literal("watch"), code }),
  z.strictObject({ way: z.literal("watchBot"), mode, difficulty, persona }),
  z.strictObject({ way: z.literal("demo") }),
]);

const commandSchema: z.ZodType<PartyCommand> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), ready: z.boolean() }),
  z.object({
    type: z.literal("configure"),
    mode: mode.optional(),
    difficulty: difficulty.optional(),
    isPublic: isPublic.optional(),
  }),
  z.object({ type: z.literal("rename"), name: name.transform(checkName) }),
  z.object({ type: z.literal("addBot"), persona }),
  z.object({ type: z.literal("remove"), seat: z.int().min(0).lt(MAX_HEROES) }),
  z.object({ type: z.enum(["pause", "resume", "skipLesson"]) }),
]);

/** Returns undefined for bytes that are not a command. */
export function decodeCommand(bytes: Uint8Array): PartyCommand | undefined {
  try {
    return commandSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** Enough for a name of the longest emoji, and too few to pile marks into a tower. */
const MAX_UNITS_PER_CHARACTER = 16;
/** Controls, halves of a pair, line breaks, and the marks that would reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const characters = new Intl.Segmenter();

export function checkName(given: string): string {
  const text = given.trim();
  if (text.length > MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER || UNPRINTABLE.test(text))
    throw new RefusedError("badName");
  const lengths = Array.from(characters.segment(text), ({ segment }) => segment.length);
  if (lengths.length > MAX_NAME_LENGTH || Math.max(...lengths) > MAX_UNITS_PER_CHARACTER)
    throw new RefusedError("badName");
  return text;
}
