// Renders the page from the JSON of the compatibility table and the comparison. Text only ever becomes text nodes, never markup.

/**
 * @typedef {{ step: number, action: string, key: string, expected: string[][], seen: string[] }} Mismatch
 * @typedef {object} ScenarioResult
 * @property {string} name
 * @property {string} title
 * @property {string} text
 * @property {Mismatch[]} mismatches
 * @property {string[]} missing
 * @property {string | null} error
 * @typedef {{ summary: Record<string, number>, caveats: string[], stale: string[], results: ScenarioResult[] }} Run
 * @typedef {{ label: string, incomplete: string | null, run: Run }} Column
 * @typedef {{ verdict: string, passed: number, results: [number, string][] }} Cell
 * @typedef {object} Row
 * @property {string} client
 * @property {string} id
 * @property {string | null} text
 * @property {string | null} basis
 * @property {string | null} source
 * @property {boolean} unchecked
 * @property {(Cell | null)[]} cells
 * @typedef {{ since: string, scenarios: { name: string, words: string }[] }} Changes
 */

const getElement = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const getFilterField = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`#filters [name=${name}]`));

/** @type {{ summary: Record<string, number>, runs: Column[], rules: Row[], changes: Changes | null } | null} */
const comparison = JSON.parse(getElement("data").textContent ?? "");
const { summary, runs, rules, changes } = comparison ?? { summary: {}, runs: [], rules: [], changes: null };

/**
 * @param {string} name
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function createElement(name, properties, ...children) {
  const created = Object.assign(document.createElement(name), properties);
  created.append(...children);
  return created;
}

const createTag = (/** @type {string} */ style, text = style) => createElement("span", { className: `tag ${style}` }, text);
const renderInlineCode = (/** @type {string | null} */ text) =>
  (text ?? "").split("`").map((piece, index) => (index % 2 === 1 ? createElement("code", {}, piece) : piece));
const formatValues = (/** @type {string[]} */ list) => list.join(", ") || "nothing";
const createTableRow = (/** @type {string} */ cell, /** @type {string[]} */ texts) =>
  createElement("tr", {}, ...texts.map((text) => createElement(cell, {}, text)));

/** @param {ScenarioResult} result */
function renderOutcome({ error, missing, mismatches }) {
  if (error !== null) return createElement("pre", {}, error);
  if (missing.length > 0) return createElement("p", {}, `Not run. Missing capabilities: ${missing.join(", ")}.`);
  if (mismatches.length === 0) return createElement("p", {}, "Everything that the scenario expects was seen.");
  const lines = mismatches.map(({ step, action, key, expected, seen }) =>
    createTableRow("td", [`${step}: ${action}`, key, expected.map(formatValues).join(" or "), formatValues(seen)]),
  );
  return createElement("table", {}, createTableRow("th", ["Step", "Looking at", "Expected", "Seen"]), ...lines);
}

/**
 * @param {Row} row
 * @param {Column} column
 * @param {Cell} cell
 */
function openDetails(row, column, cell) {
  const scenarios = cell.results.map(([index, verdict]) => {
    const result = /** @type {ScenarioResult} */ (column.run.results[index]);
    const heading = createElement("h3", {}, createTag(verdict), ` ${result.title}`);
    const text = createElement("pre", {}, result.text);
    return createElement("section", {}, heading, createElement("small", {}, result.name), renderOutcome(result), text);
  });
  const source = row.source === null ? "" : createElement("a", { href: row.source, rel: "noreferrer" }, "Source");
  const statement = createElement("p", {}, ...renderInlineCode(row.text), " ", source);
  getElement("detail").replaceChildren(createElement("h2", {}, `${row.id} on ${column.label}`), statement, ...scenarios);
  /** @type {HTMLDialogElement} */ (getElement("dialog")).showModal();
}

