title: What ends a description that is picked out line by line
client: gemini
tree:
  .gemini/skills/a/SKILL.md: "---\nname: a\nbroken: [\ndescription: {{about}} one\n\n  two\n---\n{{body}}\n"
  .gemini/skills/b/SKILL.md: "---\nname: b\nbroken: [\ndescription: {{about}} one\n  # two\n---\n{{body}}\n"
  .gemini/skills/c/SKILL.md: "---\nbroken: [\ndescription: {{about}} one\n  name: c\n---\n{{body}}\n"
  .gemini/skills/d/SKILL.md: "---\nname: d\nbroken: [\ndescription: {{about}} one\ntwo words: three\n---\n{{body}}\n"
  .gemini/skills/e/SKILL.md: "---\nname: e\ndescription: \" {{about}} \"\n---\n{{body}}\n"
steps: [{ runs: nothing }]
