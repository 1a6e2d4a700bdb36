import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../graph/schema/*.graphqls",
  documents: ["src/**/*.{ts,tsx}", "!src/api/generated/**"],
  generates: {
    "src/api/generated/": {
      preset: "client",
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: "string",
        enumsAsTypes: true,
        useTypeImports: true,
        skipTypename: true,
        strictScalars: true,
        scalars: { ID: "string", Time: "string", JSON: "../json#Json" },
      },
    },
  },
} satisfies CodegenConfig;