/** @param {Row} row */
function renderRow(row) {
  const cells = runs.map((column, columnIndex) => {
    const cell = row.cells[columnIndex];
    if (!cell) return createElement("td", {});
    const all = cell.results.length;
    const share = cell.passed > 0 && cell.passed < all ? ` (${cell.passed} of ${all} pass)` : "";
    const onclick = () => openDetails(row, column, cell);
    return createElement("td", {}, createElement("button", { className: cell.verdict, onclick }, cell.verdict + share));
  });
  const metadata = createElement("small", {}, ` ${[row.client, row.basis].filter(Boolean).join(", ")} `);
  const unchecked = row.unchecked ? createTag("differs", "unchecked") : "";
  const [name, statement] = [createElement("code", {}, row.id), createElement("div", {}, ...renderInlineCode(row.text))];
  const heading = createElement("th", { scope: "row" }, name, metadata, unchecked, statement);
  const scenarios = runs.flatMap(({ run }, columnIndex) => row.cells[columnIndex]?.results.map(([index]) => run.results[index]?.name));
  const words = [row.id, row.text, row.basis, ...scenarios].join(" ").toLowerCase();
  return { row, words, shown: createElement("tr", {}, heading, ...cells) };
}

/**
 * @param {Row} row
 * @param {string} verdictFilter
 */
function matchesVerdictFilter(row, verdictFilter) {
  const verdicts = row.cells.flatMap((cell) => (cell ? [cell.verdict] : []));
  const evaluated = verdicts.filter((verdict) => verdict !== "unsupported");
  if (verdictFilter === "findings") return evaluated.some((verdict) => verdict !== "pass");
  if (verdictFilter === "uneven") return new Set(evaluated).size > 1;
  return verdictFilter === "" || verdicts.includes(verdictFilter);
}

const renderedRows = rules.map(renderRow);

function applyFilters() {
  const [text, client] = [getFilterField("text").value.trim().toLowerCase(), getFilterField("client").value];
  for (const { row, words, shown } of renderedRows) {
    shown.hidden = !(words.includes(text) && ["", row.client].includes(client) && matchesVerdictFilter(row, getFilterField("verdict").value));
  }
  getElement("count").textContent = `${renderedRows.filter(({ shown }) => !shown.hidden).length} of ${renderedRows.length} rules`;
}

/** @param {Column} column */
function renderColumnHeading({ label, incomplete, run }) {
  const counts = Object.entries(run.summary).flatMap(([verdict, count]) => (count > 0 ? [`${count} ${verdict}`] : []));
  const gap = incomplete === null ? "" : createTag("error", "incomplete");
  return createElement("th", { scope: "col" }, `${label} `, gap, createElement("small", {}, counts.join(", ")));
}

const addWarning = (/** @type {string} */ className, /** @type {string} */ text) =>
  getElement("warnings").append(createElement("li", { className }, text));
for (const { label, incomplete, run } of runs) {
  if (incomplete !== null) addWarning("error", `${label} is incomplete: ${incomplete}`);
  run.stale.forEach((entry) => addWarning("error", `${label} has a stale baseline: ${entry}`));
}
new Set(runs.flatMap(({ run }) => run.caveats)).forEach((caveat) => addWarning("differs", caveat));
if (changes !== null) {
  const items = changes.scenarios.map(({ name, words }) => createElement("li", {}, createElement("code", {}, name), `: ${words}`));
  const heading = createElement("summary", {}, `Changes since ${changes.since}: ${items.length}`);
  getElement("changes").append(heading, createElement("ul", {}, ...items));
  getElement("changes").hidden = false;
}
getFilterField("client").append(...[...new Set(rules.map((row) => row.client))].map((client) => new Option(client)));
getFilterField("verdict").append(...Object.keys(summary).map((verdict) => new Option(`With "${verdict}"`, verdict)));
getElement("head").append(createElement("tr", {}, createElement("th", { scope: "col" }, "Rule"), ...runs.map(renderColumnHeading)));
getElement("rows").append(...renderedRows.map(({ shown }) => shown));
getElement("filters").addEventListener("input", applyFilters);
getElement("filters").addEventListener("submit", (event) => event.preventDefault());
applyFilters();

/**
 * @typedef {{ id: string, title: string, release: string, other_roots: string[] }} Agent
 * @typedef {{ text: string, works: boolean | null, evidence: string }} Answer
 * @typedef {{ section: string, heading: string, cells: Answer[] }} Question
 */

/** @type {{ clients: Agent[], rows: Question[] }} */
const table = JSON.parse(getElement("table").textContent ?? "");
const agents = table.clients.map((agent, index) => {
  const checkbox = /** @type {HTMLInputElement} */ (createElement("input", { type: "checkbox", checked: true }));
  getElement("agents").append(createElement("label", {}, checkbox, agent.title));
  return { ...agent, index, checkbox };
});

