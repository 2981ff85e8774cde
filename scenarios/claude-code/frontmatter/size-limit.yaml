title: Frontmatter of more than 65,536 characters does not load
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  # The keys, the marker and the two line breaks take 36 characters.
  .claude/skills/fits: { front: "description: {{about}}\nnotes: {{pad 65500}}" }
  .claude/skills/over: { front: "description: {{about}}\nnotes: {{pad 65501}}" }
  ~/.claude/skills/personal: { front: "name: personal\ndescription: {{about}}\nnotes: {{pad 70000}}" }
  .claude/commands/command.md: { front: "name: command\ndescription: {{about}}\nnotes: {{pad 70000}}" }
  /kit/skills/packed: { front: "name: packed\ndescription: {{about}}\nnotes: {{pad 70000}}" }
  .claude/agents/project.md: { front: "name: project\ndescription: {{about}}\nnotes: {{pad 70000}}" }
  ~/.claude/agents/own.md: { front: "name: own\ndescription: {{about}}\nnotes: {{pad 70000}}" }
  /etc/claude-code/.claude/agents/managed.md: { front: "name: managed\ndescription: {{about}}\nnotes: {{pad 70000}}" }
steps:
  - menu: { fits: .claude/skills/fits, over: absent, personal: absent, command: absent, "kit:packed": absent }
    agents: { project: absent, own: ~/.claude/agents/own.md, managed: absent }
    rule: fm-size-limit
