import { Document, type Scalar } from "yaml";
import { TRAITS, type PersonaFit } from "../../shared/protocol/persona-fit.ts";

/** A fit as the persona file that `--bot` takes. A trait that is unknown is left to the persona that it extends. */
export function personaText(fit: PersonaFit): string {
  const known = TRAITS.filter((trait) => !fit.unknown.includes(trait));
  const document = new Document({
    extends: fit.extends,
    ...Object.fromEntries(known.map((trait) => [trait, fit[trait]])),
  });
  for (const trait of known)
    (document.get(trait, true) as Scalar).comment = ` 95% interval: ${fit.intervals[trait].join(" to ")}`;
  const unknown = fit.unknown.length > 0 ? `\n They cannot tell ${fit.unknown.join(", ")}.` : "";
  document.commentBefore = ` Fitted to ${fit.recordings} ${fit.recordings === 1 ? "recording" : "recordings"}.${unknown}`;
  return document.toString();
}
