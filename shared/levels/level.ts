import * as z from "zod/mini";
import { CHALLENGE_COUNTS } from "../campaign/challenge.ts";
import { CURRENT_LOOKS } from "../protocol/features.ts";
import { DIFFICULTY_KEYS, HERO_ACTS, PHASES, RESTRICTIONS, STRENGTHS, WEAPON_ACTS } from "../protocol/names.ts";
import type { Overlay } from "../rules/rules.ts";
import { UNITS } from "../rules/spec.ts";
import { beatListSchema, bpmSchema, meterSchema } from "../time/tempo-schema.ts";

// The shape of a level file. docs/levels.md explains each field, and server/levels/check.ts checks what a shape cannot.

const MAX_STAGES = 100;
export const MAX_LEVEL_ENEMIES = 500;
const MAX_ITEMS = 100;
const MAX_TEXT = 500;

const listOf = <Item extends z.ZodMiniType>(item: Item, most = MAX_ITEMS): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

const name = z.string().check(
  z.regex(/^[a-zA-Z][a-zA-Z0-9_-]{0,39}$/, "a name of up to 40 letters, digits, - and _ that starts with a letter"),
  // Names become keys of plain objects, which inherit these.
  z.refine((value) => !(value in {}), "it is a reserved word"),
);
const text = z.string().check(z.maxLength(MAX_TEXT));
const count = z.int().check(z.minimum(1), z.maximum(1000));

/** A number, or the name of one under `numbers`, which makes it tunable. */
const quantity = z.union([z.number(), name], "a number, or the name of one under numbers");
const optionalQuantity = z.optional(quantity);
const flag = z.optional(z.boolean());

const rect = { left: quantity, right: quantity, top: quantity, bottom: quantity };

const span = { left: quantity, right: quantity };
const place = { x: quantity, y: optionalQuantity, z: optionalQuantity };

const platform = z.strictObject({
  ...span,
  z: quantity,
  solid: flag,
  era: z.optional(z.enum(PHASES)),
  rise: optionalQuantity,
  cycleBeats: optionalQuantity,
  offsetBeats: optionalQuantity,
});

const hazard = z.strictObject({
  attack: name,
  ...span,
  top: optionalQuantity,
  bottom: optionalQuantity,
  z: optionalQuantity,
  cycleBeats: quantity,
  strikes: z.optional(listOf(z.int().check(z.minimum(0))).check(z.minLength(1))),
  toward: z.optional(z.enum(["left", "right"])),
  era: z.optional(z.enum(PHASES)),
  from: z.optional(name),
  until: z.optional(name),
  hurtsEnemies: flag,
  needs: z.optional(name),
});

const breakable = z.strictObject({
  id: name,
  enemy: name,
  ...place,
  from: z.optional(name),
  bossStage: z.optional(count),
  walls: z.optional(listOf(z.strictObject(rect), 2)),
});

const current = z.strictObject({
  ...span,
  top: optionalQuantity,
  bottom: optionalQuantity,
  z: optionalQuantity,
  speedX: z.optional(z.number()),
  speedY: z.optional(z.number()),
  pattern: z.optional(listOf(z.number().check(z.minimum(-1), z.maximum(1)), 32).check(z.minLength(1))),
  era: z.optional(z.enum(PHASES)),
  look: z.optional(z.enum(CURRENT_LOOKS)),
});

const namedNumber = z.strictObject({
  value: z.number(),
  unit: z.enum(UNITS),
  description: z.optional(text),
  min: z.optional(z.number()),
  max: z.optional(z.number()),
});

const action = z.discriminatedUnion("do", [
  z.strictObject({
    do: z.literal("spawn"),
    enemy: name,
    ...place,
    warned: flag,
    asleep: flag,
    /** The two spawns of a stage that share this name are linked. */
    link: z.optional(name),
  }),
  z.strictObject({
    do: z.literal("spawnAhead"),
    enemy: name,
    distance: quantity,
    replace: flag,
    role: z.optional(z.enum(["target", "partner"])),
  }),
  z.strictObject({ do: z.literal("ambush"), enemy: name, distance: quantity }),
  z.strictObject({
    do: z.literal("reinforce"),
    everyBeats: quantity,
    enemies: listOf(z.strictObject({ enemy: name, ...place, side: z.enum(["left", "right"]) })),
  }),
  z.strictObject({ do: z.literal("phase"), phase: z.enum(PHASES) }),
  z.strictObject({ do: z.literal("tempo"), bpm: bpmSchema }),
  z.strictObject({ do: z.literal("wake") }),
]);

