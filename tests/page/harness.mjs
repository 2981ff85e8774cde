// A scratch directory to run skillsim in, and Chromium to open its reports.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const program = process.env.SKILLSIM ?? "skillsim";
const directory = mkdtempSync(join(tmpdir(), "skillsim-page-"));
process.on("exit", () => rmSync(directory, { recursive: true }));

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @param {string[]} words */
export const skillsim = (...words) => spawnSync(program, words, { cwd: directory, encoding: "utf8", maxBuffer: 2 ** 28 });

/**
 * @param {string} name
 * @param {string} text
 */
export const write = (name, text) => writeFileSync(join(directory, name), text);

/**
 * Opens the `view` of the page that the command `words` prints. `troubles` gathers the page's errors, and its requests for anything else.
 * @param {string} view
 * @param {string[]} words
 */
export async function openView(view, ...words) {
  const { stdout, stderr } = skillsim(...words, "--format", "html");
  if (stdout === "") throw new Error(stderr);
  write("report.html", stdout);
  const address = pathToFileURL(join(directory, "report.html")).href;
  const page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || troubles.push(request.url()));
  await page.goto(`${address}#${view}`);
  return { page, troubles };
}

/** @param {string[]} runs */
export const open = (...runs) => openView("conformance", "report", ...runs);
