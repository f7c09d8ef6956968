// Connects the steps to your library. Keep it thin: the rules belong in kata_name.ts.
//
// Replace `throw new NotYet()` with a line such as `return game.double(request.input.number)`.
// Where the rules refuse a request, throw a Refusal here, or a RangeError in your library.

import * as game from "./kata_name.ts";
import { NotYet, Refusal, serve } from "./protocol.ts";

type Request = Record<string, any>;

const operations: Record<string, (request: Request) => unknown> = {};

// dojo: for each operation
// Request: OP_REQUEST
// Answer:  OP_ANSWER
operations["OP_NAME"] = (request) => {
  throw new NotYet();
};

// dojo: end
await serve(operations, isRefusal);

function isRefusal(error: Error): boolean {
  // Node's own error for a function that calls itself without end is a RangeError too.
  return error instanceof RangeError && !error.message.includes("call stack");
}
