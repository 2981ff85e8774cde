title: Subfolders of commands become prefixes, unless they hold a SKILL.md
client: claude-code
exact: true
tree:
  .claude/commands/frontend/component.md: command
  .claude/commands/a/b/deep.md: command
  .claude/commands/.quiet/note.md: command
  .claude/commands/readme.txt: { text: "{{about}}" }
  .claude/commands/shout.MD: command
  .claude/commands/pack/SKILL.md: command
  .claude/commands/pack/beside.md: command
  .claude/commands/pack/sub/below.md: command
  .claude/commands/a/kit/skill.md: command
steps:
  - listing:
      frontend:component: .claude/commands/frontend/component.md
      a:b:deep: .claude/commands/a/b/deep.md
      .quiet:note: .claude/commands/.quiet/note.md
      component: absent
    rule: name-command-file
  - { type: "/frontend:component", runs: .claude/commands/frontend/component.md, rule: name-command-file }
  - { listing: { readme: absent, readme.txt: absent, shout: absent, shout.MD: absent }, rule: loc-commands }
  - listing:
      pack: .claude/commands/pack
      pack:beside: absent
      pack:sub:below: .claude/commands/pack/sub/below.md
      a:kit: .claude/commands/a/kit/skill.md
    rule: command-skill-folder
