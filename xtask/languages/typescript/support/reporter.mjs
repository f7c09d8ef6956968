// Writes the results of Node's runner as JUnit XML, to the file that DOJO_REPORT names.
//
// Node's own JUnit reporter counts an empty `describe` as a test that passed, and leaves out the
// failure of a test that has sub-tests.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { inspect } from "node:util";

const MODULE = path.normalize(process.argv[2]).replaceAll("\\", "/");

/** @param {string} text */
function escaped(text) {
  return text.replace(/[^\P{C}\n]|[<>&"]/gu, (character) => `&#${character.codePointAt(0) || 63};`);
}

/**
 * The error and the places in the learner's code that led to it.
 * @param {Error} error
 */
function describe(error) {
  const cause = error.cause ?? error;
  const text = cause instanceof Error ? (cause.stack ?? cause.message) : inspect(cause);
  const isForeign = (/** @type {string} */ line) =>
    /^\s+at .*(node:|node_modules|\.dojo)/.test(line);
  return text
    .split("\n")
    .filter((line) => !isForeign(line))
    .join("\n");
}

/** @param {AsyncIterable<import("node:test/reporters").TestEvent>} events */
export default async function* report(events) {
  /** The names of the current test and of those around it. @type {string[]} */
  const names = [];
  const cases = [];
  let lastStartedDepth = 0;
  for await (const { type, data } of events) {
    if (type === "test:start") {
      names.length = data.nesting;
      names.push(data.name);
      lastStartedDepth = data.nesting;
    } else if (type === "test:pass" || type === "test:fail") {
      const name = [MODULE, ...names.slice(0, data.nesting), data.name].join(" › ");
      const isGroup = data.details.type === "suite" || lastStartedDepth > data.nesting;
      const isSkipped = (data.skip ?? false) !== false || (data.todo ?? false) !== false;
      const error = type === "test:fail" ? data.details.error : undefined;
      const isOwnError = error && Reflect.get(error, "failureType") !== "subtestsFailed";
      if (isOwnError && !isSkipped) {
        const failure = `<failure>${escaped(describe(error))}</failure>`;
        cases.push(`<testcase name="${escaped(name)}">${failure}</testcase>`);
      } else if (!isGroup && !isSkipped) {
        cases.push(`<testcase name="${escaped(name)}"/>`);
      }
    } else if (type === "test:diagnostic" && /^(Error|Warning):/.test(data.message)) {
      yield `${data.message}\n`;
    }
  }
  writeFileSync(process.env.DOJO_REPORT ?? "", `<testsuite>${cases.join("\n")}</testsuite>`);
}
