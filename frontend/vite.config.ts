import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { scriptBudget } from "./build/scriptBudget.ts";

const hub = process.env.SKEP_URL ?? "http://127.0.0.1:8080";

export default defineConfig({
  plugins: [react(), tailwindcss(), scriptBudget({ firstPage: "OverviewPage.tsx", limit: 250_000 })],
  resolve: { tsconfigPaths: true },
  // The server puts a fresh nonce here, for the styles that CodeMirror and React Aria add.
  html: { cspNonce: "__CSP_NONCE__" },
  build: {
    emptyOutDir: false, // dist/console has a build of its own
    assetsInlineLimit: 0, // the Content-Security-Policy allows no data: URLs
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "icons", test: /lucide-react/ }] } } },
  },
  server: {
    proxy: {
      "^/(graphql|session|console|export/)": { target: hub },
      "/import": { target: hub, bypass: ({ method, url }) => (method === "GET" ? url : undefined) }, // GET is the page
    },
  },
  test: { include: ["{src,console}/**/*.test.ts"] },
});
