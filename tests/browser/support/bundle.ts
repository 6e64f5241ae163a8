import type { Page } from "playwright-core";
import { build, type Rolldown } from "vite";

/** Bundles a module with its styles and runs it in a page, where its exports become the global `name`. */
export async function openBundle(page: Page, entry: string, name: string): Promise<void> {
  const [bundle] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib: { entry, name, formats: ["iife"], cssFileName: name } },
  })) as Rolldown.RolldownOutput[];
  for (const file of bundle?.output ?? [])
    if (file.type === "chunk") await page.addScriptTag({ content: file.code });
    else await page.addStyleTag({ content: String(file.source) });
}
