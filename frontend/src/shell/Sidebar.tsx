import { Link, useLocation } from "@tanstack/react-router";
import { LogOut, Monitor, Moon, SquareTerminal, Sun, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { signOut, useIsAdmin, useViewer } from "@/api/session";
import { Button } from "@/ui/Button";
import { inWords } from "@/ui/format";
import { toastError } from "@/ui/toast";
import { Jump } from "./Jump";
import { navigation, type Destination } from "./navigation";
import { applyTheme, storedTheme, type Theme } from "./theme";

const item = "flex h-8 items-center gap-2.5 rounded-md px-2.5 font-medium hover:bg-hover hover:text-ink";

/** The navigation. Below a laptop's width it shrinks to its icons. */
export function Sidebar() {
  const isAdmin = useIsAdmin();
  const hubVersion = useViewer()?.hubVersion;
  return (
    <div className="flex w-13 shrink-0 flex-col gap-3 overflow-y-auto p-2 lg:w-56 lg:p-3">
      <div className="flex h-10 items-center gap-2.5 px-1.5 text-[0.9375rem] font-semibold tracking-tight">
        <img src="/favicon.svg" alt="" className="size-6" />
        <span title={`Version ${hubVersion ?? ""}`} className="max-lg:sr-only">
          Skep
        </span>
      </div>
      <Jump />
      <nav aria-label="Main" className="flex-1 space-y-0.5">
        {navigation.map(({ heading, destinations }, index) => (
          <div key={index} className="space-y-0.5 not-first:pt-4">
            {heading && <p className="px-2.5 pb-1 text-xs text-muted max-lg:sr-only">{heading}</p>}
            {destinations
              .filter((destination) => isAdmin || !destination.isAdminOnly)
              .map((destination) => (
                <NavigationLink key={destination.to} {...destination} />
              ))}
          </div>
        ))}
        <a href="/console/" title="API console" className={`${item} text-muted`}>
          <SquareTerminal />
          <span className="max-lg:sr-only">API console</span>
        </a>
      </nav>
      <Account />
    </div>
  );
}

function NavigationLink({ label, icon: Icon, to, alsoAt }: Destination) {
  const sectionOf = (path?: string) => path?.split("/")[1];
  const section = useLocation({ select: ({ pathname }) => sectionOf(pathname) });
  const isCurrent = section === sectionOf(to) || section === sectionOf(alsoAt);
  return (
    <Link
      to={to}
      params={{ shape: undefined }}
      title={label}
      className={`${item} ${isCurrent ? "bg-hover" : "text-muted"}`}
    >
      <Icon />
      <span className="max-lg:sr-only">{label}</span>
    </Link>
  );
}

const themeSwitch: Record<Theme, { icon: LucideIcon; next: Theme }> = {
  system: { icon: Monitor, next: "dark" },
  dark: { icon: Moon, next: "light" },
  light: { icon: Sun, next: "system" },
};

function Account() {
  const viewer = useViewer();
  const [theme, setTheme] = useState(storedTheme);
  const { icon, next } = themeSwitch[theme];
  return (
    <div className="flex items-center max-lg:flex-col">
      {viewer && (
        <div className="min-w-0 flex-1 px-2.5 max-lg:hidden">
          <p className="font-medium">{inWords(viewer.role)}</p>
          <p title={viewer.name} className="truncate text-xs text-muted">
            {viewer.keyId ? viewer.name : "Built-in token"}
          </p>
        </div>
      )}
      <Button
        variant="quiet"
        icon={icon}
        aria-label={`Theme: ${theme}. Switch to ${next}`}
        onPress={() => {
          applyTheme(next);
          setTheme(next);
        }}
      />
      <Button variant="quiet" icon={LogOut} aria-label="Sign out" onPress={() => void signOut().catch(toastError)} />
    </div>
  );
}
