title: A `---` line may have trailing spaces
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy/SKILL.md: "--- \nname: deploy\ndescription: {{about}}\n---  \n{{body}}\n"
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-loose-fences }
