import { useState } from "react";
import { Button } from "./Button";
import { plural } from "./format";

/** The start of a list that may be long, and a button that shows the rest while there is any. */
export function useFirst<Item>(count: number, items: Item[], noun: string) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, count);
  const showAll = shown.length < items.length && (
    <Button isSmall onPress={() => setShowsAll(true)}>
      Show all {plural(items.length, noun)}
    </Button>
  );
  return { shown, showAll };
}
