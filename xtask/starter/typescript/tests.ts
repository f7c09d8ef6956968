// Your tests. Write one, see it fail, and then make it pass in LIBRARY.ts.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as game from "./LIBRARY.ts";
