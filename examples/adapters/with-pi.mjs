// An adapter for @earendil-works/pi-coding-agent. Its model reads a skill's file by itself, so only the catalog is evaluated.

import { createInterface } from "node:readline";

// The package's entry point exports the same functions, but loads the whole agent.
import { VERSION } from "./node_modules/@earendil-works/pi-coding-agent/dist/config.js";
import { formatSkillsForPrompt, loadSkills } from "./node_modules/@earendil-works/pi-coding-agent/dist/core/skills.js";

/** @typedef {{ op: "hello" | "event" | "stop" } | { op: "start", cwd: string, skills_root: string }} Request */

const CATALOG_ENTRY = /<skill>\s*<name>(?<name>.*?)<\/name>\s*<description>(?<description>.*?)<\/description>/gs;

/** @type {object} */
let reply = { protocol: 1, name: `pi-coding-agent ${VERSION}`, capabilities: ["scanning", "listing"] };

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {Request} */
  const request = JSON.parse(line);
  if (request.op === "stop") process.exit(0);
  if (request.op === "start") {
    const { cwd, skills_root: skillsRoot } = request;
    const { skills } = loadSkills({ cwd, agentDir: cwd, skillPaths: [skillsRoot], includeDefaults: false });
    reply = { listing: Array.from(formatSkillsForPrompt(skills).matchAll(CATALOG_ENTRY), (match) => match.groups) };
  }
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
