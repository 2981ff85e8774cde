title: A list may be written as separated text
client: claude-code
exact: true
others: [commas, lines, named, spaces]
tree:
  .claude/skills/gated: { skill: { paths: "docs/*.md, src/*.ts" } }
  .claude/skills/named: { skill: { arguments: "issue  branch" }, body: "[$issue] [$branch]" }
  .claude/skills/spaces: { skill: { allowed-tools: "Read Bash(touch *) Grep" } }
  .claude/skills/commas: { skill: { allowed-tools: "Bash(mkdir *),Bash(touch *)" } }
  .claude/skills/lines: { skill: { allowed-tools: "Read\nBash(touch *)" } }
steps:
  - { read: src/app.ts, listing: { gated: .claude/skills/gated }, rule: fm-list-forms }
  - { type: /named 12 main, text: "[12] [main]", rule: fm-list-forms }
  - { type: /spaces, shell: touch a, shell-is: allowed, rule: fm-list-forms }
  - { type: /commas, shell: touch b, shell-is: allowed, rule: fm-list-forms }
  - { type: /lines, shell: touch c, shell-is: refused, rule: fm-list-forms }
