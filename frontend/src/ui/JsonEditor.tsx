import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers, placeholder as showPlaceholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffectEvent, useLayoutEffect, useRef } from "react";

const nonce = document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "";

const extensions = [
  json(),
  history(),
  lineNumbers(),
  indentOnInput(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.cspNonce.of(nonce),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.string, class: "text-good" },
      { tag: [tags.number, tags.bool, tags.null], class: "text-accent" },
    ]),
  ),
  EditorView.theme({
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.25rem" },
    ".cm-content": { minHeight: "16rem", padding: "0.5rem 0", caretColor: "var(--color-ink)" },
    ".cm-gutters": { background: "none", border: "none", color: "var(--color-muted)", padding: "0 0.25rem" },
    ".cm-placeholder": { color: "var(--color-muted)" },
  }),
];

interface Props {
  label: string;
  value: string;
  onChange: (text: string) => void;
  placeholder?: string;
}

/** Edits JSON as text. Read it with `parseJson`. */
export function JsonEditor({ label, value, onChange, placeholder = "" }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const report = useEffectEvent((text: string) => {
    if (text !== value) onChange(text);
  });

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: frame.current ?? undefined,
      extensions: [
        extensions,
        showPlaceholder(placeholder),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) report(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, placeholder]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== value) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } });
    }
  }, [value, label, placeholder]);

  return <div ref={frame} className="control code h-auto bg-sunken px-0 focus-within:outline-2" />;
}
