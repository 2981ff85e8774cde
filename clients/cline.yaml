format: 1
id: cline
title: Cline
release: 3.0.76
basis: observed

profile:
  roots:
    - { level: home, paths: [.agents/skills, .cline/skills] }
    - { level: repository-root, paths: [.agents/skills, .claude/skills, .cline/skills, .clinerules/skills] }
  hidden-directories: scan
  file-in-root: load-with-others
  missing-frontmatter: as-empty
  missing-description: load
  missing-name: use-directory
  disable-model-invocation: ignore
  listing: names

rules:
  - { id: tie-winner, basis: unspecified, statement: "Of two skills with one name in one skills directory, either may have precedence." }

driver:
  package: { npm: cline }
  executable: "@cline/cli-{{platform}}/bin/cline"
  args: [--act, "{{prompt}}"]
  env: { CLINE_NO_AUTO_UPDATE: "1" }
  files:
    ~/.cline/data/settings/providers.json:
      version: 1
      lastUsedProvider: openai-compatible
      providers:
        openai-compatible:
          settings: { provider: openai-compatible, apiKey: "{{key}}", model: stub, baseUrl: "{{url}}/v1" }
          updatedAt: "2027-01-01T00:00:00.000Z"
          tokenSource: manual
    ~/.cline/data/settings/global-settings.json: { telemetryOptOut: true, autoUpdateEnabled: false }
  listing:
    section: 'Available skills: (.*)\.$'
    entry: '(?:^|, )(?<name>[^,]+)'
  invocation:
    tool: { name: skills, input: { skill: "{{name}}" } }
    body-end: '</command-instructions>'
