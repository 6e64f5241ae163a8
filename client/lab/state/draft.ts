import { computed, signal } from "@preact/signals";
import { ABILITY_MODES } from "../../../shared/protocol/lab.ts";
import { readStored, writeStored } from "../../settings/storage.ts";
import { parseDraft, type Draft } from "./draft-schema.ts";

const KEY = "anchor.labDraft";

/** The draft is stored for one tab, so that two tabs can hold two experiments. */
export const draft = signal(parseDraft(readStored("sessionStorage", KEY)));

export function changeDraft(patch: Partial<Draft>): void {
  draft.value = { ...draft.value, ...patch };
  writeStored("sessionStorage", KEY, draft.value);
}

/** Sets a rule's value in the draft. Undefined removes the edit. */
export function editRule(path: string, value: number | undefined): void {
  const others = Object.entries(draft.value.edits).filter(([other]) => other !== path);
  changeDraft({ edits: value === undefined ? Object.fromEntries(others) : { ...draft.value.edits, [path]: value } });
}

export const hasEdits = computed(() => Object.keys(draft.value.edits).length > 0);

export const abilityModes = computed(() => draft.value.modes.filter((mode) => ABILITY_MODES.includes(mode)));

export const totalRuns = computed(() => {
  const { modes, difficulties, personas, runs, sweep, abilities } = draft.value;
  const variants = 1 + (sweep?.steps ?? Number(hasEdits.value));
  const setups = modes.length * variants + (abilities ? abilityModes.value.length : 0);
  return setups * difficulties.length * personas.length * runs;
});

/**
 * The job's request body. Edits are compared with the server's rules, except in a sweep, where they are its baseline.
 */
export function jobRequest(): object {
  const { personas, restriction, edits, ...fields } = draft.value;
  const bots = personas.map((persona) => (restriction ? `${persona}+${restriction}` : persona));
  return { ...fields, bots, ...(hasEdits.value && { [fields.sweep ? "tuning" : "vs"]: edits }) };
}
