format: 1
id: openhands
title: OpenHands
release: 1.16.0
basis: observed

profile:
  roots:
    - { level: both-ends, paths: [.agents/skills, .openhands/skills] }
    - { level: home, paths: [.agents/skills, .openhands/skills] }
  file-name: any-case
  loose-files: unlist
  bom: reject
  leading-whitespace: accept
  closing-fence: line-start
  missing-frontmatter: as-empty
  missing-description: use-first-line
  missing-name: use-directory
  mismatched-name: skip
  invalid-name: skip
  disable-model-invocation: ignore

driver:
  # func-timeout has no wheel, and the client starts and loads skills without it.
  package: { pypi: openhands, python: "3.12", without: [func-timeout==4.3.5] }
  executable: bin/openhands
  args: [--headless, --override-with-envs, -t, "{{prompt}}"]
  env:
    LLM_MODEL: openai/stub
    LLM_BASE_URL: "{{url}}/v1"
    LLM_API_KEY: "{{key}}"
    LITELLM_LOCAL_MODEL_COST_MAP: "True"
  listing:
    section: '(?s)<available_skills>(.*?)</available_skills>'
    # A description that is taken from the body is followed by a notice that it is truncated.
    entry: '(?s)<name>(?<name>[^<]*)</name>\s*<description>(?<description>.*?)(?:\.\.\. \[\d+ characters truncated[^<]*)?</description>'
  invocation:
    tool: { name: invoke_skill, input: { name: "{{name}}" } }
    body-end: '\n---\nThis skill is located at'
