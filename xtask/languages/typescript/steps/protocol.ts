// The protocol that carries the kata's requests and answers. Nothing here needs editing.

import { createInterface } from "node:readline";

/** The operation is not connected yet. */
export class NotYet extends Error {}

/** The rules refuse the request. The message is the error code. */
export class Refusal extends Error {}

const ADVICE = `If the rules refuse this request, catch it in driver.ts:
    throw new Refusal("error-code");`;

type Operations = Record<string, (request: never) => unknown>;
type IsRefusal = (error: Error) => boolean;

/** Answers each request with the function that is named after its op. */
export async function serve(operations: Operations, isRefusal?: IsRefusal): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(`@answer ${toJson(answer(operations, line, isRefusal))}`);
  }
}

/** JSON.stringify refuses a BigInt, so each is written as marked text and then unmarked. */
function toJson(value: object): string {
  const mark = (_key: string, part: unknown) => (typeof part === "bigint" ? `\0n${part}` : part);
  return JSON.stringify(value, mark).replace(/"\\u0000n(-?\d+)"/g, "$1");
}

function answer(operations: Operations, line: string, isRefusal?: IsRefusal): object {
  let request;
  try {
    request = JSON.parse(line);
  } catch {
    return { error: "bad-request" };
  }
  if (typeof request?.op !== "string") return { error: "bad-request" };
  if (!Object.hasOwn(operations, request.op)) return { todo: true };
  try {
    return { ok: operations[request.op](request as never) ?? null };
  } catch (error) {
    if (error instanceof NotYet) return { todo: true };
    if (error instanceof Refusal) return { error: error.message };
    if (error instanceof Error && isRefusal?.(error)) return { error: error.message };
    console.error(error);
    return { exception: `${String(error).split("\n")[0]}\n${ADVICE}` };
  }
}
