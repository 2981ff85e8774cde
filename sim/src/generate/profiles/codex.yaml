config-directory: [~/.codex, CODEX_HOME, 10]
project-roots: [.codex/skills, .agents/skills, .agents/skills, .agents/skills, .claude/skills]
global-roots: [~/.agents/skills, ~/.codex/skills, $(config)/skills, /etc/codex/skills]
# Codex reads a project's `.codex` only if it exists at startup.
startup-only-root: .codex/skills
home-project-percent: 10
name-key-percent: 80
names: [deploy, lint, Deploy, release-notes]
unusual-names: [imagegen, review-agent, path]
watcher: throttled
frontmatter:
  - [[budget, 30, 60], "description: {{about}} {{pad $(20|45|130|400|1009|1010)}}"]
  - [[model flag, 10, 40], "disable-model-invocation: true"]
steps:
  - {weight: 3, step: {type: $$(typed)$(arguments)}}
  - {weight: 3, step: {type: {any: ["use $$(typed), then $$(typed).", x$$(typed) and $$(typed), "$$(typed)$(.md|: go)", ($$(typed))]}}}
  - {weight: 4, when: [changes, 35], change: true, step: {do: $(reload|reload|reload|reload|reload|restart)}}
variables:
  settings: [$(config)/config.toml, $(config)/config.toml, $(config)/config.toml, $(directory)/.codex/config.toml,
    $(directory)/.codex/config.toml, /etc/codex/$(config|managed_config).toml]
  selector: ["{ $(name = '$(base-name)'|path = '{{root}}$(skill)/SKILL.md'), enabled = $(true|false|false|false) }"]
  policy: ["policy:\n  allow_implicit_invocation: $(false|false|true|no)\n", "policy:\n  products: [chatgpt$(|, codex)]\n", ""]
  manifest: ['{"name": "kit"$(|||, "skills": "$(./extra|extra|./skills/)"|, "version": $("1.0.0"|1))}']
before-skills:
  - when: [plugins, 35]
    files: {$(config)/plugins/cache/acme/kit/1.10.0/.$(codex|claude)-plugin/plugin.json: $(manifest)}
    lines: {$(settings): 'plugins."kit@acme" = {$(|enabled = true|enabled = true|enabled = false)}'}
    roots:
      - $(config)/plugins/cache/acme/kit/1.10.0/skills
      - $(config)/plugins/cache/acme/kit/$(1.9.0/skills|local/skills|1.10.0/extra|1.10.0/.codex-plugin/migrated-command-skills)
    names: ["kit:deploy", "kit:lint"]
  - when: [portable plugin, 15]
    json:
      $(config)/plugins/cache/acme/flat/local/plugin.json: {$schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: flat}
    lines: {$(config)/config.toml: 'plugins."flat@acme" = {}'}
    roots: [$(config)/plugins/cache/acme/flat/local/skills]
    names: ["flat:deploy"]
after-skills:
  - {when: [untrusted, 12], launch: {untrusted: true}}
  - when: [policy files, 25]
    max-count: 5
    files: {$(skill)/agents/openai.yaml: "$(|||interface: Nice\n|interface:\n  display_name: Nice\n)$(policy)"}
  - when: [manifests, 5]
    files: {$(directory)/.$(codex|claude|cursor)-plugin/plugin.json: {any: ['{"name": "kit"}', "{}", "{\n"]}}
  - {when: [prompts, 5], files: {$(config)/prompts/deploy.md: command}}
  - {when: [many skills, 2], files: {"$(root)/many{10..49}/SKILL.md": {front: "description: {{about}} {{pad 700}}"}}}
  - {when: [wide root, 1, 10], files: {any: [{"$(root)/{1..$(1998|2001)}": folder}, {"$(root)/{1..19998}": ""}]}}
  - when: [instructions, 25]
    max-count: 7
    files:
      $($(config)|$(cwd)|$(directory))/$(AGENTS|AGENTS|AGENTS.override|TEAM).md:
        any: [instructions, instructions, "{{note}} {{pad 30}}", "{{note}} {{pad 32750}}", "\n"]
  - {when: [descriptions, 70], lines: {$(config)/config.toml: features.omit_skill_descriptions = false}}
  - {when: [budget, 30, 70], lines: {$(settings): skills.max_context_tokens = $($(10..90)|$(30..270)|$(80..720))}}
  - {when: [budget, 30, 30], lines: {$(settings): model_context_window = $(4..30)000}}
  - {when: [bundled skills, 15], lines: {$(settings): skills.bundled.enabled = $(true|false|false|false)}}
  - {when: [selectors, 30], max-count: 2, lines: {$(settings): "skills.config = [$(selector)$(|, $(selector))]"}}
  - {when: [instructions, 25, 40], lines: {$(settings): project_doc_max_bytes = $(0..70)}}
  - {when: [instructions, 25, 40], lines: {$(settings): "project_doc_fallback_filenames = ['TEAM.md']"}}
  - {when: [plugins, 35, 15], lines: {$(settings): $(features.plugins|plugins._default.enabled) = false}}
  - {when: [no listing, 5], lines: {$(settings): skills.include_instructions = $(true|false|false)}}
  - {when: [llm, 15], lines: {$(settings): "model = '$(gpt-5.5|gpt-6.2-sol|acme/gpt-6.1-sol|unknown)'"}}
  - {when: [root markers, 8], lines: {$(settings): "project_root_markers = [$(|'.git', 'TEAM.md'|'.agents')]"}}
  - {when: [empty git directory, 5], files: {$(directory)/.git/info: folder}}
  - when: [recorded trust, 15]
    max-count: 2
    lines: {$(config)/config.toml: "projects.'{{root}}$(directory)'.trust_level = '$(trusted|untrusted)'"}
  - {when: [requirements, 5], lines: {/etc/codex/requirements.toml: features.$(plugins|omit_skill_descriptions) = false}}
  - {when: [invalid settings, 4], lines: {$(settings): "$(invalid|profile = 'work'|tui = 1|skills.paths = [])"}}
