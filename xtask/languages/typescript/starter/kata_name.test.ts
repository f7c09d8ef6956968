// Your tests. Write one, see it fail, and then make it pass in kata_name.ts.
//
// For Vitest, run `npm install -D vitest`, and import `test` from "vitest" instead.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as game from "./kata_name.ts";
