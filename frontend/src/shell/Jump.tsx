import { Search } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";

const JumpDialog = lazy(() => import("./JumpDialog"));

/** The button and the shortcut that open a list of everywhere one can go. */
export function Jump() {
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent) {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setIsOpen(true);
    }
    addEventListener("keydown", openOnShortcut);
    return () => removeEventListener("keydown", openOnShortcut);
  }, []);

  return (
    <>
      <button
        type="button"
        onClick={() => setIsOpen(true)}
        className="control flex shrink-0 cursor-pointer items-center gap-2.5 border-line px-2.25 text-muted hover:text-ink"
      >
        <Search />
        <span className="flex-1 text-left max-lg:sr-only">Jump to</span>
        <kbd className="font-sans text-xs max-lg:hidden">{navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}</kbd>
      </button>
      <Suspense>{isOpen && <JumpDialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
