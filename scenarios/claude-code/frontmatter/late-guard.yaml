title: A guard applies even if a blank line precedes the frontmatter, and no other key does
client: claude-code
exact: true
others: [commented, guarded]
tree:
  .claude/skills/guarded/SKILL.md: "\n---\ndescription: {{about}}\ndisable-model-invocation: true\n---\n{{body}}\n"
  .claude/skills/commented/SKILL.md: "# Title\n---\ndisable-model-invocation: true\n---\n{{body}}\n"
  .claude/skills/typable/SKILL.md: "\n---\nuser-invocable: false\n---\n{{body}}\n"
steps:
  - { call: guarded, runs: nothing, listing: { guarded: absent }, rule: fm-late-guard }
  - { call: commented, runs: .claude/skills/commented, rule: fm-late-guard }
  - { type: /typable, runs: .claude/skills/typable, menu: { typable: unmarked }, rule: fm-late-guard }
