import { Copy } from "lucide-react";
import { Button } from "./Button";
import { toast, toastError } from "./toast";

async function copy(text: string, what: string) {
  if (!isSecureContext) throw new Error("Browsers allow copying only over HTTPS. Select the text and copy it by hand.");
  await navigator.clipboard.writeText(text);
  toast(`Copied the ${what}.`);
}

export function CopyButton({ text, what }: { text: string; what: string }) {
  return (
    <Button
      variant="quiet"
      isSmall
      icon={Copy}
      aria-label={`Copy the ${what}`}
      onPress={() => void copy(text, what).catch(toastError)}
    />
  );
}

/** Text to take away, such as a command or a token. */
export function CodeBlock({ text, what }: { text: string; what: string }) {
  return (
    <figure aria-label={what} className="card flex items-start bg-sunken p-1.5">
      <pre className="code min-w-0 flex-1 px-2 py-1 leading-5 wrap-anywhere whitespace-pre-wrap">{text}</pre>
      <CopyButton text={text} what={what} />
    </figure>
  );
}
