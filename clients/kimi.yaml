format: 1
id: kimi
title: Kimi Code
release: 2.12.0
basis: observed

profile:
  roots:
    - { level: repository-root, paths: [.kimi-code/skills, .agents/skills] }
    - { level: home, paths: [.kimi-code/skills, .agents/skills] }
  recursion: groups
  hidden-directories: load-skills
  loose-files: load
  excluded-directories: [node_modules]

driver:
  package: { npm: "@moonshot-ai/kimi-code" }
  executable: "@moonshot-ai/kimi-code/dist/main.mjs"
  args: [-p, "{{prompt}}"]
  env: { KIMI_DISABLE_TELEMETRY: "1", KIMI_CODE_NO_AUTO_UPDATE: "1" }
  files:
    ~/.kimi-code/config.toml:
      default_model: stub
      telemetry: false
      providers:
        stub: { type: openai, base_url: "{{url}}/v1", api_key: "{{key}}" }
      models:
        stub: { provider: stub, model: stub, max_context_size: 200000 }
  listing:
    section: '(?s)available skills:\n(.*?)(?:\n### Skill roots|</system-reminder>)'
    entry: '(?m)^- (?<name>.+?): (?<description>.*(?:\n[^-# \n].*)*)'
  invocation:
    tool: { name: Skill, input: { skill: "{{name}}" } }
    body-end: '</skill-loaded>'
