project-roots: [.opencode/skills, .opencode/skill, .agents/skills, .claude/skills]
global-roots: [~/.config/opencode/skills, ~/.opencode/skills, ~/.agents/skills, ~/.claude/skills]
names: [deploy, lint, Deploy, deploy-web, test, docs]
unusual-names: [ops/audit, ship it, init, customize-opencode, "007"]
unusual-name-values: []
typed-names: {ship it: ship}
unspecified-inputs: [duplicate-name]
variables:
  reload: [reload, reload, reload, restart]
  settings: [~/.config/opencode/opencode.json, $(cwd)/opencode.json, $(directory)/opencode.jsonc, $(directory)/.opencode/opencode.json,
    $(~/.config/opencode/config|/etc/opencode/opencode|/custom).json]
before-skills:
  - {when: [disabled source, 20], launch: {env: {OPENCODE_DISABLE_$(CLAUDE_CODE_SKILLS|EXTERNAL_SKILLS|PROJECT_CONFIG): "1"}}}
  - when: [config directory, 15]
    launch: {env: {$(OPENCODE_CONFIG_DIR|XDG_CONFIG_HOME): "{{root}}/moved"}}
    roots: [/moved/skills, /moved/opencode/skills]
  - {when: [extra paths, 20], json: {$(settings): {skills: {paths: [extra, ~/library]}}}, roots: [$(cwd)/extra, ~/library]}
  - {when: [custom command, 15], files: {$(~|$(project))/.opencode/commands/lint.md: Lint.}}
  - when: [permissions, 40]
    max-count: 5
    json: {$(settings): {permission: {skill: {"$(*|deploy|deploy*|?eploy|*t|lint)": $(deny|deny|allow|ask)}}}}
  - {when: [disabled tool, 2], json: {$(settings): {tools: {skill: false}}}}
  - {when: [settings file, 25], launch: {env: {OPENCODE_CONFIG: "{{root}}/custom.json"}}}
  - when: [settings variables, 8]
    launch: {env: {any: [{OPENCODE_PERMISSION: '{"skill": {"lint": "deny"}}'}, {OPENCODE_CONFIG_CONTENT: '{"tools": {"skill": false}}'}]}}
  - when: [agents, 25]
    max-count: 3
    json:
      $(settings):
        any:
          - {agent: {$(build|plan): {permission: {"$(skill|*)": {"$(*|deploy*|lint)": $(deny|allow)}}}}}
          - {agent: {build: {any: [{tools: {skill: false}}, {disable: true}]}}}
          - {default_agent: $(plan|plan|writer)}
          - {permission: {"*": $(deny|allow)}}
  - when: [agents, 25, 40]
    files: {$(directory)/.opencode/$(agent|agents)/$(build|writer).md: ["---", "permission: {skill: {deploy: deny}}", "---"]}
  - {when: [settings command, 8], json: {$(settings): {command: {deploy: {template: Deploy.}}}}}
  - {when: [skills array, 5], json: {$(settings): {skills: ["{env:HOME}/library"]}}, roots: [~/library]}
  - {when: [invalid settings, 3], json: {$(settings): {any: [{permission: {skill: block}}, {instructions: AGENTS.md}]}}}
  - {when: [empty git directory, 5], files: {$(directory)/.git/info: folder}}
  - {when: [comments, 4], json-comments: true}
