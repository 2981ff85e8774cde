title: Braces that are empty, single, nested and beside commas
client: claude-code
tree:
  .claude/skills/empty: { skill: { paths: "a{}.ts" } }
  .claude/skills/single: { skill: { paths: "{a}.ts" } }
  .claude/skills/nested: { skill: { paths: "{b,{a,c}}.ts" } }
  .claude/skills/commas: { skill: { paths: "x.{md,go}, a.{js,ts}" } }
  .claude/skills/negated: { skill: { paths: "[!b].ts" } }
  .claude/skills/folder: { skill: { paths: "a.ts/" } }
  .claude/skills/range: { skill: { paths: "[a-c].go" } }
  .claude/skills/hyphen: { skill: { paths: "[x-].md" } }
steps: [{ runs: nothing }, { read: a.ts }, { read: "a{}.ts" }, { read: b.go }, { read: "-.md" }]
