import { z } from "zod";
import { ABILITIES, CATALOG, HEROES, modeOf, MODES, OFFERED_MODES, WEAPONS } from "../../content/catalog.ts";
import { subjectOfLesson } from "../../content/lessons.ts";
import { optionsFault } from "../../content/mode-options.ts";
import { keyOfPickable, UNLOCKS } from "../../content/unlocks.ts";
import { MIN_PRACTICE_TEMPO, startFault } from "../../shared/campaign/run-start.ts";
import { ATTRIBUTES, type Choice } from "../../shared/protocol/growth.ts";
import {
  BOT_NAMES,
  DIFFICULTIES,
  DIFFICULTY_CHOICES,
  difficultyOf,
  MAX_HEROES,
  PERSONAS,
} from "../../shared/protocol/names.ts";
import { RefusedError, type Entry, type PartyCommand, type RunOptions } from "../../shared/protocol/party.ts";
import { fitName } from "../../shared/protocol/player-name.ts";
import { GUEST_TOKEN, modeOptions, type ModeOptions } from "../../shared/protocol/runs.ts";
import { beatListSchema, bpmSchema, meterSchema } from "../../shared/time/tempo-schema.ts";
import { lessonLevel } from "../levels/lessons.ts";
import { TuningError } from "../tuning/check.ts";
import { checkClientLevel, customTempo } from "./custom-run.ts";

const mode = z.enum(OFFERED_MODES);
/** A step in any request, by its name or its number. */
export const difficulty = z.preprocess(
  (given) => difficultyOf(given) ?? given,
  z.enum(DIFFICULTIES, `Give ${DIFFICULTY_CHOICES}`),
);
const persona = z.enum(PERSONAS);
const name = z.string();
const guestToken = z.string().regex(GUEST_TOKEN).optional();
const packed = z.boolean().optional();
export const loadout = { hero: z.enum(HEROES.ids).optional(), weapon: z.enum(WEAPONS.ids).optional() };
const player = { packed, name, guestToken, entryId: guestToken, playedBy: z.enum(BOT_NAMES).optional(), ...loadout };
const code = z.string();
const seat = z.int().min(0).lt(MAX_HEROES);
const isPublic = z.boolean();
const daily = z.boolean().optional();
const options = z.optional(modeOptions);
const ability = z.enum(ABILITIES.ids);
const attribute = z.enum(ATTRIBUTES);
const start = z.strictObject({ goal: z.string(), practiceTempo: z.number().min(MIN_PRACTICE_TEMPO).max(1).optional() });

const level = z.unknown().transform((data, { issues }) => {
  try {
    return checkClientLevel(data);
  } catch (error) {
    if (!(error instanceof TuningError)) throw error;
    issues.push({ code: "custom", message: error.message, input: data });
    return z.NEVER;
  }
});

const runOptions = {
  difficulty,
  level: level.optional(),
  bpm: z.optional(bpmSchema),
  // The `song` command's JSON has other keys too, which are dropped.
  song: z.object({ beats: beatListSchema }).optional(),
  beatsPerBar: z.optional(meterSchema),
  start: start.optional(),
};

/** Checks how the options of a run go together. A level stands in place of a mode, and its id becomes the mode. */
const withModeAmong =
  (modes: readonly string[]) =>
  <Given extends RunOptions & { readonly mode?: string | undefined; readonly options?: ModeOptions | undefined }>(
    given: Given,
    { issues }: z.RefinementCtx,
  ) => {
    const refuse = (key: string, message: string): unknown =>
      issues.push({ code: "custom", path: [key], message, input: given });
    const id = given.level?.id ?? given.mode ?? "";
    if (given.bpm !== undefined && given.song) refuse("song", "give bpm or song, not both");
    if (!given.level && !modes.includes(id)) refuse("mode", `give a level, or one of the modes ${modes.join(", ")}`);
    else if (given.start) {
      const fault = startFault(modeOf(given.level ?? id), given.start, customTempo(id, given));
      if (fault) refuse("start", fault);
    }
    const badOption = optionsFault(id, given.options);
    if (badOption) refuse("options", badOption);
    return { ...given, mode: id };
  };

/** A lesson is asked for as a mode. It brings its own level, and the hero and weapon that it teaches. */
function withLesson<Given extends RunOptions & { readonly mode?: string | undefined }>(given: Given): Given {
  const { mode: id = "", level: ownLevel } = given;
  const subject = ownLevel ? undefined : subjectOfLesson(id);
  return subject ? { ...given, ...CATALOG.defaultLoadout, [subject.type]: subject.id, level: lessonLevel(id) } : given;
}

const opening = { ...player, ...runOptions, mode: z.string().optional(), isPublic, daily, options };

/** The objects are strict, so an entry that tries to set rules, a seed or any other unknown key is refused. */
export const entrySchema: z.ZodType<Entry> = z.discriminatedUnion("way", [
  z
    .strictObject({ way: z.literal("solo"), ...opening })
    .transform(withLesson)
    .transform(withModeAmong(MODES.ids)),
  z.strictObject({ way: z.literal("host"), ...opening }).transform(withModeAmong(OFFERED_MODES)),
  z.strictObject({ way: z.literal("quick"), ...player }),
  z.strictObject({ way: z.literal("join"), ...player, code, seatToken: z.string().optional() }),
  z.strictObject({ way: z.literal("watch"), packed, code, guestToken, isInvited: z.boolean().optional() }),
  z.strictObject({ way: z.literal("watchBot"), packed, mode, difficulty, persona }),
  z.strictObject({ way: z.literal("demo"), packed }),
]);

const commandSchema: z.ZodType<PartyCommand> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), ready: z.boolean(), awaitsInput: z.boolean().optional() }),
  z.object({
    type: z.literal("configure"),
    mode: mode.optional(),
    difficulty: difficulty.optional(),
    isPublic: isPublic.optional(),
    daily,
    start: start.nullable().optional(),
    options,
  }),
  z.object({ type: z.literal("rename"), name: name.transform((typed) => fitName(typed).trim()) }),
  z.object({ type: z.literal("equip"), seat, ...loadout }),
  z.object({ type: z.literal("share"), opened: z.array(z.enum(UNLOCKS.map(keyOfPickable))).max(UNLOCKS.length) }),
  z.object({ type: z.literal("addBot"), persona }),
  z.object({ type: z.literal("remove"), seat }),
  z.object({ type: z.enum(["openLobby", "pause", "resume", "saveAndQuit", "skipLesson"]) }),
]);

/** Checks only the shape. The simulation decides whether the choice can be made, and says why if it cannot. */
const choiceSchema: z.ZodType<Choice> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("upgrade"), attribute, level: z.int() }),
  z.object({ type: z.literal("buy"), ability }),
  z.object({ type: z.literal("reroll"), rerolls: z.int() }),
  z.object({ type: z.literal("lock"), ability, locked: z.boolean() }),
  z.object({ type: z.literal("reallocate"), multipliers: z.record(attribute, z.number()) }),
  z.object({ type: z.literal("ready"), ready: z.boolean(), patient: z.boolean().optional() }),
]);

/** The decoder returns undefined for bytes that are not JSON of this shape. */
const decoderOf =
  <Body>(schema: z.ZodType<Body>) =>
  (bytes: Uint8Array): Body | undefined => {
    try {
      return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch {
      return undefined;
    }
  };

export const decodeCommand = decoderOf(commandSchema);
export const decodeChoice = decoderOf(choiceSchema);

export function checkName(given: string): string {
  const text = given.trim();
  if (fitName(text) !== text) throw new RefusedError("badName");
  return text;
}
