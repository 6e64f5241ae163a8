import { inspect } from "node:util";
import { z } from "zod";
import { ABILITIES } from "../../../content/catalog.ts";
import type * as Api from "../../../shared/bot-api.d.ts";
import { hasNoEffect, refusalOf } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, type Build, type Choice, type ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import { IDLE_INPUT, MAX_PRESSES_PER_TICK, type HeroInput } from "../../../shared/protocol/input.ts";
import { ACTIONS } from "../../../shared/protocol/names.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";

// Checks what a user's module, or a program on `env`, answers, and turns it into what the simulation takes.

const LONGEST_QUOTE = 120;

/** Any value as a short piece of one line, which is safe in a terminal. */
export function quoted(value: unknown): string {
  const text = inspect(value, { depth: 2, breakLength: Infinity, maxArrayLength: 8, customInspect: false });
  return shortened(text, LONGEST_QUOTE);
}

export function shortened(text: string, longest: number): string {
  const line = text.slice(0, longest).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  return text.length > longest ? `${line}…` : line;
}

/** An object that refuses unknown keys, and says which it knows. */
export const fields = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the unknown field ${quoted(issue.keys[0])}. The fields are ${Object.keys(shape).join(", ") || "none"}`
        : "must be an object",
  });

const number = z.number("must be a finite number");
const flag = z.boolean("must be true or false").nullish();
const action = z.enum(ACTIONS);
const attribute = z.enum(ATTRIBUTES, `must be one of ${ATTRIBUTES.join(", ")}`);
const ability = z.enum(ABILITIES.ids, "must be the id of an ability");
const press = z.union(
  [action, z.strictObject({ action, atMs: number.nullish() })],
  `must be one of ${ACTIONS.join(", ")}, or {action, atMs}`,
);

export const INPUT_FIELDS = {
  moveX: number.nullish(),
  moveY: number.nullish(),
  aimX: number.nullish(),
  aimY: number.nullish(),
  firing: flag,
  jump: flag,
  presses: z
    .array(press, "must be a list")
    .max(MAX_PRESSES_PER_TICK, `may hold ${MAX_PRESSES_PER_TICK} at most`)
    .nullish(),
} satisfies Record<keyof Api.Input, z.ZodType>;

export const inputSchema = fields(INPUT_FIELDS);
export type CheckedInput = z.infer<typeof inputSchema>;

export const choiceSchema = z.discriminatedUnion(
  "type",
  [
    fields({ type: z.literal("upgrade"), attribute }),
    fields({ type: z.literal("buy"), ability }),
    fields({ type: z.literal("reroll") }),
    fields({ type: z.literal("lock"), ability, locked: flag }),
    fields({ type: z.literal("reallocate"), multipliers: z.record(attribute, number) }),
    fields({ type: z.literal("ready"), ready: flag }),
  ],
  {
    error: ({ code }) =>
      code === "invalid_union" ? "must be one of upgrade, buy, reroll, lock, reallocate, ready" : "must be an object",
  },
);
export type CheckedChoice = z.infer<typeof choiceSchema>;

/** The first thing wrong, such as "moveX must be a finite number". `whole` names the value itself. */
export function problemOf({ issues: [issue] }: z.ZodError, whole: string): string {
  return `${shortened(issue?.path.join(".") ?? "", LONGEST_QUOTE) || whole} ${issue?.message}`;
}

export const heroInputOf = (input: CheckedInput, tick: number): HeroInput => ({
  moveX: input.moveX ?? 0,
  moveY: input.moveY ?? 0,
  aimX: input.aimX ?? 0,
  aimY: input.aimY ?? 0,
  firing: input.firing ?? false,
  jump: input.jump ?? false,
  presses:
    input.presses?.map((each) =>
      typeof each === "string"
        ? { action: each, atMs: tickToMs(tick) }
        : { action: each.action, atMs: each.atMs ?? tickToMs(tick) },
    ) ?? IDLE_INPUT.presses,
});

function completed(choice: CheckedChoice, { levels, rerolls }: Build): Choice {
  switch (choice.type) {
    case "upgrade":
      return { ...choice, level: levels[choice.attribute] };
    case "reroll":
      return { ...choice, rerolls };
    case "lock":
      return { ...choice, locked: choice.locked ?? true };
    case "ready":
      return { ...choice, ready: choice.ready ?? true, patient: true };
    default:
      return choice;
  }
}

/** The choice as the simulation takes it, or why the upgrade screen would refuse it. */
export function heroChoiceOf(
  given: CheckedChoice,
  { build, gold, stats }: HeroView,
  rules: Rules,
): Choice | ChoiceRefusal {
  if (!build) return "notNow";
  const choice = completed(given, build);
  return hasNoEffect(choice, build, rules, stats) ? "noEffect" : (refusalOf(choice, build, gold, rules) ?? choice);
}
