title: The main agent's `model` and `modelOverrides` decide the budget
client: claude-code
versions: ">=2.1.359"
launch:
  sdk-skills: [a]
  settings: { skillListingBudgetFraction: 0.0001 }
exact: true
tree:
  # 59 characters of padding fit for an LLM before version 4.7, and 279 for a later one.
  .claude/skills/a: { skill: { description: "{{about}} {{pad 900}}" } }
  .claude/agents/lead.md: { skill: { name: lead, model: claude-opus-4-6 } }
steps:
  - { listing: { a: .claude/skills/a }, rule: list-budget-setting }
  - change:
      ~/.claude/settings.json: { json: { agent: lead, model: sonnet, env: { ANTHROPIC_MODEL: sonnet } } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-main-agent
  - change:
      ~/.claude/settings.json: { json: { model: our-deployment, modelOverrides: { claude-opus-4-6: our-deployment } } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-overrides
