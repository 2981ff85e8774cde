title: A guarded frontmatter name bars an added skill called as a built-in command, and no nested one
client: claude-code
launch: { add-dirs: [/repo/tools] }
tree:
  tools/.claude/skills/help: { skill: { name: loop } }
  tools/sub/.claude/skills/init: { skill: { name: loop } }
steps: [{ runs: nothing }, { read: tools/sub/a.ts }]
