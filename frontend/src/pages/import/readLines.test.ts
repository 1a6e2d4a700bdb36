import { expect, test } from "vitest";
import { readLines } from "./readLines";

test("a line that is cut inside a character arrives whole, and one that never ends does not", async () => {
  const bytes = new TextEncoder().encode("one\ncafé\nhalf");
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const byte of bytes) controller.enqueue(Uint8Array.of(byte));
      controller.close();
    },
  });
  const lines = [];
  for await (const line of readLines(new Response(body))) lines.push(line);
  expect(lines).toEqual(["one", "café"]);
});
