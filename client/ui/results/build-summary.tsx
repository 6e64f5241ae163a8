import "./build-summary.css";
import type { JSX } from "preact";
import { ATTRIBUTES, type Build } from "../../../shared/protocol/growth.ts";
import { abilityName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Glyph } from "../growth/glyph.tsx";

/** The build that a hero ended with: each attribute's level and multiplier, then the abilities in the order taken. */
export function BuildSummary({ build }: { readonly build: Build }): JSX.Element {
  return (
    <section class="card final-build">
      <h2>{t("growth.build")}</h2>
      <ul>
        {ATTRIBUTES.map((name) => (
          <li key={name} title={t(`growth.attribute.${name}`)}>
            <Glyph name={name} />
            <span class="unseen">{t(`growth.attribute.${name}`)} </span>
            <strong>{t("growth.level", { level: build.levels[name] })}</strong>{" "}
            <span class="muted">×{build.multipliers[name]}</span>
          </li>
        ))}
        {build.abilities.map((id) => (
          <li key={id} title={abilityName(id)}>
            <Glyph name={id} />
            <span class="ability-name">{abilityName(id)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
