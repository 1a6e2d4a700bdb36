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

type Fetcher = NonNullable<GraphiQLProps["fetcher"]>;

async function post(body: object, headers?: object): Promise<object> {
  const response = await fetch("/graphql", {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return parseExactly(await response.text()) as object;
}

// GraphiQL has rounded the variables by the time that it calls the fetcher, so they are read from its editor again.
let typedVariables = () => "";

const fetcher: Fetcher = (request, options) =>
  post({ ...request, variables: request.variables ? parseExactly(typedVariables()) : undefined }, options?.headers);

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

const { data } = (await post({ query: "{ config { integrations { key sends } } }" })) as Names;
if (data) {
  const sender = data.config.integrations[0];
  createRoot(document.body.appendChild(document.createElement("main"))).render(
    <GraphiQL
      fetcher={fetcher}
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
