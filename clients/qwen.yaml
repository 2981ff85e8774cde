format: 1
id: qwen
title: Qwen Code
release: 0.35.1
basis: observed

profile:
  roots:
    - { level: working-directory, paths: [.qwen/skills, .agents/skills] }
    - { level: home, paths: [.qwen/skills, .agents/skills] }
  typed-prefix: /
  hidden-directories: scan
  invalid-yaml: read-lines
  user-invocable: hide
  paths-key: on-file-access
  pending-copy: takes-name

driver:
  package: { npm: "@qwen-code/qwen-code" }
  executable: "@qwen-code/qwen-code/cli-entry.js"
  args: [--approval-mode, yolo, -p, "{{prompt}}"]
  env: { OPENAI_API_KEY: "{{key}}", OPENAI_BASE_URL: "{{url}}/v1", OPENAI_MODEL: stub }
  files:
    ~/.qwen/settings.json:
      general: { enableAutoUpdate: false }
      privacy: { usageStatisticsEnabled: false }
      telemetry: { enabled: false }
      security: { auth: { selectedType: openai } }
  listing:
    section: '(?s)<available_skills>(.*?)</available_skills>'
    entry: '(?s)<name>\n(?<name>[^\n]*)\n</name>\s*<description>\n(?<description>.*?)(?: \((?:project|user)\))?\n</description>'
  invocation:
    user-prefix: /
    tool: { name: skill, input: { skill: "{{name}}" } }
