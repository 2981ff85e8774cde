format: 1
id: deepagents
title: Deep Agents
release: 0.1.88
basis: observed

profile:
  roots:
    - { level: repository-root, paths: [.claude/skills], without-repository: none }
    - { level: home, paths: [.claude/skills] }
    - { level: repository-root, paths: [.agents/skills, .deepagents/skills], without-repository: none }
    - { level: home, paths: [.agents/skills, .deepagents/agent/skills] }
  hidden-directories: scan
  symlinks: directories-only
  bom: reject
  tie-winner: last
  disable-model-invocation: ignore

driver:
  package: { pypi: deepagents-code, python: "3.12", with: ["langgraph-api[inmem]"] }
  executable: bin/dcode
  args: [-M, "openai:stub", --model-params, '{"use_responses_api":false}', -n, "{{prompt}}"]
  env:
    OPENAI_API_KEY: "{{key}}"
    OPENAI_BASE_URL: "{{url}}/v1"
    DEEPAGENTS_CODE_OFFLINE: "1"
    DEEPAGENTS_CODE_NO_UPDATE_CHECK: "1"
    DEEPAGENTS_CODE_AUTO_UPDATE: "0"
    LANGSMITH_TRACING: "false"
  listing:
    section: '(?s)\*\*Available Skills:\*\*(.*?)\*\*How to Use'
    entry: '(?ms)^- \*\*(?<name>[^\n]+?)\*\*: (?<description>.*?)(?: \((?:License|Compatibility): [^\n]*\))?\n  -> (?:Allowed[^\n]*\n  -> )?Read `(?<path>[^`]+)`'
  invocation:
    tool: { name: read_file, input: { file_path: "{{path}}" } }
