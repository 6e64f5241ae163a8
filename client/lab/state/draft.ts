import { computed, signal } from "@preact/signals";
import { ABILITY_MODES, countRetestRuns, defaultRetestRuns } from "../../../shared/protocol/lab-abilities.ts";
import { MAX_COMPARISONS, MAX_JOB_RUNS, MAX_JOB_SETUPS, MAX_SWEEPS } from "../../../shared/protocol/lab-jobs.ts";
import { readStored, writeStored } from "../../settings/storage.ts";
import { parseDraft, type Draft, type Sweep } from "./draft-schema.ts";

const KEY = "anchor.labDraft";

/** The draft is stored for one tab, so that two tabs can hold two experiments. */
export const draft = signal(parseDraft(readStored("sessionStorage", KEY)));

export function changeDraft(patch: Partial<Draft>): void {
  draft.value = { ...draft.value, ...patch };
  writeStored("sessionStorage", KEY, draft.value);
}

/** Sets a rule's value in the draft. Undefined removes the edit. */
export function editRule(path: string, value: number | string | undefined): void {
  const others = Object.entries(draft.value.edits).filter(([other]) => other !== path);
  changeDraft({ edits: value === undefined ? Object.fromEntries(others) : { ...draft.value.edits, [path]: value } });
}

export const hasEdits = computed(() => Object.keys(draft.value.edits).length > 0);

/** Adds a sweep, or replaces that of the same rule. */
export function setSweep(sweep: Sweep): void {
  const { sweeps } = draft.value;
  const index = sweeps.findIndex(({ path }) => path === sweep.path);
  changeDraft({ sweeps: index < 0 ? [...sweeps, sweep] : sweeps.with(index, sweep) });
}

export function removeSweep(path: string): void {
  changeDraft({ sweeps: draft.value.sweeps.filter((sweep) => sweep.path !== path) });
}

/** The kept edits, and then those under way. */
const allEdits = computed(() => [...draft.value.kept, ...(hasEdits.value ? [draft.value.edits] : [])]);

export function keepComparison(): void {
  changeDraft({ kept: allEdits.value, edits: {} });
}

export function removeComparison(index: number): void {
  changeDraft({ kept: draft.value.kept.toSpliced(index, 1) });
}

/** Brings kept edits back into the editor. Any that were there are kept in turn. */
export function reopenComparison(index: number): void {
  changeDraft({ kept: allEdits.value.toSpliced(index, 1), edits: draft.value.kept[index] ?? {} });
}

export const abilityModes = computed(() => draft.value.modes.filter((mode) => ABILITY_MODES.includes(mode)));

const totalSetups = computed(() => {
  const { modes, difficulties, personas, sweeps, abilities } = draft.value;
  const changes = sweeps.length > 0 ? sweeps.reduce((points, { steps }) => points * steps, 1) : allEdits.value.length;
  const setups = modes.length * (1 + changes) + (abilities ? abilityModes.value.length : 0);
  return setups * difficulties.length * personas.length;
});

export const totalRuns = computed(() => totalSetups.value * draft.value.runs);

/** The most runs that the server will add, to test the abilities' extremes again. */
export const mostRetestRuns = computed(() => {
  const { difficulties, personas, runs, abilities } = draft.value;
  const cells = abilities ? abilityModes.value.length * difficulties.length * personas.length : 0;
  return countRetestRuns(cells, defaultRetestRuns(runs, cells, MAX_JOB_RUNS - totalRuns.value));
});

/** Why the server would refuse the job, with the limit that it passes. */
export const obstacle = computed(() => {
  const { sweeps, kept } = draft.value;
  const limits = [
    ["oneKind", sweeps.length > 0 ? kept.length : 0, 0],
    ["sweeps", sweeps.length, MAX_SWEEPS],
    ["comparisons", allEdits.value.length, MAX_COMPARISONS],
    ["setups", totalSetups.value, MAX_JOB_SETUPS],
    ["runs", totalRuns.value, MAX_JOB_RUNS],
  ] as const;
  const passed = limits.find(([, count, most]) => count > most);
  return passed && { reason: passed[0], most: passed[2] };
});

/**
 * The job's request body. Edits are compared with the server's rules, except in a sweep, where they are its baseline.
 */
export function jobRequest(): object {
  const { personas, restriction, edits, kept, sweeps, ...fields } = draft.value;
  const bots = personas.map((persona) => (restriction ? `${persona}+${restriction}` : persona));
  if (sweeps.length > 0) return { ...fields, bots, tuning: edits, sweep: sweeps };
  return { ...fields, bots, vs: hasEdits.value ? [...kept, edits] : kept };
}
