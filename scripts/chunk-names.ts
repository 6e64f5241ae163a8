import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

/** These chunks, and all that they import at once. */
function withImports(roots: readonly Chunk[], chunks: readonly Chunk[]): Chunk[] {
  const found = new Set(roots);
  for (const { imports } of found) for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found];
}

/**
 * Replaces `CHUNKS_OF path` in the bundle with the names of the files that importing that module would fetch. A browser
 * may remember a failed import for as long as its page is open, so client/on-demand.ts fetches these first.
 */
export const chunkNames = (): Plugin => ({
  name: "chunk-names",
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    for (const chunk of chunks) {
      const loaded = withImports([chunk], chunks);
      chunk.code = chunk.code.replaceAll(/CHUNKS_OF (content\/[\w/.-]+)/g, (_, path: string) => {
        const holders = chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${path}`)));
        const fetched = withImports(holders, chunks).filter((each) => !loaded.includes(each));
        return fetched.map(({ fileName }) => fileName.split("/").at(-1)).join(" ");
      });
    }
  },
});
