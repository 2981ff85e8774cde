title: A short name that the listing would make ambiguous reaches a skill that is not listed
client: claude-code
launch: { plugin-dirs: [/p, /q] }
tree:
  /p/skills/d/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}}\n"
  /q/skills/d/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}}\n"
  /q/commands/z.md: "---\nname: d\n---\n{{body}}\n"
steps: [{ runs: nothing }, { call: d }]
