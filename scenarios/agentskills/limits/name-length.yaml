title: A name may have 1 or 64 characters
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/x: skill
  .agents/skills/a-name-of-exactly-sixty-four-characters-which-is-the-maximum-one: skill
steps:
  - { listing: { x: .agents/skills/x }, rule: fm-limits }
  - listing:
      a-name-of-exactly-sixty-four-characters-which-is-the-maximum-one:
        .agents/skills/a-name-of-exactly-sixty-four-characters-which-is-the-maximum-one
    rule: fm-limits