const condition = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["kills", "dodges", "flips", "holds", "beats"]), count }),
  z.strictObject({ type: z.literal("hits"), count, move: z.enum(["strike", "slam", "shoot"]), onBeat: flag }),
  z.strictObject({ type: z.literal("acts"), count, act: z.enum([...HERO_ACTS, ...WEAPON_ACTS]) }),
  z.strictObject({ type: z.literal("run"), count, distance: quantity }),
  z.strictObject({ type: z.literal("reach"), ...place }),
  z.strictObject({ type: z.literal("broken"), ids: listOf(name).check(z.minLength(1)) }),
  z.strictObject({ type: z.literal("gate") }),
]);

const stage = z.strictObject({
  goal: name,
  actions: z.optional(listOf(action)),
  until: condition,
  anchors: flag,
  /** A hint for bots: the phase in which the stage is best met. */
  bestPhase: z.optional(z.enum(PHASES)),
  refillsAmmo: flag,
  checkpoint: flag,
  entrance: z.optional(z.strictObject(place)),
});

const bound = z.optional(z.number().check(z.minimum(0)));
const challengeLimit = z.strictObject({
  count: z.enum(CHALLENGE_COUNTS),
  moves: z.optional(listOf(name).check(z.minLength(1))),
  strength: z.optional(z.enum(STRENGTHS)),
  during: z.optional(name),
  atLeast: bound,
  atMost: bound,
});

/** Whether keys lead, within so many levels, to nothing but such leaves. */
const isTree = (value: unknown, isLeaf: (leaf: unknown) => boolean, depth = 6): boolean =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  depth > 0 &&
  Object.values(value).every((child) => isLeaf(child) || isTree(child, isLeaf, depth - 1));

const isText = (leaf: unknown): boolean => typeof leaf === "string" && leaf.length <= MAX_TEXT;

/** The server checks its keys and values against the rule book. */
const overlay = z.custom<Overlay>(
  (value) => isTree(value, (leaf) => leaf === null || typeof leaf === "number" || isText(leaf)),
  "it must be groups of keys that lead to numbers",
);
const words = z.custom<Overlay>(
  (value) => isTree(value, isText),
  `it must be groups of keys that lead to texts of up to ${MAX_TEXT} characters`,
);

export const levelSchema = z.strictObject({
  id: name,
  order: z.optional(z.number()),
  view: z.enum(["side", "top"]),
  practice: flag,
  /** The restrictions of a bot that ignore what this level is about. */
  idea: z.optional(listOf(z.enum(RESTRICTIONS))),
  setting: name,
  music: name,
  bossMusic: z.optional(name),
  tempo: z.strictObject({
    bpm: z.optional(bpmSchema),
    maxBpm: z.optional(bpmSchema),
    beats: z.optional(beatListSchema),
    beatsPerBar: z.optional(meterSchema),
  }),
  numbers: z.optional(z.record(name, namedNumber)),
  terrain: z.strictObject({
    ...rect,
    cover: z.optional(listOf(z.strictObject(rect), 30)),
    platforms: z.optional(listOf(platform)),
    pits: z.optional(listOf(z.strictObject(span), 30)),
    currents: z.optional(listOf(current, 30)),
    barriers: z.optional(listOf(z.strictObject({ x: quantity, until: name }), 30)),
  }),
  hazards: z.optional(listOf(hazard)),
  breakables: z.optional(listOf(breakable, 16)),
  arena: z.optional(z.strictObject({ left: quantity, right: quantity, centre: optionalQuantity })),
  entrance: z.strictObject(place),
  camera: z.optional(z.strictObject({ x: quantity, y: quantity })),
  gate: z.optional(z.strictObject({ x: quantity, z: optionalQuantity, drawThroughBeats: quantity })),
  warningBeats: optionalQuantity,
  stages: listOf(stage, MAX_STAGES).check(z.minLength(1)),
  challenge: z.optional(listOf(challengeLimit, 10)),
  rules: z.optional(overlay),
  difficulties: z.optional(z.partialRecord(z.enum(DIFFICULTY_KEYS), overlay)),
  words: z.optional(words),
});

export type Level = z.infer<typeof levelSchema>;
export type LevelStage = z.infer<typeof stage>;
export type LevelPlace = Level["entrance"];
export type LevelBreakable = z.infer<typeof breakable>;
export type LevelAction = z.infer<typeof action>;
export type StageCondition = z.infer<typeof condition>;
export type Quantity = z.infer<typeof quantity>;
