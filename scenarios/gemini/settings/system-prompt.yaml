title: A custom system prompt without the placeholder leaves only the names of skills
client: gemini
exact: true
tree:
  .gemini/skills/lint: skill
  .gemini/.env: [GEMINI_SYSTEM_MD=1]
  .gemini/system.md: Be brief.
steps:
  - { listing: { lint: name-only }, call: lint, runs: .gemini/skills/lint, rule: [prompt-replaced, prompt-dotenv] }
  - change: { .gemini/system.md: "Be brief. ${AgentSkills}" }
    do: restart
    listing: { lint: .gemini/skills/lint }
    rule: prompt-replaced
