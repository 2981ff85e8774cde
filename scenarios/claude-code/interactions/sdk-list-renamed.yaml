title: An SDK's plain name covers a nested variant, and not an added directory's
client: claude-code
launch: { add-dirs: [/shared], sdk-skills: [deploy] }
exact: true
others: [deploy, "shared:deploy"]
tree:
  .claude/skills/deploy: skill
  web/.claude/skills/deploy: skill
  /shared/.claude/skills/deploy: skill
steps:
  - read: web/app.ts
    listing: { "web:deploy": web/.claude/skills/deploy, "shared:deploy": absent }
    rule: sdk-skills-renamed
