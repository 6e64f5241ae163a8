import { basename } from "node:path";
import { globSync } from "tinyglobby";
import { defineConfig } from "vite";
import { BUILD } from "./server/build.ts";

const root = import.meta.dirname;
/**
 * The thread that plays bots' runs is bundled alone, as one file. V8 reads whatever a module exports or imports anew at
 * each use, so shared chunks would cost it about a fifth of its speed.
 */
const RUN_WORKER = "server/balance/worker.ts";
const entries = globSync(["server/cli/main.ts", "server/**/*worker.ts"], { cwd: root, ignore: RUN_WORKER });

const inputOf = (files: readonly string[]): Record<string, string> =>
  Object.fromEntries(files.map((file) => [basename(file, ".ts"), `${root}/${file}`]));

/** Bundles the command and its worker threads into one flat folder, which `server/paths.ts` relies on. */
export default defineConfig({
  root,
  publicDir: false,
  define: { BUNDLED_BUILD: JSON.stringify(BUILD) },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server",
    // Vite turns a top-level `const` into `var`, which V8 must check again at every use in hot code.
    rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js", topLevelVar: false } },
  },
  environments: {
    ssr: { build: { rolldownOptions: { input: inputOf(entries) } } },
    runs: { consumer: "server", build: { emptyOutDir: false, rolldownOptions: { input: inputOf([RUN_WORKER]) } } },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ["ssr", "runs"]) {
        const environment = builder.environments[name];
        if (environment) await builder.build(environment);
      }
    },
  },
});
