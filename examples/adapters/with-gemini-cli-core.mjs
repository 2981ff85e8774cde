// An adapter for @google/gemini-cli-core, whose loader scans one folder, and whose manager settles name clashes.

import { createInterface } from "node:readline";

import { loadSkillsFromDir } from "@google/gemini-cli-core/dist/src/skills/skillLoader.js";
import { SkillManager } from "@google/gemini-cli-core/dist/src/skills/skillManager.js";
import manifest from "@google/gemini-cli-core/package.json" with { type: "json" };

/**
 * @typedef {{ do: "look" } | { do: "turn", text: string }} Event
 * @typedef {{ op: "hello" | "stop" } | { op: "start", skills_root: string } | { op: "event", event: Event }} Request
 */

// The library logs through the console, and stdout is for replies alone.
globalThis.console = new console.Console(process.stderr);

const manager = new SkillManager();

/** @param {Request} request */
async function answer(request) {
  if (request.op === "hello") {
    return { protocol: 1, name: `gemini-cli-core ${manifest.version}`, capabilities: ["scanning", "type"] };
  }
  if (request.op === "start") {
    manager.addSkills(await loadSkillsFromDir(request.skills_root));
  }
  const text = request.op === "event" && request.event.do === "turn" ? request.event.text : "";
  const typed = manager.getSkill(/^[/$](\S+)/.exec(text)?.[1] ?? "");
  return {
    loaded: manager.getSkills().map(({ name, description }) => ({ name, description })),
    ran: typed ? [typed.body] : [],
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {Request} */
  const request = JSON.parse(line);
  if (request.op === "stop") process.exit(0);
  process.stdout.write(`${JSON.stringify(await answer(request))}\n`);
}
