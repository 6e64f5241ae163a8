import type { JSX } from "preact";
import { pathPrefix } from "../../address.ts";
import { closeMenu } from "../../app/navigation.ts";
import { t } from "../../text/text.ts";
import { Logo } from "../base/logo.tsx";
import { Page } from "../base/menu.tsx";

type Credit = readonly [name: string, terms: string, url: string];

/** Keep these lists the same as CREDITS.md. */
const FONTS: readonly Credit[] = [
  ["Oxanium", "© 2019 The Oxanium Project Authors · SIL Open Font License 1.1", `${pathPrefix()}/licences/oxanium.txt`],
  ["Noto Sans SC", "© Google Inc. · SIL Open Font License 1.1", `${pathPrefix()}/licences/noto-sans-sc.txt`],
];
const LIBRARIES: readonly Credit[] = [
  ["Colyseus", "MIT", "https://colyseus.io"],
  ["PixiJS", "MIT", "https://pixijs.com"],
  ["Preact", "MIT", "https://preactjs.com"],
  ["i18next", "MIT", "https://www.i18next.com"],
  ["Zod", "MIT", "https://zod.dev"],
  ["uqr", "MIT", "https://github.com/unjs/uqr"],
];

function CreditList({ title, credits }: { readonly title: string; readonly credits: readonly Credit[] }): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      <ul class="stack" lang="en">
        {credits.map(([name, terms, url]) => (
          <li key={name}>
            <a href={url} target="_blank" rel="noreferrer">
              {name}
            </a>{" "}
            <span class="muted">{terms}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Credits(): JSX.Element {
  return (
    <Page class="credits" title={t("menus.credits")} onBack={closeMenu}>
      <div class="cards">
        <section class="card">
          <Logo beat={0} />
          <p>{t("settings.credits.gameNote")}</p>
        </section>
        <CreditList title={t("settings.credits.fonts")} credits={FONTS} />
        <CreditList title={t("settings.credits.builtWith")} credits={LIBRARIES} />
      </div>
    </Page>
  );
}
