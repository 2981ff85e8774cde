title: A session that runs as a subagent without the Skill tool has no listing
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  .claude/settings.json: { json: { agent: reader } }
  .claude/skills/deploy: skill
  .claude/agents/reader.md: ["---", "name: reader", "description: {{about}}", "tools: Read, Agent", "---", "Read."]
  .claude/agents/caller.md: ["---", "name: caller", "description: {{about}}", "tools: Read, Agent, Skill", "---", "Call."]
  .claude/agents/strict.md: ["---", "name: strict", "description: {{about}}", "disallowedTools: Skill", "---", "Ask."]
steps:
  - { listing: { deploy: absent }, menu: { deploy: .claude/skills/deploy }, rule: perm-main-agent }
  - change: { .claude/settings.json: { json: { agent: caller } } }
    do: restart
    listing: { deploy: .claude/skills/deploy }
    rule: perm-main-agent
  - change: { .claude/settings.json: { json: { agent: strict } } }
    do: restart
    listing: { deploy: absent }
    rule: perm-main-agent
