// Writes docs/images/compatibility.png, and report.png: the report of the recordings that are up to date, narrowed to the rules with findings.

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

import { browser, open, openView, skillsim } from "./harness.mjs";

const directory = resolve("scenarios/traces");
const runs = readdirSync(directory).filter((name) => {
  const { stdout } = skillsim("conform", "--replay", resolve(directory, name), "--save", name, "--format", "json");
  const isCurrent = JSON.parse(stdout).summary.error === 0;
  if (!isCurrent) console.warn(`${name} is out of date, and left out`);
  // The clients with inferred profiles have no findings, and would only widen the picture.
  return isCurrent && !readFileSync(resolve(directory, name), "utf8").includes("/probes/roots");
});
const { page } = await open(...runs);
await page.getByLabel("Verdict").selectOption("findings");
await page.setViewportSize({ width: Math.max(1000, 480 + 130 * runs.length), height: 520 });
await page.screenshot({ path: "docs/images/report.png" });
const table = (await openView("", "compatibility")).page;
await table.setViewportSize({ width: 1600, height: 1130 });
await table.screenshot({ path: "docs/images/compatibility.png" });
await browser.close();
