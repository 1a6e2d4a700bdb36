import { Search, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { SearchField as AriaSearchField, Button, Input } from "react-aria-components";

interface Props {
  label: string;
  /** The text in the URL. */
  value: string | undefined;
  /** Called once typing pauses. */
  onChange: (text: string) => void;
}

export function SearchField({ label, value = "", onChange }: Props) {
  // What is being typed, until the URL has caught up with it.
  const [typed, setTyped] = useState<string>();
  if (typed === value) setTyped(undefined);

  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => report(typed), 200);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <AriaSearchField aria-label={label} value={typed ?? value} onChange={setTyped} className="group relative w-64">
      <Search className="pointer-events-none absolute top-2 left-2.5 text-muted" />
      <Input placeholder={label} className="control px-8 [&::-webkit-search-cancel-button]:hidden" />
      <Button className="absolute top-1 right-1 rounded p-1 text-muted group-data-empty:hidden hover:text-ink">
        <X />
      </Button>
    </AriaSearchField>
  );
}
