title: Running the plain name points the model to the nested variants
client: claude-code
exact: true
others: ["apps/api:deploy", "apps/old:deploy", "apps/web:deploy", deploy, lint]
tree:
  .claude/skills/deploy: skill
  .claude/skills/lint: skill
  apps/web/.claude/skills/deploy: skill
  apps/api/.claude/skills/deploy: skill
  apps/old/.claude/skills/deploy: { skill: { disable-model-invocation: true } }
steps:
  - { type: /deploy, variants: nothing, rule: nested-variant-hint }
  - write: apps/web/new.txt
  - { type: /deploy, runs: .claude/skills/deploy, variants: "apps/web:deploy", rule: nested-variant-hint }
  - write: apps/api/new.txt
  - write: apps/old/new.txt
  - { call: deploy, args: now, variants: ["apps/api:deploy", "apps/web:deploy"], rule: nested-variant-hint }
  - { type: "/apps/web:deploy", variants: nothing, rule: nested-variant-hint }
  - { type: /lint, variants: nothing, rule: nested-variant-hint }
