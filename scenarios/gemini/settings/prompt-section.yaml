title: A variable removes the skills from the system prompt
client: gemini
launch: { env: { GEMINI_PROMPT_AGENTSKILLS: "0" } }
exact: true
tree:
  .gemini/skills/lint: skill
steps:
  - { listing: { lint: name-only }, menu: { lint: .gemini/skills/lint }, rule: prompt-section }
