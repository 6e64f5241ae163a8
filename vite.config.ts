import { globSync } from "tinyglobby";
import { defineConfig } from "vite";

const root = `${import.meta.dirname}/client`;

export default defineConfig({
  root,
  // Scripts and styles find files from their own place, and pages from the root, to which the server adds any path prefix.
  experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }) },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "third-party-licenses.md" },
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: globSync("**/index.html", { cwd: root, absolute: true }) },
  },
});
