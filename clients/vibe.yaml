format: 1
id: vibe
title: Mistral Vibe
release: 3.0.2
basis: observed

profile:
  roots:
    - { level: working-directory, paths: [.vibe/skills, .agents/skills] }
    - { level: home, paths: [.vibe/skills, .agents/skills] }
  typed-prefix: /
  hidden-directories: scan
  leading-whitespace: accept
  closing-fence: line-start
  invalid-name: skip
  user-invocable: hide

rules:
  - { id: tie-winner, basis: unspecified, statement: "Of two skills with one name in one skills directory, either may have precedence." }

driver:
  package: { pypi: mistral-vibe, python: "3.12" }
  executable: bin/vibe
  args: [--trust, --auto-approve, -p, "{{prompt}}"]
  env: { STUB_KEY: "{{key}}" }
  files:
    ~/.vibe/config.toml:
      active_model: stub
      enable_telemetry: false
      enable_update_checks: false
      providers: [{ name: stub, api_base: "{{url}}/v1", api_key_env_var: STUB_KEY }]
      models: [{ name: stub, provider: stub, alias: stub }]
  listing:
    section: '(?s)<available-skills>(.*?)</available-skills>'
  invocation:
    user-prefix: /
    tool: { name: skill, input: { name: "{{name}}" } }
    body-end: 'Base directory for this skill:'
