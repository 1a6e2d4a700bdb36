import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { cache } from "./api/cache";
import { signIn } from "./api/session";
import { App } from "./shell/App";
import { applyTheme, storedTheme } from "./shell/theme";
import "./styles.css";

/** Signs in with a link's `#token=…`, which first leaves the address bar. Returns why that failed, if it did. */
async function signInFromLink(): Promise<Error | null> {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return null;
  history.replaceState(null, "", location.pathname + location.search);
  return signIn(token).then(
    () => null,
    (error: unknown) => error as Error,
  );
}

applyTheme(storedTheme());

// Opening such a link in a tab that already shows the app changes only the hash.
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#token=")) location.reload();
});

void signInFromLink().then((linkError) => {
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <StrictMode>
      <QueryClientProvider client={cache}>
        <App linkError={linkError} />
      </QueryClientProvider>
    </StrictMode>,
  );
});
