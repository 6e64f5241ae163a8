import type { JSX } from "preact";
import { TRAITS, type PersonaFit, type Trait } from "../../../shared/protocol/persona-fit.ts";
import { saveFile } from "../../save-file.ts";
import { t } from "../../text/text.ts";
import { Button } from "../../ui/base/button.tsx";
import { formatNumber } from "../format.ts";

/** The fit's accuracy has been measured on this many recordings. */
const FEW_RECORDINGS = 20;

function TraitCard({ fit, trait }: { readonly fit: PersonaFit; readonly trait: Trait }): JSX.Element {
  const [min = "", max = ""] = fit.intervals[trait].map(formatNumber);
  const isKnown = !fit.unknown.includes(trait);
  return (
    <div>
      <dt>{t(`lab.players.traits.${trait}`)}</dt>
      <dd>
        <b class={isKnown ? "" : "muted"}>{isKnown ? formatNumber(fit[trait]) : t("lab.players.unknown")}</b>
        <small>{t("lab.range", { min, max })}</small>
        <small>{t("lab.players.samples", { samples: formatNumber(fit.samples[trait]) })}</small>
      </dd>
    </div>
  );
}

export function FittedTraits({ fit, file }: { readonly fit: PersonaFit; readonly file: string }): JSX.Element {
  const persona = t(`names.persona.${fit.extends}`);
  const [recordings = "", minutes = "", latency = ""] = [
    fit.recordings,
    Math.ceil(fit.seconds / 60),
    fit.latencyMs,
  ].map(formatNumber);
  return (
    <>
      <div class="row">
        <h3>{t("lab.players.persona")}</h3>
        <Button kind="quiet" onClick={() => saveFile("players.yaml", file)}>
          {t("lab.players.save")}
        </Button>
      </div>
      <p class="muted">
        {t("lab.players.fitted", { recordings, minutes, latency, persona })}{" "}
        {fit.unknown.length > 0 && t("lab.players.unknownNote", { persona })}{" "}
        {fit.recordings < FEW_RECORDINGS && t("lab.players.fewRecordings")}
      </p>
      <dl class="traits">
        {TRAITS.map((trait) => (
          <TraitCard key={trait} fit={fit} trait={trait} />
        ))}
      </dl>
    </>
  );
}
