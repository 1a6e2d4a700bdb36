import { Outlet, useRouterState } from "@tanstack/react-router";
import { AdminOnly } from "@/ui/AdminOnly";
import { Busy } from "@/ui/states";
import { Toasts } from "@/ui/toast";
import { DraftBar } from "./DraftBar";
import { JobBar } from "./JobBar";
import { Sidebar } from "./Sidebar";
import { useLoadAhead } from "./useLoadAhead";

function Navigating() {
  return useRouterState({ select: ({ status }) => status === "pending" }) && <Busy />;
}

export function Shell() {
  useLoadAhead();
  return (
    <div className="flex h-dvh">
      <a href="#main" className="overlay fixed top-2 left-2 z-30 px-3 py-2 not-focus:sr-only">
        Skip to the content
      </a>
      <Sidebar />
      <div className="card my-2 mr-2 flex min-w-0 flex-1 flex-col overflow-hidden rounded-xl shadow-control">
        <main id="main" tabIndex={0} className="relative flex-1 overflow-y-auto rounded-xl -outline-offset-2">
          <Outlet />
        </main>
        <AdminOnly>
          <JobBar />
        </AdminOnly>
        <DraftBar />
      </div>
      <Navigating />
      <Toasts />
    </div>
  );
}
