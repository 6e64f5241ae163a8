import { isBuiltin } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");
const GAME = ["shared", "server/sim", "server/bots"];

/**
 * What each folder may import besides itself. The first match counts. `packages` lists the packages and Node modules
 * that it may use; without it, any will do.
 * @type {{ folder: string, folders: string[], packages?: (name: string) => boolean }[]}
 */
const LAYERS = [
  // The wire format is written with Colyseus's schema, and both ends check messages with zod.
  { folder: "shared", folders: [], packages: (name) => /^(@colyseus\/schema|zod)(\/|$)/.test(name) },
  { folder: "client", folders: ["shared", "content", "generated"], packages: (name) => !isBuiltin(name) },
  { folder: "server/sim", folders: ["shared"], packages: (name) => name === "node:crypto" },
  { folder: "server/bots", folders: ["shared"], packages: () => false },
  { folder: "server/tuning", folders: ["shared", "server/system-error.ts"] },
  { folder: "server/balance", folders: [...GAME, "server/tuning", "server/paths.ts", "server/system-error.ts"] },
  { folder: "server/rooms", folders: [...GAME, "server/tuning", "server/replay"] },
  { folder: "server/cluster", folders: ["shared", "server/rooms", "server/balance", "server/build.ts"] },
  { folder: "server/replay", folders: ["shared", "server/sim"] },
  // The `bot` command plays through the browser's own netcode.
  { folder: "server/cli", folders: ["shared", "server", "client/net", "client/frame.ts", "package.json"] },
  { folder: "server", folders: ["shared", "content", "generated"] },
];

/** @param {string} path */
const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, "/");

/** @type {(path: string, folder: string) => boolean} */
const isIn = (path, folder) => path === folder || path.startsWith(`${folder}/`);

/** @type {import("eslint").Rule.RuleModule} */
const oneWay = {
  meta: { type: "problem", messages: { crossed: "{{folder}} may not import {{target}}: imports run one way." } },
  create(context) {
    const layer = LAYERS.find(({ folder }) => isIn(fromRoot(context.filename), folder));
    if (!layer) return {};
    const { folder, folders, packages = () => true } = layer;
    return {
      /** @param {import("eslint").Rule.Node & { value?: unknown }} node */
      ":matches(ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source"(
        node,
      ) {
        const name = String(node.value);
        const isFile = name.startsWith(".");
        const target = isFile ? fromRoot(resolve(dirname(context.filename), name)) : name;
        const isAllowed = isFile ? [folder, ...folders].some((allowed) => isIn(target, allowed)) : packages(name);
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
