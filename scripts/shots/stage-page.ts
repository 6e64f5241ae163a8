import { fileURLToPath } from "node:url";
import type { Browser, Page, ViewportSize } from "playwright-core";
import { openBundle } from "../../tests/browser/support/bundle.ts";

const GLOBAL = "stagePage";

/** Opens a page that holds only the stage's element, and runs a module in it. */
export async function openStagePage(browser: Browser, entry: URL, viewport: ViewportSize): Promise<Page> {
  const page = await browser.newPage({ viewport });
  await page.setContent('<html data-picture><div id="stage" style="position:absolute;inset:0"></div>');
  await openBundle(page, fileURLToPath(entry), GLOBAL);
  return page;
}

/** The script that calls one of that module's exports. Playwright's own passing of a large value is far slower. */
export const callWith = (name: string, value: unknown = null): string =>
  `${GLOBAL}.${name}(JSON.parse(${JSON.stringify(JSON.stringify(value))}))`;
