import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { ExactRun } from "../../shared/protocol/lab.ts";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import { ROW_FORMATS } from "../../shared/protocol/lab-rows.ts";
import { language, t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import { useFetched } from "../ui/base/use-fetched.ts";
import { saveFile } from "../save-file.ts";
import { ignoreSecondClicks } from "./single-click.ts";
import { requestText } from "./state/api.ts";
import { saveRows, watchRun } from "./state/jobs.ts";

function makeSeedsClickable(report: Document): void {
  for (const seed of report.querySelectorAll<HTMLElement>("[data-run]")) {
    const { run = "", label = "" } = seed.dataset;
    const button = Object.assign(report.createElement("button"), { textContent: seed.textContent, ariaLabel: label });
    button.addEventListener("click", () => void watchRun(JSON.parse(run) as ExactRun));
    seed.replaceWith(button);
  }
}

/** A CSS rule's text with its URLs made absolute, since they are relative to its own style sheet. */
const standalone = ({ cssText, parentStyleSheet }: CSSRule): string =>
  cssText.replace(/(?<=url\(")[^"]+/g, (url) => new URL(url, parentStyleSheet?.href ?? location.href).href);

/**
 * In a `srcdoc` frame, Firefox matches the report's `'self'` source against no origin, so the page's origin replaces
 * it.
 */
const allowingFonts = (html: string): string => html.replace("font-src 'self'", `font-src ${location.origin}`);

function copyFontsInto(report: Document): void {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule).map(standalone);
  report.head.append(Object.assign(report.createElement("style"), { textContent: faces.join("\n") }));
}

/** Embeds the report in the page: it gets the game's fonts, its full height, and seeds that open their runs. */
function embedReport({ currentTarget: frame }: { currentTarget: HTMLIFrameElement }): void {
  const report = frame.contentDocument;
  if (!report) return;
  makeSeedsClickable(report);
  ignoreSecondClicks(report);
  copyFontsInto(report);
  report.body.classList.add("framed");
  new ResizeObserver(() => (frame.style.height = `${report.body.offsetHeight + 1}px`)).observe(report.body);
  frame.closest("section")?.previousElementSibling?.scrollIntoView({ behavior: "smooth" });
}

export function Report({ job }: { readonly job: JobView }): JSX.Element | undefined {
  const path = `/${job.id}/report?lang=${language.value}`;
  const { value: html } = useFetched(
    useCallback(async () => (await requestText("GET", path)) ?? Promise.reject(new Error(path)), [path]),
  );
  if (html === undefined) return undefined;
  return (
    <section class="stack report">
      <div class="row">
        <h2>{t("lab.report")}</h2>
        <span class="muted">{t("lab.reportNote")}</span>
        <div class="row saves">
          {job.hasRows ? (
            ROW_FORMATS.map((format) => (
              <Button key={format} kind="quiet" onClick={() => void saveRows(job.id, format)}>
                {t("lab.saveRows", { format: format.toUpperCase() })}
              </Button>
            ))
          ) : (
            <span class="muted">{t("lab.noRows")}</span>
          )}
          <Button kind="quiet" onClick={() => saveFile("balance-report.html", html)}>
            {t("lab.saveReport")}
          </Button>
        </div>
      </div>
      <iframe title={t("lab.report")} srcdoc={allowingFonts(html)} onLoad={embedReport} />
    </section>
  );
}
