import { constants } from "node:zlib";
import { globSync } from "tinyglobby";
import { defineConfig } from "vite";
import { compression, defineAlgorithm } from "vite-plugin-compression2";
import { chunkNames } from "./scripts/chunk-names.ts";

const root = `${import.meta.dirname}/client`;

export default defineConfig({
  root,
  plugins: [
    chunkNames(),
    // The server sends these copies as they are. Browsers accept Brotli only over HTTPS and on localhost, so both are made.
    compression({
      include: /\.(js|css|svg|md|txt)$/,
      threshold: 1024,
      algorithms: ["gzip", defineAlgorithm("brotliCompress", { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } })],
    }),
  ],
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
