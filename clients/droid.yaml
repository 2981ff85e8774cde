format: 1
id: droid
title: Droid
release: 0.215.0
basis: observed

profile:
  roots:
    - { level: ancestors, paths: [.factory/skills, .agents/skills, .agent/skills] }
    - { level: home, paths: [.factory/skills, .agents/skills, .agent/skills] }
  typed-prefix: /
  recursion: groups
  hidden-directories: scan
  bom: reject
  closing-fence: line-start
  invalid-yaml: read-lines
  missing-description: hide
  invalid-name: skip
  disable-model-invocation: unlist
  user-invocable: hide

driver:
  package: { npm: droid }
  executable: "@factory/cli-{{platform}}/bin/droid"
  args: [exec, -m, "custom:stub", "{{prompt}}"]
  env: { FACTORY_DROID_AUTO_UPDATE_ENABLED: "false" }
  files:
    ~/.factory/settings.json:
      cloudSessionSync: false
      customModels:
        - id: custom:stub
          model: stub
          displayName: stub
          baseUrl: "{{url}}/v1"
          apiKey: "{{key}}"
          provider: generic-chat-completion-api
  listing:
    section: '(?s)Available skills \([^\n]*\n(.*?)</system-reminder>'
    # Past its budget, the client lists a name alone on its line.
    entry: '(?m)^(?<name>.+?)(?:: (?<description>.*(?:\n[^:\n]* [^:\n]*$)*)|$)'
  invocation:
    user-prefix: /
    tool: { name: Skill, input: { skill: "{{name}}" } }
    body-end: '</skill>'
