import { expect, test } from "vitest";
import { parseJson, stringifyJson } from "@/api/json";
import { copyDocument, fieldEntry } from "./document";

test("editing a field changes nothing else in the document", () => {
  const rest = '"integrations":{"shop":{"ignoreIds":[9007199254740993],"shapes":{"A":{"where":{"b":{"gt":19.90}}}}}}';
  const document = copyDocument(parseJson(`{"shapes":{"A":{"fields":{"a":"text","b":"decimal"}}},${rest}}`));
  fieldEntry(document, "A", "a").indexed = true;

  expect(stringifyJson(document)).toBe(
    `{"shapes":{"A":{"fields":{"a":{"type":"text","indexed":true},"b":"decimal"}}},${rest}}`,
  );
});

test.each(["constructor", "__proto__"])("%s is a name like any other", (name) => {
  const document = copyDocument({});
  fieldEntry(document, name, name).type = "text";

  expect(stringifyJson(document)).toBe(`{"shapes":{"${name}":{"fields":{"${name}":{"type":"text"}}}}}`);
});

test("fields whose names are numbers stay in order, and a new one comes last", () => {
  const document = copyDocument(parseJson('{"shapes":{"A":{"fields":{"region":"text","2025":"text"}}}}'));
  fieldEntry(document, "A", "2024").type = "text";

  expect(stringifyJson(document)).toBe(
    '{"shapes":{"A":{"fields":{"region":"text","2025":"text","2024":{"type":"text"}}}}}',
  );
});
