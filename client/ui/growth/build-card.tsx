import "./build-card.css";
import type { JSX } from "preact";
import { abilityName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import type { Counter } from "./counter.ts";
import { Glyph } from "./glyph.tsx";
import { Web } from "./web.tsx";

export function BuildCard({ counter }: { readonly counter: Counter }): JSX.Element {
  const owned = counter.hero.build.abilities;
  return (
    // It can scroll, and may hold no button by which a keyboard could scroll it.
    <section class="card build" tabIndex={owned.length === 0 && !counter.isOwn ? 0 : undefined}>
      <h2>{t("growth.build")}</h2>
      <Web counter={counter} />
      {owned.length === 0 && <p class="muted">{t("growth.noAbilities")}</p>}
      <ul class="owned">
        {owned.map((id) => (
          <li key={id}>
            <button type="button" aria-label={abilityName(id)} {...counter.pointAt(id)}>
              <Glyph name={id} />
              <span>{abilityName(id)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
