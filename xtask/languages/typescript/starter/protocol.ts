// The protocol that carries the kata's requests and answers. Nothing here needs editing.

import { createInterface } from "node:readline";

/** The operation is not connected yet. */
export class NotYet extends Error {}

/** The rules refuse the request. The message is the error code. */
export class Refusal extends Error {}

type Operations = Record<string, (request: never) => object>;

/** Answers each request with the function that is named after its op. */
export async function serve(operations: Operations): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(`@answer ${JSON.stringify(answer(operations, line))}`);
  }
}

function answer(operations: Operations, line: string): object {
  let request;
  try {
    request = JSON.parse(line);
  } catch {
    return { error: "bad-request" };
  }
  if (typeof request?.op !== "string") return { error: "bad-request" };
  if (!Object.hasOwn(operations, request.op)) return { todo: true };
  try {
    return { ok: operations[request.op](request as never) };
  } catch (error) {
    if (error instanceof NotYet) return { todo: true };
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
