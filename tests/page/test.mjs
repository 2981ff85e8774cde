// The HTML report in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { browser, open, openView, program, skillsim, write } from "./harness.mjs";

const MARKUP = "</script><img src=x onerror=alert(1)><!--";
write(
  "mine.yaml",
  `title: "${MARKUP}"
client: claude-code
tree: { ~/.claude/skills/deploy: skill, .claude/skills/deploy: skill }
steps:
  - { menu: { other: absent }, rule: loc-personal }
  - { type: /deploy, runs: ~/.claude/skills/deploy, rule: prec-levels }
`,
);
const wrong = ["--client", "claude-code", "--", program, "adapter", "--wrong", "prec-levels"];
skillsim("conform", "mine.yaml", "--model", "claude-code", "--save", "good.json");
skillsim("conform", "mine.yaml", "--save", "bad.json", ...wrong);
skillsim("conform", "--model", "cursor", "--shard", "1/2", "--save", "half.json");

/** @param {import("playwright-core").Page} page */
const shownRules = (page) => page.locator("#rows tr:visible th > code").allTextContents();

await test("rules go down, runs go across, and a cell opens on its scenario, expected and seen", async () => {
  const { page, troubles } = await open("good.json", "bad.json");
  assert.deepEqual(await shownRules(page), ["loc-personal", "prec-levels"]);
  assert.deepEqual(await page.locator("#rows button").allTextContents(), ["pass", "pass", "pass", "fail"]);
  await page.getByRole("button", { name: "fail" }).click();
  const dialog = page.getByRole("dialog");
  const line = ["2: type /deploy", "runs", "~/.claude/skills/deploy", ".claude/skills/deploy"];
  assert.deepEqual(await dialog.locator("td").allTextContents(), line);
  assert.match(await dialog.locator("pre").innerText(), /rule: prec-levels/);
  assert.equal(await dialog.locator("h3").textContent(), `fail ${MARKUP}`);
  assert.equal(await page.locator("img").count(), 0);
  await page.getByRole("button", { name: "Close" }).click();
  assert.equal(await dialog.count(), 0);
  assert.deepEqual(troubles, []);
});

await test("each filter narrows the rules", async () => {
  const { page } = await open("good.json", "bad.json", "half.json");
  await page.getByLabel("Client").selectOption("claude-code");
  assert.deepEqual(await shownRules(page), ["loc-personal", "prec-levels"]);
  await page.getByLabel("Search").fill("LOC-per");
  assert.deepEqual(await shownRules(page), ["loc-personal"]);
  assert.match(await page.locator("#count").innerText(), /^1 of \d+ rules$/);
  await page.getByLabel("Search").fill("");
  await page.getByLabel("Client").selectOption("");
  for (const verdict of ["findings", "uneven", "fail"]) {
    await page.getByLabel("Verdict").selectOption(verdict);
    assert.deepEqual(await shownRules(page), ["prec-levels"]);
  }
});

await test("a missing shard and an unchecked client are said", async () => {
  const { page } = await open("half.json");
  assert.match(await page.locator("#warnings").innerText(), /missing shard 2\/2[^]*cursor is unchecked/);
  assert.equal(await page.locator("#rows .tag", { hasText: "unchecked" }).count(), (await shownRules(page)).length);
});

await test("changes are listed", async () => {
  const { page } = await open("bad.json", "--since", "good.json");
  assert.deepEqual(await page.locator("#changes li:visible").allTextContents(), ["mine.yaml: pass → fail"]);
});

await test("the first view is the compatibility table, and a cell opens on its evidence", async () => {
  const { page, troubles } = await openView("", "report", "bad.json");
  const cells = await page.locator("#compatibility-table button").allInnerTexts();
  const agentCount = await page.getByRole("checkbox").count();
  assert.equal(cells.length, agentCount * (await page.locator("#compatibility-table [scope=row]").count()));
  assert.ok(cells.length > 0 && !cells.includes(""));
  await page.getByRole("button", { name: "All or none" }).click();
  await page.getByLabel("Droid").check();
  await page.getByLabel("goose").check();
  assert.match(await page.locator("#advice").innerText(), /put a skill in \.agents\/skills at/);
  const row = page.getByRole("row", { name: /byte order mark/ });
  assert.deepEqual(await row.locator("td").allInnerTexts(), ["1 of 2", "no", "yes"]);
  await row.getByRole("button", { name: "no" }).click();
  assert.match(await page.getByRole("dialog").locator("pre").innerText(), /client: droid[^]*bom: absent/);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("link", { name: "Conformance 1 with findings" }).click();
  await page.locator("#rows").getByRole("button", { name: "fail" }).waitFor();
  assert.deepEqual(troubles, []);
});

await browser.close();
