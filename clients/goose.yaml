format: 1
id: goose
title: goose
release: 1.50.0
basis: observed

profile:
  roots:
    - { level: working-directory, paths: [.agents/skills, .goose/skills, .claude/skills] }
    - { level: home, paths: [.agents/skills, .config/goose/skills, .claude/skills, .config/agents/skills] }
  typed-prefix: /
  recursion: inside-skills
  hidden-directories: scan
  file-in-root: load
  leading-whitespace: accept
  closing-fence: anywhere
  missing-description: load
  disable-model-invocation: ignore

rules:
  - { id: tie-winner, basis: unspecified, statement: "Of two skills with one name in one skills directory, either may have precedence." }

driver:
  package: { npm: "@aaif/goose-acp" }
  executable: "@aaif/goose-binary-{{platform}}/bin/goose"
  args: [run, --no-session, -t, "{{prompt}}"]
  env:
    GOOSE_PROVIDER: openai
    GOOSE_MODEL: stub
    OPENAI_HOST: "{{url}}"
    OPENAI_API_KEY: "{{key}}"
    GOOSE_DISABLE_KEYRING: "1"
    GOOSE_TELEMETRY_ENABLED: "false"
  listing:
    section: '(?s)\n## skills\n(.*?)(?:\n## |$)'
    entry: '(?m)^• (?<name>.+?) - (?<description>.*(?:\n[^•\n].*)*)'
  invocation:
    user-prefix: /
    tool: { name: load_skill, input: { name: "{{name}}" } }
    body-end: '<turn-context>'
