#!/usr/bin/env node
// Runs the binary from the npm package for this platform.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const packageName = `skillsim-${process.platform}-${process.arch}`;
const isWindows = process.platform === "win32";

/** @returns {string} */
function findBinary() {
  try {
    return createRequire(import.meta.url).resolve(`${packageName}/skillsim${isWindows ? ".exe" : ""}`);
  } catch {
    console.error(`skillsim: the package ${packageName}, which has the binary, is not installed`);
    return process.exit(2);
  }
}

const binary = findBinary();
const commandArguments = process.argv.slice(2);
// Replacing the process passes signals and the exit status through. Windows has no such call.
if (!isWindows) process.execve?.(binary, [binary, ...commandArguments]);
process.exit(spawnSync(binary, commandArguments, { stdio: "inherit" }).status ?? 2);
