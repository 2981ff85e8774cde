title: A generated session
client: codex
launch:
  env:
    CODEX_HOME: '{{root}}/moved'
tree:
  /moved/skills/deploy/SKILL.md: skill
  /moved/skills/Deploy/SKILL.md: skill
  ~/.agents/skills/SKILL.md: "---\nname: Deploy\ndescription:    {{about}}   \n---\n{{body}}\n"
  /moved/config.toml:
  - features.omit_skill_descriptions = false
  - skills.max_context_tokens = 71
  - model_context_window = 30000
steps:
- { runs: nothing }
