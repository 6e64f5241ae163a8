import "./build-card.css";
import type { JSX } from "preact";
import { abilityName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import type { Shop } from "./shop.ts";
import { Glyph } from "./glyph.tsx";
import { LinkDiagram } from "./link-diagram.tsx";

export function BuildCard({ shop }: { readonly shop: Shop }): JSX.Element {
  const owned = shop.hero.build.abilities;
  return (
    // The card can scroll, so it takes the focus itself when it has no button for a keyboard to reach.
    <section class="card build" tabIndex={owned.length === 0 && !shop.isOwn ? 0 : undefined}>
      <h2>{t("growth.build")}</h2>
      <LinkDiagram shop={shop} />
      {owned.length === 0 && <p class="muted">{t("growth.noAbilities")}</p>}
      <ul class="owned">
        {owned.map((id) => (
          <li key={id}>
            <button type="button" aria-label={abilityName(id)} {...shop.highlightHandlers(id)}>
              <Glyph name={id} />
              <span>{abilityName(id)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
