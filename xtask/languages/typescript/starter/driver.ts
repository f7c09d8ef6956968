// Connects the steps to your library. Keep it thin: the rules belong in kata_name.ts.
//
// Write a function for each operation in BRIEF.md, and pass it to `serve`. It takes the request.
// It returns the answer, or throws new Refusal("error-code").

import * as game from "./kata_name.ts";
import { Refusal, serve } from "./protocol.ts";

await serve({});
