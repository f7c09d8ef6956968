// Loads one file of tests for Node's runner.

import { test } from "node:test";
import { pathToFileURL } from "node:url";

const file = process.argv[2];

// Node starts its reporter at the first test, and the file may have none.
test.skip("loading");

try {
  await import(pathToFileURL(file).href);
} catch (error) {
  test("loading", () => {
    throw error;
  });
}
