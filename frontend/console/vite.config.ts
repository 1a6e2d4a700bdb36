import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// GraphiQL brings the Monaco editor, which is slow to build and needs a looser Content-Security-Policy.
// So the console is a page and a build of its own.
export default defineConfig({
  base: "/console/",
  plugins: [react()],
  worker: { format: "es" },
  build: {
    outDir: "../dist/console",
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
    rolldownOptions: { checks: { moduleLevelDirective: false } }, // GraphiQL has hints for the React compiler
  },
});
