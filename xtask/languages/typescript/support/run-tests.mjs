// Runs the test files that are named, and writes JUnit XML reports into a folder.
//
// Usage: run-tests.mjs FOLDER FILE...

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const VITEST = "node_modules/vitest/vitest.mjs";

const [folder, ...files] = process.argv.slice(2);
let hasFailed = false;

/**
 * Says something to the runner.
 * @param {string} words
 */
function tell(words) {
  writeSync(1, `@dojo ${words}\n`);
}

/**
 * Runs Node, which is to write a report. If it ends before it has, so does this program.
 * @param {string[]} args
 * @param {string} report
 */
function runNode(args, report) {
  const env = { ...process.env, DOJO_REPORT: path.resolve(report) };
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit", env });
  if (status === null || !existsSync(report)) process.exit(status ?? 1);
  hasFailed ||= status !== 0;
}

/** @param {string} file */
function usesVitest(file) {
  const source = readFileSync(file, "utf8");
  if (/^[^/\n]*from\s+["']vitest["']/m.test(source)) return true;
  const hasConfig = readdirSync(".").some((name) => name.startsWith("vitest.config."));
  return hasConfig && !source.includes("node:test");
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
tell("started");

// Each file has a process of its own, so that its hooks do not reach another file's tests.
const forVitest = files.filter(usesVitest);
const forNode = files.filter((file) => !forVitest.includes(file));
for (const [index, file] of forNode.entries()) {
  const reporter = `--test-reporter=${new URL("reporter.mjs", import.meta.url)}`;
  const loader = fileURLToPath(new URL("load-file.mjs", import.meta.url));
  const args = ["--no-warnings", "--import=tsx", reporter, loader, file];
  runNode(args, path.join(folder, `node-${index}.xml`));
}

if (forVitest.length > 0) {
  if (!existsSync(VITEST)) {
    tell(`problem ${forVitest[0]} needs Vitest; install it with \`npm install -D vitest\``);
    process.exit(1);
  }
  const report = path.join(folder, "vitest.xml");
  const options = ["--passWithNoTests", "--reporter=junit", `--outputFile=${report}`];
  runNode([VITEST, "run", ...options, ...forVitest], report);
}

tell("finished");
process.exitCode = hasFailed ? 1 : 0;
