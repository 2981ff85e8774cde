title: Only a plugin may use the prefix of synced skills
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  .claude/skills/anthropic-skills: skill
  .claude/skills/Anthropic-Skills:pdf: { skill: { name: ~ } }
  .claude/skills/by-field: { skill: { name: "anthropic-skills:xlsx" } }
  .claude/commands/anthropic-skills/docx.md: command
  .claude/commands/tidy.md: { skill: { name: anthropic-skills } }
  .claude/skills/anthropic-skills-notes: skill
  /kit/.claude-plugin/plugin.json: { json: { name: anthropic-skills } }
  /kit/skills/pptx: skill
steps:
  - listing:
      anthropic-skills: absent
      by-field: absent
      anthropic-skills:docx: absent
      tidy: .claude/commands/tidy.md
      anthropic-skills-notes: .claude/skills/anthropic-skills-notes
      anthropic-skills:pptx: /kit/skills/pptx
    rule: reserved-namespace
  - { listing: { "Anthropic-Skills:pdf": absent }, rule: reserved-namespace-case }
