title: A synced skill has a full name, and the short one while that is free
client: claude-code
launch: { signed-in: true, plugin-dirs: [/anthropic-skills] }
exact: true
others: ["anthropic-skills:deploy", "anthropic-skills:dеploy", "anthropic-skills:pdf", "anthropic-skills:ｒｕｎ– all",
  commit, deploy, dеploy, run-all]
tree:
  ~/.claude/skills/synced/pdf: skill
  ~/.claude/skills/synced/deploy: skill
  ~/.claude/skills/synced/debug: skill
  ~/.claude/skills/synced/Commit: skill
  "~/.claude/skills/synced/ｒｕｎ\u2013 all": skill
  "~/.claude/skills/synced/d\u0435ploy": skill  # with a Cyrillic letter
  .claude/skills/deploy: skill
  /anthropic-skills/skills/deploy: skill
  .claude/commands/commit.md: command
  .claude/commands/run-all.md: command
  .claude/settings.json: { json: { syncClaudeAiSkills: false } }
steps:
  - { type: /pdf, runs: ~/.claude/skills/synced/pdf, rule: [synced-load, synced-off] }
  - { type: "/anthropic-skills:pdf", runs: ~/.claude/skills/synced/pdf, rule: synced-names }
  - { type: /deploy, runs: .claude/skills/deploy, rule: synced-names }
  - { type: "/anthropic-skills:deploy", runs: ~/.claude/skills/synced/deploy, rule: synced-names }
  - { menu: { pdf: ~/.claude/skills/synced/pdf, "anthropic-skills:pdf": absent }, rule: synced-display }
  - { menu: { "anthropic-skills:debug": ~/.claude/skills/synced/debug }, rule: synced-display }
  - menu: { Commit: absent, "anthropic-skills:Commit": ~/.claude/skills/synced/Commit }
    rule: synced-fold
  - { call: "ｒｕｎ\u2013 all", runs: nothing, rule: synced-fold }
  - { type: "/d\u0435ploy", runs: "~/.claude/skills/synced/d\u0435ploy", rule: synced-fold }
