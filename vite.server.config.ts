import { basename } from "node:path";
import { globSync } from "tinyglobby";
import { defineConfig } from "vite";
import { BUILD } from "./server/build.ts";

const root = import.meta.dirname;
const entries = globSync(["server/cli/main.ts", "server/**/*worker.ts"], { cwd: root, absolute: true });

/** Bundles the command and its worker threads into one flat folder, which `server/paths.ts` relies on. */
export default defineConfig({
  root,
  publicDir: false,
  define: { BUNDLED_BUILD: JSON.stringify(BUILD) },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server",
    rolldownOptions: {
      input: Object.fromEntries(entries.map((file) => [basename(file, ".ts"), file])),
      // Vite turns a top-level `const` into `var`, which V8 must check again at every use in hot code.
      output: { chunkFileNames: "[name]-[hash].js", topLevelVar: false },
    },
  },
});
