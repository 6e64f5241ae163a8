import { median } from "simple-statistics";
import { OFFERED_MODES, MODES } from "../../content/catalog.ts";
import { contains } from "../../server/balance/statistics/estimate.ts";
import type { Persona } from "../../server/bots/personas.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { TRAITS, type PersonaFit, type Trait } from "../../shared/protocol/persona-fit.ts";
import type { Figure } from "../section.ts";
import { fitOfRuns, hiddenPersona } from "./hidden-persona.ts";

/** The fit was developed on lower numbers than this. */
const FIRST_PERSONA = 2000;
/** A level's runs are short, so it gets more personas. */
const PERSONAS = { level: 60, other: 10 };
const UNITS: Record<Trait, string> = {
  ...{ biasMs: "ms", deviationMs: "ms", reactionMs: "ms" },
  ...{ aimError: "px", lapses: "share", judgement: "share" },
};
const TARGETS: Partial<Record<Trait, number>> = { biasMs: 5, deviationMs: 5 };

interface Trial {
  readonly truth: Persona;
  readonly fit: PersonaFit;
}

function figuresOf(mode: Mode, trait: Trait, trials: readonly Trial[]): Figure[] {
  const known = trials.filter(({ fit }) => !fit.unknown.includes(trait));
  const errors = known.map(({ fit, truth }) => Math.abs(fit[trait] - truth[trait]));
  const covered = known.filter(({ fit, truth }) => contains(fit.intervals[trait], truth[trait]));
  const [name, unit, atMost] = [`${mode}, ${trait}`, UNITS[trait], TARGETS[trait]];
  const counts = [
    { name: `${name}: known`, value: known.length, unit: `of ${trials.length}` },
    { name: `${name}: inside its interval`, value: covered.length, unit: `of ${known.length}` },
  ];
  if (known.length === 0) return counts;
  return [
    ...counts,
    { name: `${name}: median error`, value: median(errors), unit, ...(atMost && { atMost }) },
    { name: `${name}: largest error`, value: Math.max(...errors), unit },
  ];
}

/** How well `persona fit` finds hidden personas, from 20 recordings of each. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const mode of OFFERED_MODES) {
    const trials: Trial[] = [];
    for (let index = 0; index < PERSONAS[MODES.get(mode).level ? "level" : "other"]; index++) {
      const plan = hiddenPersona(mode, FIRST_PERSONA + index);
      const fit = await fitOfRuns(plan);
      if (!fit) throw new Error(`Persona ${FIRST_PERSONA + index} of ${mode} has no fit`);
      trials.push({ truth: plan.traits, fit });
    }
    figures.push(...TRAITS.flatMap((trait) => figuresOf(mode, trait, trials)));
  }
  return figures;
}
