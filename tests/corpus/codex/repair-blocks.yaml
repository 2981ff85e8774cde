title: Colons inside and after blocks of text, in YAML that needs a repair
client: codex
tree:
  ~/.codex/config.toml: "features.omit_skill_descriptions = false\n"
  .agents/skills/a/SKILL.md: "---\nname: a\ndescription: |\n  {{about}} first: second: third\n\n  after: a blank: line\nnotes: one: two\n---\n{{body}}\n"
  .agents/skills/b/SKILL.md: "---\nname: b\nmetadata:\n  notes: >\n    one: two: three\n  other: four: five\ndescription: \"{{about}} quoted: text\"\n---\n{{body}}\n"
  .agents/skills/c/SKILL.md: "---\nname: c\nnotes: one: two\ndescription:\n  {{about}} see http://host/a:b\n---\n{{body}}\n"
steps: [{ runs: nothing }]
