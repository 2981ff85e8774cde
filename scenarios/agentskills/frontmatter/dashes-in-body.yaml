title: The frontmatter ends at the first closing line, whatever the body holds
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { body: "\n---\nname: example\ndescription: An example in the body\n---\n\nMore: steps: here" }
steps:
  - { says: { deploy: "{{about}}" }, rule: fm-fences }