/**
 * @param {Question} question
 * @param {Agent & { index: number }} agent
 */
function renderAnswer({ heading, cells }, { title, release, index, other_roots }) {
  const { text, works, evidence } = /** @type {Answer} */ (cells[index]);
  const onclick = () => {
    getElement("detail").replaceChildren(
      createElement("h2", {}, ...renderInlineCode(heading), `: ${text}`),
      createElement("p", {}, `These are the files that ${title} ${release} was given, and what it listed to its LLM.`),
      createElement("pre", {}, evidence),
      createElement("small", {}, `It also reads: ${other_roots.join(", ") || "none"}`),
    );
    /** @type {HTMLDialogElement} */ (getElement("dialog")).showModal();
  };
  const className = works === null ? "known" : works ? "pass" : text === "no" ? "fail" : "differs";
  return createElement("td", {}, createElement("button", { className, onclick }, text));
}

/**
 * The few project directories that reach all of `selected`, each chosen for the most agents that remain.
 * @param {{ index: number }[]} selected
 */
function chooseDirectories(selected) {
  const candidates = table.rows.filter(({ heading }) => /^`\.[^`]*`$/.test(heading));
  const headings = [];
  for (let remaining = selected; remaining.length > 0; ) {
    const outcomes = candidates.map(({ heading, cells }) => ({ heading, left: remaining.filter(({ index }) => !cells[index]?.works) }));
    const [best] = outcomes.toSorted((first, second) => first.left.length - second.left.length);
    if (best === undefined || best.left.length === remaining.length) return [...headings, "their own directories"];
    headings.push(best.heading);
    remaining = best.left;
  }
  return headings;
}

function renderTable() {
  const selected = agents.filter(({ checkbox }) => checkbox.checked);
  const bodies = [...Map.groupBy(table.rows, ({ section }) => section)].map(([section, questions]) => {
    const rows = questions.map((question) => {
      const count = selected.filter(({ index }) => question.cells[index]?.works).length;
      const share = question.cells.some(({ works }) => works !== null) ? `${count} of ${selected.length}` : "";
      const heading = createElement("th", { scope: "row" }, ...renderInlineCode(question.heading));
      const cells = selected.map((agent) => renderAnswer(question, agent));
      return createElement("tr", {}, heading, createElement("td", { className: "share" }, share), ...cells);
    });
    const heading = createElement("th", { scope: "rowgroup", colSpan: selected.length + 2 }, section);
    return createElement("tbody", {}, createElement("tr", {}, heading), ...rows);
  });
  const headings = selected.map(({ title, release }) => createElement("th", { scope: "col" }, title, createElement("small", {}, release)));
  const head = createElement("tr", {}, createElement("td", {}), createElement("th", { scope: "col" }, "Works in"), ...headings);
  getElement("compatibility-table").replaceChildren(createElement("thead", {}, head), ...bodies);
  const advice =
    `For these agents, put a skill in ${chooseDirectories(selected).join(" and ")} at the repository's root. ` +
    "An agent that reads only `cwd` must then start there. Avoid each form below that is not green for all.";
  getElement("advice").replaceChildren(...renderInlineCode(selected.length > 0 ? advice : "Choose the agents."));
}

function showView() {
  const current = comparison !== null && location.hash === "#conformance" ? "conformance" : "compatibility";
  for (const link of getElement("views").querySelectorAll("a")) {
    const isCurrent = link.hash === `#${current}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    getElement(`${link.hash.slice(1)}-view`).hidden = !isCurrent;
  }
}

const findingCount = rules.filter((row) => matchesVerdictFilter(row, "findings")).length;
getElement("views").lastElementChild?.append(" ", createTag(findingCount > 0 ? "fail" : "pass", `${findingCount} with findings`));
getElement("views").hidden = comparison === null;
getElement("agents").addEventListener("input", renderTable);
getElement("toggle-agents").addEventListener("click", () => {
  const checked = !agents.every(({ checkbox }) => checkbox.checked);
  agents.forEach(({ checkbox }) => Object.assign(checkbox, { checked }));
  renderTable();
});
addEventListener("hashchange", showView);
renderTable();
showView();
