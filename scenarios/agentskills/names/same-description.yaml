title: Skills with the same description and body are distinct
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy/SKILL.md: ["---", "name: deploy", "description: Same text", "---", "Same"]
  .agents/skills/review/SKILL.md: ["---", "name: review", "description: Same text", "---", "Same"]
steps:
  - says:
      deploy: Same text
      review: Same text
    rule: scan-every-skill
