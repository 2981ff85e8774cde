title: Only the first 32 different names are preloaded
client: claude-code
exact: true
others: [extra, first, last]
tree:
  .claude/agents/scout.md:
    skill:
      skills: [first, first, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13, m14, m15, m16, m17, m18, m19, m20,
        m21, m22, m23, m24, m25, m26, m27, m28, m29, m30, m31, last, extra]
  .claude/skills/first: skill
  .claude/skills/last: skill
  .claude/skills/extra: skill
steps:
  - delegate: scout
    runs: [.claude/agents/scout.md, .claude/skills/first, .claude/skills/last]
    rule: agent-preload-limit
