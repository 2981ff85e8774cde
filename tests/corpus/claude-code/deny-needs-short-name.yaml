title: A deny rule misses a plugin's frontmatter name that could be no short name
client: claude-code
launch: { plugin-dirs: [/kit], settings: { permissions: { deny: ["Skill(p:lint)", "Skill(anthropic-skills)", "Skill(vet)"] } } }
tree:
  /kit/skills/a: { skill: { name: "p:lint" } }
  /kit/skills/b: { skill: { name: anthropic-skills } }
  /kit/skills/c: { skill: { name: vet } }
  .claude/skills/vet: skill
steps: [{ runs: nothing }, { call: "kit:a" }, { call: "kit:b" }, { call: "kit:c" }]
