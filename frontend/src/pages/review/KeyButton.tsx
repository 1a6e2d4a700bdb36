import { useEffectEvent, useLayoutEffect } from "react";
import { Button, type Look } from "@/ui/Button";

interface Props extends Look {
  /** A capital letter. */
  shortcut: string;
  isDisabled?: boolean;
  onPress: () => void;
}

/** A held key must not decide one case after another, and a letter that is typed into a control is no command. */
function isCommand({ repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const controls = "input, textarea, [role=dialog], [role=listbox], [aria-haspopup]";
  return !(repeat || ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(controls)));
}

/** A button that one letter presses too. */
export function KeyButton({ shortcut, children, ...button }: Props) {
  const pressOnKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toUpperCase() === shortcut && isCommand(event) && !button.isDisabled) button.onPress();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => pressOnKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return (
    <Button {...button}>
      {children}
      <span className="sr-only">, key</span>
      <kbd className="ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs">{shortcut}</kbd>
    </Button>
  );
}
