import { gzipSync } from "node:zlib";
import type { Plugin, Rollup } from "vite";

/** Fails the build when opening the app on `firstPage` would load more compressed script than `limit` bytes. */
export function scriptBudget({ firstPage, limit }: { firstPage: string; limit: number }): Plugin {
  return {
    name: "script-budget",
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const page = chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(firstPage)));
      if (!page) return this.error(`No chunk holds ${firstPage}.`);

      // The page's own lazy parts, such as its chart, load straight away too.
      const loaded = new Set<Rollup.OutputChunk>(
        chunks.filter((chunk) => chunk.isEntry || chunk === page || page.dynamicImports.includes(chunk.fileName)),
      );
      for (const chunk of loaded) {
        for (const imported of chunks.filter(({ fileName }) => chunk.imports.includes(fileName))) loaded.add(imported);
      }

      const size = [...loaded].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
      const report = `The first page loads ${size} bytes of compressed script; the limit is ${limit}.`;
      if (size > limit) this.error(report);
      this.info(report);
    },
  };
}
