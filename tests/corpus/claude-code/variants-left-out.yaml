title: A variant that an SDK's list leaves out, and one that is kept from the model too
client: claude-code
launch: { sdk-skills: [other] }
tree:
  .claude/skills/lint: skill
  web/.claude/skills/lint: { skill: { disable-model-invocation: true } }
  web/api/.claude/skills/lint: skill
steps: [{ runs: nothing }, { read: web/api/app.ts }, { type: /lint }]
