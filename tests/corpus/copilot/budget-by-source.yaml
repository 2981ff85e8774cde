title: The room that skills of each source take, and their order
client: copilot
launch: { env: { SKILL_CHAR_BUDGET: "4400", COPILOT_SKILLS_DIRS: "{{root}}/custom" } }
cwd: web
tree:
  web/.github/skills/z: skill
  .github/skills/y: skill
  ~/.agents/skills/a{1..8}/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}}\n"
  ~/.copilot/skills/b{1..12}/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}}\n"
  /custom/c{1..30}/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}}\n"
steps: [{ runs: nothing }]
