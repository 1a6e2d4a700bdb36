import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseJson, property, stringifyJson, type Json } from "../src/api/json.ts";

const binary = join(import.meta.dirname, "../../bin/skep");

/** The real binary, on a database of its own. Its methods play the connected systems. */
export class Hub {
  private constructor(
    readonly url: string,
    readonly token: string,
    readonly stop: () => Promise<unknown>,
  ) {}

  static async start(folder: string): Promise<Hub> {
    const token = `test-${randomUUID()}`;
    const child = spawn(binary, ["serve", "--db", join(folder, "skep.db"), "--listen", "127.0.0.1:0"], {
      env: { SKEP_ADMIN_TOKEN: token, SKEP_LOG_LEVEL: "warn", SKEP_WEBHOOK_ALLOW: "127.0.0.1/32" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(child, "spawn");
    const exit = once(child, "exit");
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/\S+/.exec(line)?.[0];
      if (url) return new Hub(url, token, () => (child.kill(), exit));
    }
    throw new Error("The hub ended before it gave its address.");
  }

  /** Runs an operation as the admin, and returns what `path` leads to in its data. */
  async call(query: string, variables: object = {}, ...path: string[]): Promise<Json | undefined> {
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json" },
      body: stringifyJson({ query, variables }),
    });
    const answer = parseJson(await response.text());
    if (property(answer, "errors")) throw new Error(stringifyJson(answer));
    return ["data", ...path].reduce<Json | undefined>(property, answer);
  }

  /** Publishes a configuration: YAML text, or by default company.yaml. */
  async apply(yaml?: string) {
    const document = yaml ?? (await readFile(join(import.meta.dirname, "company.yaml"), "utf8"));
    await this.call("mutation($document: JSON!) { applyConfig(document: $document) { isPublished } }", { document });
  }

  /** Sends a message, and returns its root's hiveId if it was accepted. */
  async send(integrationKey: string, shape: string, data: unknown): Promise<string> {
    const ingest = "mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { hiveId } }";
    return (await this.call(ingest, { meta: { integrationKey, shape }, data }, "ingest", "hiveId")) as string;
  }

  async issueToken(role: "ADMIN" | "ANALYST", name: string): Promise<string> {
    const issue = "mutation($role: Role!, $name: String) { createApiKey(role: $role, name: $name) { token } }";
    return (await this.call(issue, { role, name }, "createApiKey", "token")) as string;
  }
}
