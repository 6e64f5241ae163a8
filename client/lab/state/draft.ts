import { computed, signal } from "@preact/signals";
import { ABILITY_MODES, type RuleValues } from "../../../shared/protocol/lab.ts";
import type { Difficulty, Mode, PersonaName, Restriction } from "../../../shared/protocol/names.ts";

export interface Sweep {
  readonly path: string;
  readonly low: number;
  readonly high: number;
  readonly steps: number;
}

/** The job that the designer is setting up. */
interface Draft {
  readonly modes: readonly Mode[];
  readonly difficulties: readonly Difficulty[];
  readonly personas: readonly PersonaName[];
  readonly restriction: Restriction | "";
  readonly party: number;
  readonly latencyMs: number;
  readonly runs: number;
  readonly seed: number;
  readonly abilities: boolean;
  readonly edits: RuleValues;
  readonly sweep: Sweep | undefined;
}

export const draft = signal<Draft>({
  modes: ["level1"],
  difficulties: ["normal"],
  personas: ["average", "skilled"],
  restriction: "",
  party: 1,
  latencyMs: 0,
  runs: 200,
  seed: 1,
  abilities: true,
  edits: {},
  sweep: undefined,
});

export function changeDraft(patch: Partial<Draft>): void {
  draft.value = { ...draft.value, ...patch };
}

/** Undefined takes the edit back. */
export function editRule(path: string, value: number | undefined): void {
  const others = Object.entries(draft.value.edits).filter(([other]) => other !== path);
  changeDraft({ edits: value === undefined ? Object.fromEntries(others) : { ...draft.value.edits, [path]: value } });
}

export const hasEdits = computed(() => Object.keys(draft.value.edits).length > 0);

export const abilityModes = computed(() => draft.value.modes.filter((mode) => ABILITY_MODES.includes(mode)));

export const runsInAll = computed(() => {
  const { modes, difficulties, personas, runs, sweep, abilities } = draft.value;
  const variants = 1 + (sweep?.steps ?? Number(hasEdits.value));
  const setups = modes.length * variants + (abilities ? abilityModes.value.length : 0);
  return setups * difficulties.length * personas.length * runs;
});

/** Edits are compared with the rules in force. In a sweep they are the ground on which it stands instead. */
export function jobRequest(): object {
  const { personas, restriction, edits, ...fields } = draft.value;
  const bots = personas.map((persona) => (restriction ? `${persona}+${restriction}` : persona));
  return { ...fields, bots, ...(hasEdits.value && { [fields.sweep ? "tuning" : "vs"]: edits }) };
}
