import "./grown.css";
import type { JSX } from "preact";
import { ATTRIBUTES, type Build } from "../../../shared/protocol/growth.ts";
import { text } from "../../text/text.ts";
import { Glyph } from "../growth/glyph.tsx";

/** The build that a hero ended with: each attribute's level and multiplier, then the abilities in the order taken. */
export function BuildSummary({ build }: { readonly build: Build }): JSX.Element {
  const { growth: words, abilities } = text.value;
  return (
    <section class="card final-build">
      <h2>{words.build}</h2>
      <ul>
        {ATTRIBUTES.map((name) => (
          <li key={name} title={words.attribute[name]}>
            <Glyph name={name} />
            <span class="unseen">{words.attribute[name]} </span>
            <strong>{words.level(build.levels[name])}</strong> <span class="muted">×{build.multipliers[name]}</span>
          </li>
        ))}
        {build.abilities.map((id) => (
          <li key={id} title={abilities[id].name}>
            <Glyph name={id} />
            <span class="ability-name">{abilities[id].name}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
