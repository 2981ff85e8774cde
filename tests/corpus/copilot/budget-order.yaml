title: Which source a small budget describes first
client: copilot
launch: { env: { SKILL_CHAR_BUDGET: "400" } }
cwd: web
tree:
  web/.github/skills/z: skill
  .github/skills/y: skill
  ~/.agents/skills/a: skill
  ~/.copilot/skills/b: skill
steps: [{ runs: nothing }]
