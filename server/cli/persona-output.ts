import { TRAITS, type PersonaFit, type SkipReason, type Trait } from "../../shared/protocol/persona-fit.ts";
import { shellWord } from "../balance/run-choice.ts";
import { PERSONA_TRAITS } from "../bots/personas.ts";
import { formatTable } from "./lab-output.ts";

export interface SkippedFile {
  readonly file: string;
  readonly reason: SkipReason | "unreadable";
  /** What is wrong with a file that is unreadable. */
  readonly detail?: string;
}

const SKIP_WORDS: Record<SkippedFile["reason"], string> = {
  unreadable: "it cannot be read",
  duplicate: "the same run was given before",
  practice: "it is a practice level, whose lessons say what to press",
  noPresses: "its players made no graded press",
  botsOnly: "only bots played it",
  enough: "the recordings before it are more than enough",
};

/** What it takes to measure each trait, for when the recordings have too little of it. */
const NEEDS: Record<Trait, string> = {
  biasMs: "attacks or anchors that keep to the beat",
  deviationMs: "attacks or anchors that keep to the beat",
  reactionMs: "surprises, such as a spawn, that find the hero standing still",
  aimError: "aimed attacks in a top view",
  lapses: "beats with an easy target",
  judgement: "attacks to dodge, and a known reactionMs",
};

const MOST_NAMED = 3;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** One sentence for each reason. A file's name is quoted, because it may hold anything. */
export function describeSkips(skipped: readonly SkippedFile[]): string[] {
  const whyOf = ({ reason, detail }: SkippedFile): string => detail ?? SKIP_WORDS[reason];
  return [...new Set(skipped.map(whyOf))].map((why) => {
    const files = skipped.filter((each) => whyOf(each) === why).map(({ file }) => JSON.stringify(file));
    const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
    return `Skipped ${files.slice(0, MOST_NAMED).join(", ")}${more}: ${why}.`;
  });
}

function traitRow(fit: PersonaFit, trait: Trait): string[] {
  const [low, high] = fit.intervals[trait];
  const value = fit.unknown.includes(trait) ? "unknown" : `${fit[trait]}`;
  return [trait, value, `[${low}, ${high}]`, `${fit.samples[trait]}`, `${PERSONA_TRAITS[fit.extends][trait]}`];
}

export function describeFit(fit: PersonaFit, skipped: readonly SkippedFile[], out: string | undefined): string {
  const { recordings, seconds, latencyMs, timingOnly, leftOut, unknown } = fit;
  const minutes = Number((seconds / 60).toFixed(1));
  const presses = Object.entries(leftOut).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));
  const adviceOn = (trait: Trait): string => (timingOnly < recordings ? ` It needs more ${NEEDS[trait]}.` : "");
  const header = ["trait", "fitted", "95% interval", "samples", fit.extends];
  return [
    `${counted(recordings, "recording")}, ${counted(minutes, "minute")} of play, ${latencyMs} ms latency. The nearest persona is ${fit.extends}.`,
    "",
    formatTable([header, ...TRAITS.map((trait) => traitRow(fit, trait))], 1),
    "",
    ...unknown.map((trait) => `These recordings cannot tell ${trait}, so it stays ${fit.extends}'s.${adviceOn(trait)}`),
    ...(timingOnly > 0
      ? [`This version plays ${counted(timingOnly, "recording")} differently, so only timing comes from there.`]
      : []),
    ...(presses.length > 0 ? [`Presses left out of the timing: ${presses.join(", ")}.`] : []),
    ...describeSkips(skipped),
    ...(out === undefined ? [] : [`Wrote the persona. To play it: anchor-game balance --bot ${shellWord(out)}`]),
  ]
    .join("\n")
    .trimEnd();
}
