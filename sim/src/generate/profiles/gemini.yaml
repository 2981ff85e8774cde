config-directory: ["~", GEMINI_CLI_HOME, 3]
project-roots: [.agents/skills, .gemini/skills, .gemini/skills, .agents/skills, .claude/skills]
global-roots: [$(config)/.gemini/skills, $($(config)|~)/.agents/skills]
names: [deploy, lint, Deploy, test]
unusual-names: [ship it, ops/audit, plan, skill-creator, "007"]
unusual-name-values: []
# The built-in `/plan` waits for input.
typed-names: {ship it: ship-it, ops/audit: ops-audit, plan: plan1}
unspecified-inputs: [duplicate-name-in-root]
variables: {reload: [reload, reload, reload, restart], settings: [$(config)/.gemini/settings.json, $(cwd)/.gemini/settings.json]}
before-skills:
  - {when: [untrusted, 15], launch: {untrusted: true}}
  - when: [extension, 30]
    files: {~/.gemini/extensions/tools/gemini-extension.json: '{"name": "kit", "version": "1"}'}
    roots: [~/.gemini/extensions/tools/skills]
    names: ["kit:deploy"]
  - {when: [custom command, 15], files: {$(~|$(cwd))/.gemini/commands/lint.toml: prompt = "Lint."}, names: [lint1]}
  - {when: [disabled, 35], max-count: 2, json: {$(settings): {skills: {disabled: {subset: [DEPLOY, lint, skill-creator]}}}}}
  - {when: [all disabled, 10], max-count: 2, json: {$(settings): {skills: {enabled: {any: [true, false]}}}}}
  - {when: [admin, 2], json: {$(settings): {admin: {skills: {enabled: false}}}}}
  - when: [second extension, 25]
    files:
      ~/.gemini/extensions/$(base|work)/.gemini-extension-install.json: {json: {type: link, source: "{{root}}/linked"}}
      /linked/gemini-extension.json: {json: {name: $(dev|dev|dev|dev|dev_tools|kit), version: 1.0.0}}
    roots: [/linked/skills]
    names: ["dev:deploy"]
  - when: [extension enablement, 25]
    max-count: 2
    json: {~/.gemini/extensions/extension-enablement.json: {$(kit|dev): {overrides: ["$(!|!|){{root}}$(|/repo|/home/user|$(cwd))/$(*|*|)"]}}}
  - {when: [extension allowlist, 4], json: {$(settings): {security: {allowedExtensions: [$(linked|other)]}}}}
  - {when: [recorded trust, 12], json: {$(config)/.gemini/trustedFolders.json: {"{{root}}$(/repo|$(cwd))": $(DO_NOT_TRUST|TRUST_FOLDER)}}}
  - {when: [trust variable, 6], launch: {env: {GEMINI_CLI_TRUST_WORKSPACE: $(true|false)}}}
  - {when: [trust disabled, 6], json: {$(settings): {security: {folderTrust: {enabled: {any: [false, "false"]}}}}}}
  - {when: [denied tool, 6], json: {$(settings): {tools: {any: [{exclude: [activate_skill]}, {core: [read_file]}]}}}}
  - when: [policy, 8]
    files: {~/.gemini/policies/a.toml: 'rule = [{toolName = "activate_skill", argsPattern = "lint", decision = "deny", priority = 9}]'}
  - when: [system prompt, 8]
    files: {$(cwd)/.gemini/.env: GEMINI_SYSTEM_MD=$(1|true|0), $(cwd)/.gemini/system.md: "Be brief. $(|${AgentSkills})"}
  - {when: [comments, 4], json-comments: true}
