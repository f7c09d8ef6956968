// Installs the attempt's packages, and those that the runner needs. It changes no file of the learner's.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const NEEDED = { typescript: 5, tsx: 4, "@types/node": 20 };

const manifest = existsSync("package.json") ? readFileSync("package.json", "utf8") : "";
// Where the learner has chosen a version, that one is installed.
const unlisted = Object.entries(NEEDED).filter(([name]) => !manifest.includes(`"${name}"`));
const packages = unlisted.map(([name, version]) => `${name}@${version}`).join(" ");
const options = "--include=dev --prefer-offline --no-audit --no-fund --no-save --prefix .";

// On Windows, only a shell can start npm.
const npm = spawnSync(`npm install ${options} ${packages}`, { shell: true, stdio: "inherit" });
process.exit(npm.status ?? 1);
