import { z } from "zod";
import { choiceSchema, fields, INPUT_FIELDS, problemOf, quoted } from "../balance/modules/answers.ts";

/** A request that cannot be met. It has changed nothing. */
export class RequestError extends Error {}

const SHAPE = 'A request is {"reset": {"seed": 1}} or {"step": {"1": INPUT}}';

const agentAction = fields({ ...INPUT_FIELDS, choice: choiceSchema.nullish() });
export type AgentAction = z.infer<typeof agentAction>;

/** By hero id. A hero that is left out stands still. */
export type Actions = Readonly<Partial<Record<string, AgentAction>>>;

export type Request = { readonly seed: number | undefined } | { readonly actions: Actions };

/** Makes the parser of a request's line, for these heroes. It throws a `RequestError`. */
export function requestParser(heroIds: readonly number[]): (line: string) => Request {
  const seed = z.uint32(`must be a whole number from 0 to ${2 ** 32 - 1}`).nullish();
  const step = z.strictObject(Object.fromEntries(heroIds.map((id) => [id, agentAction.optional()])), {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the key ${quoted(issue.keys[0])}, but takes an input for each hero id: ${heroIds.join(", ")}`
        : "must be an object",
  });
  const schema = fields({ reset: fields({ seed }).optional(), step: step.optional() });

  return (line) => {
    let data: unknown;
    try {
      data = JSON.parse(line);
    } catch (error) {
      throw new RequestError(`the line is not JSON (${(error as Error).message}). ${SHAPE}`);
    }
    const result = schema.safeParse(data);
    if (!result.success) throw new RequestError(problemOf(result.error, "the request"));
    const { reset, step: actions } = result.data;
    if (actions && !reset) return { actions };
    if (reset && !actions) return { seed: reset.seed ?? undefined };
    throw new RequestError(`the request must have either reset or step. ${SHAPE}`);
  };
}
