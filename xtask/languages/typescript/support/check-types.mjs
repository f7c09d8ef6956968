// Checks the types of the learner's library and tests. It prints the errors and fails if there are any.

import { createRequire } from "node:module";
import path from "node:path";

/** @type {typeof import("typescript")} */
const ts = createRequire(import.meta.url)("typescript");

// A driver that is out of date must not hide the verdict on the tests.
const DRIVER_FILES = ["driver.ts", "protocol.ts"].map((name) => path.resolve(name));

/** @type {import("typescript").CompilerOptions} */
const OVERRIDES = {
  noEmit: true,
  skipLibCheck: true,
  // The tests run through tsx, which can run an `enum`.
  erasableSyntaxOnly: false,
  // Only what has changed since the last save is checked again.
  incremental: true,
  tsBuildInfoFile: ".dojo/build/types.tsbuildinfo",
};

/** @param {readonly import("typescript").Diagnostic[]} errors */
function failOn(errors) {
  if (errors.length > 0) {
    const host = {
      getCanonicalFileName: (/** @type {string} */ name) => name,
      getCurrentDirectory: () => process.cwd(),
      getNewLine: () => "\n",
    };
    console.log(ts.formatDiagnosticsWithColorAndContext(errors.slice(0, 20), host));
    process.exit(1);
  }
}

const config = ts.getParsedCommandLineOfConfigFile("tsconfig.json", OVERRIDES, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic: (error) => failOn([error]),
});
if (config) {
  failOn(config.errors);
  const program = ts.createIncrementalProgram({
    rootNames: config.fileNames.filter((name) => !DRIVER_FILES.includes(path.resolve(name))),
    options: config.options,
  });
  failOn(program.getSyntacticDiagnostics());
  const errors = [
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...program.getSemanticDiagnostics(),
  ];
  // This writes only the record of what has been checked.
  program.emit();
  failOn(errors);
}
