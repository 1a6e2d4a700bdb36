import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useIsAdmin } from "@/api/session";
import { Empty } from "./states";

/** Hides controls from an analyst. */
export function AdminOnly({ children }: { children: ReactNode }) {
  return useIsAdmin() ? children : null;
}

/** Stands in for a whole page that an analyst has reached by its address. */
export function AdminPage({ children }: { children: ReactNode }) {
  return useIsAdmin() ? children : <Empty icon={Lock} title="This page is for admins" />;
}
