import { globSync } from "tinyglobby";
import { defineConfig } from "vite";

const root = `${import.meta.dirname}/client`;

export default defineConfig({
  root,
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "third-party-licenses.md" },
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: globSync("**/index.html", { cwd: root, absolute: true }) },
  },
});
