import * as z from "zod/mini";
import { DEFAULT_MODE, OFFERED_MODES } from "../../../content/catalog.ts";
import { DIFFICULTIES, PERSONAS, RESTRICTIONS } from "../../../shared/protocol/names.ts";
import { splitChange } from "../../../shared/rules/relative.ts";
import { RULE_LIST } from "../rule-list.ts";

/** The server may have been upgraded since the draft was stored, and have lost a rule. */
const isRule = (path: string): boolean => RULE_LIST.some((listed) => listed.path === path);

const nonEmptyList = <Value extends string>(options: readonly Value[], fallback: NoInfer<Value>[]) =>
  z.catch(z.readonly(z.array(z.enum(options)).check(z.minLength(1))), fallback);
const sweep = z.object({ path: z.string(), low: z.number(), high: z.number(), steps: z.int() });
const sweeps = z.pipe(
  z.array(sweep),
  z.transform((all) => all.filter(({ path }) => isRule(path))),
);
const edits = z.pipe(
  z.record(z.string(), z.union([z.number(), z.string().check(z.refine(splitChange))])),
  z.transform((values) => Object.fromEntries(Object.entries(values).filter(([path]) => isRule(path)))),
);

/** Each field falls back to its own default, so one bad value does not reset the others. The form checks the ranges. */
const schema = z.object({
  modes: nonEmptyList(OFFERED_MODES, [DEFAULT_MODE]),
  difficulties: nonEmptyList(DIFFICULTIES, ["normal"]),
  personas: nonEmptyList(PERSONAS, ["average", "skilled"]),
  restriction: z.catch(z.enum([...RESTRICTIONS, ""]), ""),
  party: z.catch(z.int(), 1),
  latencyMs: z.catch(z.int(), 0),
  runs: z.catch(z.int(), 200),
  seed: z.catch(z.int(), 1),
  abilities: z.catch(z.boolean(), true),
  edits: z.catch(edits, {}),
  /** Earlier edits, each of which is compared by itself. */
  kept: z.catch(z.array(edits), []),
  sweeps: z.catch(sweeps, []),
});

export type Sweep = Readonly<z.infer<typeof sweep>>;
/** The job that the designer is setting up. */
export type Draft = Readonly<z.infer<typeof schema>>;

/** Keeps the valid fields of a stored draft, and uses defaults for the rest. */
export function parseDraft(stored: unknown): Draft {
  // A draft of the first release has one `sweep` in place of the list.
  const { sweep: only, ...fields } = z.record(z.string(), z.unknown()).safeParse(stored).data ?? {};
  return schema.parse({ sweeps: [only], ...fields });
}
