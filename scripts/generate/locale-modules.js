import { stringify } from "yaml";
import { readCatalogues } from "./catalogues.js";

/** @typedef {import("./catalogues.js").Catalogue} Catalogue */

const CONTENT_NAME = /^(abilities|enemies|moves|rooms)\.[^.]+\.(name$|variants\.)|^modes\.[^.]+\.goals\.[^.]+\.title$/;

/**
 * The keys that each page carries.
 * @type {Record<"game" | "lab" | "report", (key: string) => boolean>}
 */
const BUNDLES = {
  game: (key) => !/^(language|lab|rules|report)\./.test(key),
  // The lab's page adds these to the game's, which are then shipped only once.
  lab: (key) => /^(lab|rules)\./.test(key),
  report: (key) => key.startsWith("report.") || CONTENT_NAME.test(key),
};

/** @type {(key: string) => string} */
export const withoutPlural = (key) => key.replace(/_(zero|one|two|few|many|other)$/, "");

/** @type {(message: string) => string[]} */
export const placeholdersIn = (message) => [...message.matchAll(/\{\{\s*([\w.]+)/g)].map(([, name = ""]) => name);

/** @type {(catalogue: Catalogue) => Set<string>} */
const keysOf = (catalogue) => new Set([...catalogue.keys()].map(withoutPlural));

/**
 * A language's i18next resources. Of English it carries only what it lacks, so that a page loads one file.
 * @type {(code: string, own: Catalogue, english: Catalogue, isWanted: (key: string) => boolean) => string}
 */
function resourcesModule(code, own, english, isWanted) {
  const translated = keysOf(own);
  // English's plural forms always stay, for a count whose form the translation has left out.
  const lacking = [...english].filter(([key]) => !translated.has(withoutPlural(key)) || key !== withoutPlural(key));
  /** @param {[string, string][]} entries */
  const bundle = (entries) => ({ translation: Object.fromEntries(entries.filter(([key]) => isWanted(key))) });
  return `export default ${JSON.stringify({ en: bundle(lacking), [code]: bundle([...own]) }, undefined, 1)};\n`;
}

/** @type {(english: Catalogue) => string} */
function typesModule(english) {
  /** @type {Map<string, string[]>} */
  const placeholders = new Map();
  for (const [form, message] of english) {
    // The forms for a plural or a context share their key's values.
    const key = form.replace(/_[^.]*$/, "");
    const names = placeholdersIn(message).map((name) => name.split(".")[0] ?? name);
    placeholders.set(key, [...(placeholders.get(key) ?? []), ...names, ...(form.endsWith("_other") ? ["count"] : [])]);
  }
  const fields = [...placeholders].map(
    ([key, names]) => `  "${key}": ${[...new Set(names)].map((name) => `"${name}"`).join(" | ") || "never"};\n`,
  );
  return `export interface Placeholders {\n${fields.join("")}}\n`;
}

/**
 * The whole English catalogue as one file, content included, for a translator to copy.
 * @type {(english: Catalogue) => string}
 */
function template(english) {
  const entries = [...english].filter(([key]) => !key.startsWith("language."));
  return stringify(Object.fromEntries([["language.name", ""], ...entries]), { lineWidth: 0 });
}

/**
 * The list of languages, the type of every key, and each page's messages in each language.
 * @param {string} root
 * @param {(warning: string) => void} warn
 * @returns {Record<string, string>} Each file's text, by its path in generated/.
 */
export function localeModules(root, warn) {
  const catalogues = [...readCatalogues(root)];
  const english = catalogues[0]?.[1] ?? new Map();
  const known = keysOf(english);
  for (const [code, catalogue] of catalogues) {
    const unknown = [...keysOf(catalogue)].filter((key) => !known.has(key) && !key.startsWith("rules."));
    for (const key of unknown) warn(`${code} has a message that English does not, and that is never shown: ${key}`);
  }

  const languages = catalogues.map(([code, own]) => [
    code,
    { name: own.get("language.name"), tag: own.get("language.tag") ?? code },
  ]);
  /** @type {Record<string, string>} */
  const files = {
    "locales/languages.ts": `export default ${JSON.stringify(Object.fromEntries(languages))};\n`,
    "locales/placeholders.ts": typesModule(english),
    "locales/template.yaml": template(english),
  };
  for (const [bundle, isWanted] of Object.entries(BUNDLES)) {
    for (const [code, own] of catalogues) {
      files[`locales/${bundle}/${code}.ts`] = resourcesModule(code, own, english, isWanted);
    }
  }
  const codes = catalogues.map(([code]) => code);
  for (const code of codes) {
    const own = files[`locales/lab/${code}.ts`]?.replace("export default", "const own =");
    const merged = [...new Set(["en", code])].map(
      (each) => `"${each}": { translation: { ...game["${each}"].translation, ...own["${each}"].translation } }`,
    );
    files[`locales/lab/${code}.ts`] =
      `import game from "../game/${code}.ts";\n${own ?? ""}export default { ${merged.join(", ")} };\n`;
  }
  for (const page of ["game", "lab"]) {
    const loaders = codes.map((code) => `"${code}": () => import("./${page}/${code}.ts")`);
    files[`locales/${page}.ts`] = `export default { ${loaders.join(", ")} };\n`;
  }
  // The server renders a report in every language, so it imports them all.
  files["locales/report.ts"] =
    codes.map((code, index) => `import language${index} from "./report/${code}.ts";\n`).join("") +
    `export default { ${codes.map((code, index) => `"${code}": language${index}`).join(", ")} };\n`;
  return files;
}
