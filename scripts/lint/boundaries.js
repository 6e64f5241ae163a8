import { isBuiltin } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");

/** The simulation's folders. Each may import only those before it, so they form no circle. */
const SIM_FOLDERS = ["state", "world", "combat", "enemies", "abilities", "growth", "heroes", "levels"].map(
  (name) => `server/sim/${name}`,
);

/** A file of content/ or generated/ is for one end if its name or its folder's says so, and otherwise for both. */
const SERVER_CONTENT = /^content\/.*behavior[^/]*(?:\/|\.ts$)|^generated\/(?:behaviors|level-texts)\.ts$/;
const CLIENT_CONTENT =
  /^content\/(?:music\/|.*\/(?:look|sound|codex)[^/]*(?:\/|\.tsx?$))|^generated\/(?:look|sound|codex|on-demand)/;

/** @type {(path: string) => boolean} */
const isCommonContent = (path) =>
  /^(?:content|generated)\//.test(path) && !SERVER_CONTENT.test(path) && !CLIENT_CONTENT.test(path);

/** @typedef {string | RegExp | ((path: string) => boolean)} Place A folder or a file, or a test of a path. */

const COMMON = ["shared", isCommonContent];
const SIMULATION = [...COMMON, SERVER_CONTENT, "server/sim", "server/game.ts"];
const CONFIGURATION = ["server/tuning", "server/levels"];

/**
 * What each place may import besides itself. The first match counts. `packages` says which packages and Node modules it
 * may use; without it, any will do.
 * @type {{ place: Place, name?: string, imports: Place[], packages?: (name: string) => boolean }[]}
 */
const LAYERS = [
  { place: /^content\/.*\.test\.ts$/, imports: [/./] },
  {
    place: "shared/text",
    imports: ["shared", "generated/locales", "generated/locales.ts"],
    packages: (name) => name === "i18next",
  },
  // The wire format is written with Colyseus's schema, and both ends check messages with zod.
  { place: "shared", imports: [], packages: (name) => /^(@colyseus\/schema|zod)(\/|$)/.test(name) },
  { place: "client", imports: [...COMMON, CLIENT_CONTENT], packages: (name) => !isBuiltin(name) },
  {
    place: CLIENT_CONTENT,
    name: "A look, sound or Codex entry",
    imports: [...COMMON, "client"],
    packages: (name) => !isBuiltin(name),
  },
  { place: SERVER_CONTENT, name: "A behaviour", imports: [...COMMON, "server/sim"], packages: () => false },
  { place: isCommonContent, name: "A definition", imports: ["shared"], packages: () => false },
  ...SIM_FOLDERS.map((place, index) => ({
    place,
    imports: ["shared", ...SIM_FOLDERS.slice(0, index)],
    packages: () => false,
  })),
  { place: "server/sim", imports: ["shared"], packages: (name) => name === "node:crypto" },
  { place: "server/bots", imports: COMMON, packages: () => false },
  { place: "server/tuning", imports: [...COMMON, "server/system-error.ts"] },
  { place: "server/levels", imports: [...COMMON, SERVER_CONTENT, "server/tuning"] },
  {
    place: "server/balance",
    imports: [
      ...SIMULATION,
      ...CONFIGURATION,
      "server/bots",
      "server/paths.ts",
      "server/priority.ts",
      "server/system-error.ts",
    ],
  },
  { place: "server/rooms", imports: [...SIMULATION, ...CONFIGURATION, "server/bots", "server/replay"] },
  { place: "server/cluster", imports: ["shared", "server/rooms", "server/balance", "server/build.ts"] },
  { place: "server/replay", imports: [...SIMULATION, ...CONFIGURATION] },
  // The `bot` command plays through the browser's own netcode.
  { place: "server/cli", imports: [...SIMULATION, "server", "client/net", "client/frame.ts", "package.json"] },
  { place: "server", imports: SIMULATION },
];

/** @param {string} path */
const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, "/");

/** @type {(path: string, place: Place) => boolean} */
function isIn(path, place) {
  if (typeof place === "string") return path === place || path.startsWith(`${place}/`);
  return place instanceof RegExp ? place.test(path) : place(path);
}

/** @type {import("eslint").Rule.RuleModule} */
const oneWay = {
  meta: { type: "problem", messages: { crossed: "{{folder}} may not import {{target}}: imports run one way." } },
  create(context) {
    const layer = LAYERS.find(({ place }) => isIn(fromRoot(context.filename), place));
    if (!layer) return {};
    const { place, name: folder = String(place), imports, packages = () => true } = layer;
    return {
      /** @param {import("eslint").Rule.Node & { value?: unknown }} node */
      ":matches(ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source"(
        node,
      ) {
        const name = String(node.value);
        const isFile = name.startsWith(".");
        const target = isFile ? fromRoot(resolve(dirname(context.filename), name)) : name;
        const isAllowed = isFile ? [place, ...imports].some((allowed) => isIn(target, allowed)) : packages(name);
        if (!isAllowed) context.report({ node, messageId: "crossed", data: { folder, target } });
      },
    };
  },
};

/** @type {import("eslint").Linter.Config} */
export const boundaries = {
  name: "imports run one way",
  plugins: { boundaries: { rules: { "one-way": oneWay } } },
  rules: { "boundaries/one-way": "error" },
};
