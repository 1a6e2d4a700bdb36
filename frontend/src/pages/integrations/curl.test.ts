import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { parseJson, property } from "@/api/json";
import { curlCommand } from "./curl";

test("a shell hands curl the message as it is, whatever its names hold", () => {
  const message = { meta: { shape: "O'Neil" }, data: { "$(echo ran) `echo ran` $HOME \\": "'" } };
  const printBody = `curl() { printf %s "$7"; }; ${curlCommand("http://hub", message)}`;

  const body = execFileSync("sh", ["-c", printBody], { encoding: "utf8" });
  expect(property(parseJson(body), "variables")).toEqual(message);
});
