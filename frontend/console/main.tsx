import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import "./console.css";
import { useGraphiQL } from "@graphiql/react";
import { GraphiQL, type GraphiQLProps } from "graphiql";
import { useEffect } from "react";
import { createRoot } from "react-dom/client";
import logo from "../public/favicon.svg";
import { storedTheme } from "../src/shell/theme";
import { parseExactly } from "./exact";
import { exampleTabs, typedExample } from "./examples";

type Transport = NonNullable<GraphiQLProps["transport"]>;
type Answer = Awaited<Extract<ReturnType<Transport["send"]>, Promise<unknown>>>;

const schemas = {
  hub: { path: "/graphql", title: "API console", other: <a href="?data">Typed data</a> },
  data: { path: "/graphql/data", title: "Typed data", other: <a href="?">API console</a> },
};
const isTyped = location.search === "?data";
const schema = isTyped ? schemas.data : schemas.hub;
const url = location.origin + schema.path;

// Each schema has tabs and a history of its own.
const storage = isTyped ? sessionStorage : localStorage;

// GraphiQL has rounded the variables by the time that it sends them, so they are read from its editor again.
let typedVariables = () => "";

async function send({
  query,
  operationName,
  variables,
  headers,
  signal,
}: Parameters<Transport["send"]>[0]): Promise<Answer> {
  const start = performance.now();
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify({ query, operationName, variables: variables && parseExactly(typedVariables()) }),
    signal,
  });
  const body = await response.blob();
  return {
    ok: response.ok,
    status: response.status,
    body: parseExactly(await body.text()) as Answer["body"],
    timing: { totalMs: performance.now() - start },
    size: { response: body.size },
  };
}

function Brand() {
  const editor = useGraphiQL((state) => state.variableEditor);
  useEffect(() => {
    typedVariables = () => editor?.getValue() ?? "";
  }, [editor]);
  return (
    <h1 className="brand">
      <a href="/">
        <img src={logo} alt="" /> Skep
      </a>
      / {schema.title}
      <small>{schema.other}</small>
    </h1>
  );
}

interface Names {
  data?: { viewer?: { role: string }; config?: { integrations: { key: string; sends: string[] }[] } };
}

const names = isTyped ? "{ __typename }" : "{ viewer { role } config { integrations { key sends } } }";
const { data } = (await send({ query: names })).body as Names;
if (data) {
  const sender = data.config?.integrations[0];
  createRoot(document.body.appendChild(document.createElement("main"))).render(
    <GraphiQL
      transport={{ url, method: "POST", supportedMethods: ["POST"], send }}
      brand={<Brand />}
      storage={storage}
      defaultTabs={
        isTyped ? [{ query: typedExample }] : exampleTabs(data.viewer?.role === "ADMIN", sender?.sends[0], sender?.key)
      }
      defaultEditorToolsVisibility="variables"
      forcedTheme={storedTheme()}
      showPersistHeadersSettings={false}
    />,
  );
} else {
  location.replace("/"); // to sign in
}
