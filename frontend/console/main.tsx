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
import { exampleTabs } from "./examples";

type Transport = NonNullable<GraphiQLProps["transport"]>;
type Answer = Awaited<Extract<ReturnType<Transport["send"]>, Promise<unknown>>>;

const url = `${location.origin}/graphql`;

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
      / API console
    </h1>
  );
}

interface Names {
  data?: { config: { integrations: { key: string; sends: string[] }[] } };
}

const { data } = (await send({ query: "{ config { integrations { key sends } } }" })).body as Names;
if (data) {
  const sender = data.config.integrations[0];
  createRoot(document.body.appendChild(document.createElement("main"))).render(
    <GraphiQL
      transport={{ url, method: "POST", supportedMethods: ["POST"], send }}
      brand={<Brand />}
      defaultTabs={exampleTabs(sender?.sends[0], sender?.key)}
      defaultEditorToolsVisibility="variables"
      forcedTheme={storedTheme()}
      showPersistHeadersSettings={false}
    />,
  );
} else {
  location.replace("/"); // to sign in
}
