title: A name that has the prefix already does not get it again
client: claude-code
launch: { plugin-dirs: [/kit, /solo] }
exact: true
others: ["kit:audit", "kit:other"]
tree:
  /kit/skills/audit: { skill: { name: "kit:fancy" } }
  /kit/skills/other: { skill: { name: "kitchen:sink" } }
  /solo/SKILL.md: { skill: { name: "solo:act" } }
steps:
  - menu: { "kit:fancy": /kit/skills/audit, "kit:kit:fancy": absent, "kit:kitchen:sink": /kit/skills/other }
    listing: { "solo:act": /solo }
    rule: plugin-no-double-prefix
