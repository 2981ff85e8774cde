# `../claude_code/` adds plugins, subagents and what else depends on earlier choices.
config-directory: [~/.claude, CLAUDE_CONFIG_DIR, 6]
project-roots: [.claude/skills]
global-roots: []
subdirectory-percent: 30
nesting-percent: 0
name-key-percent: 40
command-paths: ["commands/{}.md", "commands/$(p|web|node_modules)/{}.md", "commands/{}/$(SKILL|other).md"]
names: [deploy, lint, Zed]
unusual-names: [loop, proactive, init, usage, help, cost, Synced, anthropic-skills, Anthropic-Skills, ship, a b, "a:b",
  "p:lint", x<y, "zero\u200bwidth", .dot, _under, zed, café, v1.2, web]
unusual-name-values: [two words, a<b, "7", "true", "p:alias", "{{pad 300}}"]
watcher: immediate
frontmatter:
  - [[model flag, 35, 30], "disable-model-invocation: $(true)"]
  - [[user flag, 35, 30], "user-invocable: $(false)"]
  - [[fallback, 8, 30], "fallback: $(true)"]
  - [[paths, 35, 40], "paths: $(paths)"]
  - [[when_to_use, 15, 50], 'when_to_use: $(on request|"for <x>: y"|{{pad 900}})']
  - [[context, 6, 40], "context: fork"]
  - [[tools, 18, 60], "allowed-tools: $(tools)"]
  - [[tools, 18, 15], "disallowed-tools: Bash"]
  - [[budget, 18, 80], "description: {{about}} {{pad $(30|90|200|450|1000|1700)}}"]
  - [[budget, 18, 30], "description: {{about}} $(Deploy it, then check.|\u26a1\ufe0f \u26a0\ufe0f|日本語の説明) {{pad $(30|200)}} and {{pad $(40|300)}}"]
  - [[effort, 10, 40], "effort: $(low|xhigh|max)"]
  - [[huge files, 1, 20], "notes: {{pad $(65000|66000)}}"]
  - [[placeholders, 45, 25], "arguments: $(file mode|[mode, file]|file|{{pad 70}} file)"]
bodies:
  - [[placeholders, 45, 35], "$(all: $ARGUMENTS|first $0, second $ARGUMENTS[1]|only $2|the $0th of $ARGUMENTSs)"]
  - [[placeholders, 45, 30], '$($file then $mode|$file then ${{pad 70}}|\$0 and \\$0 and \$other|costs $1.00, US$1 or $1)']
  - [[placeholders, 45, 10], see @notes.md and @apps/notes.md.]
  - [[placeholders, 45, 25], "${CLAUDE_$(SKILL_DIR|SESSION_ID|PLUGIN_ROOT)} ${CLAUDE_$(PROJECT_DIR|EFFORT|PLUGIN_DATA)}"]
  - [[placeholders, 45, 40], "$(now !`echo one`|KEY=!`echo two`|```!\necho three\n```|!`touch made && echo four`|`code !`echo five` span`)"]
  - [[effort, 10, 70], "at ${CLAUDE_EFFORT}"]
  - [[long bodies, 4, 70], "{{pad $(9000|30000)}} {{end}}"]
  - [[huge files, 1, 5], "{{pad 1100000}}"]
steps:
  - {weight: 5, step: {read: $(file)}}
  - {weight: 5, step: {type: /$(typed)$(arguments)}}
  - {weight: 3, step: {call: $(name), args: $(arguments)}}
  - {weight: 1, step: {call: $(name), type: "$(please /$(same) now|try /$(same), then)"}}
  - {weight: 1, when: [two words, 40], unless: [terminal, 8], step: {type: /$(spaced-name)}}
  - {weight: 3, when: [other file access, 30], step: {any: [{$(search|mention): $(file)}, {write: $(directory)/new$(1..99999).ts}]}}
  - {weight: 4, when: [changes, 35], change: true, step: {do: $(reload)}}
  - {weight: 2, when: [reloads, 20], step: {do: $(reload|reload-plugins)}}
  - {weight: 2, when: [clear, 20], step: {do: clear}}
  - {weight: 2, when: [compact, 15], step: {do: compact}}
  - {weight: 2, when: [long bodies, 4], step: {do: compact}}
  - {weight: 2, when: [restart, 6], step: {do: restart}}
  - {weight: 8, when: [terminal, 8], step: {$(cd|add-dir): $(directory)}}
  - {weight: 1, when: [terminal, 8], step: {type: /$(typed) /$(typed) now}}
  - {weight: 3, when: [tools, 18], unless: [terminal, 8], step: {shell: touch tried, type: /$(typed)}}
  - {weight: 3, when: [tools, 18], unless: [terminal, 8], step: {shell: touch tried, call: {any: [$(name), ~]}}}
  - {weight: 5, when: [subagents, 18], step: {delegate: $(subagent)}}
variables:
  reload: [reload, reload, reload, reload, reload, reload, reload-plugins, reload-plugins, restart]
  managed: [/etc/claude-code/managed-settings.json]
  settings: [$(config)/settings.json, $(config)/settings.json, $(config)/settings.json, $(cwd)/.claude/settings.json,
    $(cwd)/.claude/settings$(|.local).json, $($(project)|$(directory))/.claude/settings$(|.local|.local).json,
    $($(managed)|/etc/claude-code/managed-settings.d/team.json), --settings]
  paths: ['"*.ts"', '"**/*.ts"', "*.ts", src/**, '"apps/**"', '"*.TS"', '"**/*.{ts,md}"', '"*.md, src/*"', '["*.ts", "!a.ts"]',
    "\n  - \"web/**\"\n  - \"*.md\"", '"**"', '"[a.ts"', '"./src/**"', apps/*/src/]
  tools: [Bash(touch *), "Read, Bash(touch:*)", "[Bash]", Read Grep, "Bash(mkdir *) Bash(touch *)\nhooks: {}"]
  permission: [Skill($(name)), Skill($(name)), Skill($(name) *), "Skill(skill:$(name))", Skill(de *), Skill, Skill(*), Bash(touch *)]
  llm: [haiku, sonnet, claude-opus-4-6, "claude-sonnet-4-6[1m]", claude-haiku-4-5-20251001, claude-opus-4-7, other-llm]
  ignored: [web/, /apps, ui, "apps/*\n!apps/web", apps/**, "*\n!*/", "**/.claude/", "apps/{web,api}", "apps/\n!apps/web", "a[p]i/", WEB]
before-skills:
  - {when: [terminal, 8], launch: {terminal: true}}
  - {when: [personal, 65], roots: [$(config)/skills]}
  - {when: [enterprise, 25], roots: [/etc/claude-code/.claude/skills]}
after-skills:
  - {when: [ignore files, 25], max-count: 2, files: {$($(project)/.gitignore|$(project)/apps/.gitignore): "$(ignored)\n"}}
  - {when: [ignore files, 25, 60], unless: [no repository, 12], files: {$(.git/info/exclude|~/.config/git/ignore): "$(ignored)\n"}}
  - {when: [ignore files, 25, 15], files: {/etc/gitconfig: "[core]\nexcludesFile = ~/ignored\n", ~/ignored: "$(ignored)\n"}}
  - {when: [ignore files, 25, 15], launch: {env: {XDG_CONFIG_HOME: "{{root}}/xdg"}}, files: {/xdg/git/ignore: "$(ignored)\n"}}
  - {when: [placeholders, 45], max-count: 2, files: {$(cwd)/$(|apps/)notes.md: "text\n"}}
  - {when: [unsupported root, 4], files: {$(cwd)/.agents/skills/deploy: skill}}
  - {when: [many skills, 1], files: {"$(root)/many{1..24}/SKILL.md": {front: "description: {{about}} {{pad 1300}}"}}}
  - {when: [instructions, 18, 60], max-count: 2, files: {$($(directory)|$(directory)|$(project)|$(config))/AGENTS.md: instructions}}
  - when: [instructions, 18, 60]
    max-count: 4
    files: {$($(directory)|$(directory)|/repo|$(config)|/etc/claude-code)/$(CLAUDE|.claude/CLAUDE|CLAUDE.local).md: instructions}
  - {when: [overrides, 22], max-count: 3, json: {$(settings): {skillOverrides: {$(name): $(on|name-only|user-invocable-only|off|off)}}}}
  # At a terminal, an invalid settings file or an untrusted directory opens a dialog.
  - {when: [overrides, 22, 8], unless: [terminal, 8], json: {$(settings): {skillOverrides: {$(name): hidden}}}}
  - when: [overrides, 22, 30]
    unless: [terminal, 8]
    json:
      $(settings):
        skillOverrides: {$(name): "off"}
        $(hooks|hooks|permissions): {$(PreToolUse|Stop): [{matcher: {any: [Read, {}]}, hooks: []}]}
        $(disableBundledSkills|verbose|theme): {any: [~, false, false, "yes"]}
  - when: [recorded trust, 4]
    unless: [terminal, 8]
    json: {~/.claude.json: {projects: {"{{root}}/repo": {hasTrustDialogAccepted: false}}}}
  - when: [settings variables, 6]
    max-count: 2
    json:
      $($(settings)|~/.claude.json):
        env: {$(CLAUDE_CODE_DISABLE_$(BUNDLED_SKILLS|POLICY_SKILLS|CRON|WORKFLOWS|ATTACHMENTS)|DISABLE_DOCTOR_COMMAND): $(1|1|0)}
  - when: [plugin requirements, 5]
    files: {"/local/plugins/k{1..2}/skills/$(base-name)": skill}
    json:
      $(config)/settings.json:
        enabledPlugins: {$(k1|former)@local: true, k2@local: {any: [true, true, false]}}
        $(extraKnown|additional)Marketplaces: {local: {source: {source: directory, path: "{{root}}/local"}}}
      /local/.claude-plugin/marketplace.json:
        name: local
        owner: {name: team}
        metadata: {pluginRoot: ./plugins}
        renames: {former: k1}
        plugins: [{name: k1, source: $(./plugins/k1|k1)}, {name: k2, source: $(./|./|./|)plugins/k2, version: 1.0.0}]
      /local/plugins/k1/.claude-plugin/plugin.json:
        name: k1
        dependencies: {subset: [{name: k2, version: ^$(1|2)}]}
        $(author|author|author|hooks): team
  - when: [moved home, 3]
    files: {$(config)/plugins/cache/far/k3/1/skills/$(base-name): skill}
    json:
      $(config)/settings.json: {enabledPlugins: {k3@far: true, k3@claude-plugins-v2: true}}
      $(config)/plugins/marketplaces/far/.claude-plugin/marketplace.json:
        {name: far, owner: {name: team}, plugins: [{name: k3, source: {source: github, repo: team/k3}}]}
      $(config)/plugins/cache/far/k3/1/.claude-plugin/plugin.json: {name: k3, engines: {claude-code: ">=$(2|9)"}}
      $(config)/plugins/known_marketplaces.json:
        $(far|far|far|claude-plugins-v2):
          source: {source: github, repo: team/far}
          installLocation: /Users/other/.claude/plugins/marketplaces/far
          lastUpdated: "2026-01-01T00:00:00.000Z"
      $(config)/plugins/installed_plugins.json:
        version: 2
        plugins:
          k3@$(far|far|far|claude-plugins-v2): [{scope: user, version: "1", installPath: /Users/other/.claude/plugins/cache/far/k3/1}]
  - {when: [moved home, 3, 30], json: {$(managed): {strictKnownMarketplaces: [{source: github, repo: $(team|other)/*}]}}}
  - when: [plugin store, 1]
    launch: {env: {CLAUDE_CODE_PLUGIN_$(CACHE|SEED)_DIR: "{{root}}/seed"}}
    files: {/seed/cache/seeded/k4/1/skills/$(base-name): skill}
    json:
      $(config)/settings.json: {enabledPlugins: {k4@seeded: true}}
      /seed/marketplaces/seeded/.claude-plugin/marketplace.json:
        {name: seeded, owner: {name: team}, plugins: [{name: k4, version: "1", source: {source: github, repo: team/k4}}]}
      /seed/known_marketplaces.json:
        seeded:
          source: {source: github, repo: team/seeded}
          installLocation: "{{root}}/seed/marketplaces/seeded"
          lastUpdated: "2026-01-01T00:00:00.000Z"
  - when: [relative marketplace, 2]
    files: {$(cwd)/market/k5/skills/$(base-name): skill}
    json:
      $(config)/settings.json:
        enabledPlugins: {k5@near: true}
        extraKnownMarketplaces: {near: {source: {source: directory, path: ./market}}}
      $(cwd)/market/.claude-plugin/marketplace.json: {name: near, owner: {name: team}, plugins: [{name: k5, source: ./k5}]}
  - when: [utf-16 settings, 1]
    files: {/etc/claude-code/managed-settings.d/empty.json: "{{byte FF}}{{byte FE}}{{byte 7B}}{{byte 00}}{{byte 7D}}{{byte 00}}"}
  - {when: [untrusted, 10], unless: [terminal, 8], launch: {untrusted: true}}
  - {when: [unattended, 15], unless: [terminal, 8], launch: {unattended: true}}
  - {when: [permissions, 15], max-count: 2, json: {$(settings): {permissions: {$(deny|allow): [$(permission)]}}}}
  - {when: [subagents, 18, 15], json: {$(settings): {permissions: {deny: [Agent($(subagent))]}}}}
  - {when: [accessible, 8], json: {$(settings): {permissions: {additionalDirectories: ["{{root}}/shared"]}}}}
  - {when: [no shell, 5], json: {$(settings): {disableSkillShellExecution: true}}}
  - {when: [no bundled skills, 3], json: {$(settings): {disableBundledSkills: true}}}
  # The bundled skills take about 6,400 characters of a listing. A budget near that fits only a few more descriptions.
  - {when: [budget, 18, 45], launch: {env: {SLASH_COMMAND_TOOL_CHAR_BUDGET: $($(1..1500)|$(6401..7900)|$(6401..7900))}}}
  - {when: [budget, 18, 45], json: {$(settings): {skillListingBudgetFraction: {number: $($(1..51)|$(214..264)|$(214..264))e-5}}}}
  - {when: [budget, 18, 45], json: {$(settings): {skillListingMaxDescChars: {any: [100, 400, 2000]}}}}
  - {when: [budget, 18, 30], json: {$(settings): {model: $(llm)}}}
  - {when: [budget, 18, 15], launch: {llm: $(llm)}}
  - {when: [budget, 18, 15], json: {$(settings): {availableModels: [$(opus|sonnet|claude-opus-4-6|sonnet-4-6), $(haiku|claude-opus-4-7)], enforceAvailableModels: {any: [true, false]}}}}
  - {when: [budget, 18, 10], json: {$(settings): {modelOverrides: {claude-opus-4-5: other-llm}}}}
  # The main agent's body is the system prompt, where a marker would count as a skill that ran.
  - {when: [budget, 18, 10], json: {$(settings): {agent: lead}}, files: {~/.claude/agents/lead.md: "---\nname: lead\ndescription: '{{about}}'\nmodel: $(llm)\n---\nLead.\n"}}
  - {when: [budget, 18, 15], launch: {env: {ANTHROPIC_$(MODEL|DEFAULT_MODEL|DEFAULT_OPUS_MODEL): $(claude-opus-4-6|other-llm)}}}
  - {when: [budget, 18, 10], json: {$(settings): {env: {any: [{CLAUDE_CODE_DISABLE_1M_CONTEXT: "1"}, {CLAUDE_CODE_MAX_CONTEXT_TOKENS: "250000"}]}}}}
  - {when: [effort, 10, 50], json: {$(settings): {effortLevel: $(low|high|xhigh)}}}
  - {when: [effort, 10, 20], launch: {env: {CLAUDE_CODE_EFFORT_LEVEL: $(low|max)}}}
  # The client's sandbox cannot start inside skillsim's, so shell commands are excluded from it.
  - when: [sandbox, 3]
    unless: [tools, 18]
    json: {$(settings): {sandbox: {enabled: true, autoAllowBashIfSandboxed: false, excludedCommands: [echo *, touch *]}}}
  - {when: [managed permissions, 3], json: {$(managed): {allowManagedPermissionRulesOnly: true}}}
  - {when: [managed permissions, 3], max-count: 3, files: {$(cwd)/.claude/commands/p/$(base-name).md: skill}}
  - {when: [no policy skills, 3], launch: {env: {CLAUDE_CODE_DISABLE_POLICY_SKILLS: "1"}}}
  - {when: [no bundled skills variable, 3], launch: {env: {CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1"}}}
  - {when: [no instructions, 2], launch: {env: {CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1"}}}
  - {when: [added instructions, 30], launch: {env: {CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1"}}}
  - when: [locks, 7]
    restriction: true
    json: {$(managed): {strictPluginOnlyCustomization: {any: [true, [$(skills|skills|agents|hooks)], [$(skills|agents)], [hooks, later]]}}}
  - {when: [sdk skills, 3], restriction: true, unless: [terminal, 8], launch: {sdk-skills: {subset: [$(name), $(name), $(name), $(name)]}}}
  - {when: [bare, 3], restriction: true, launch: {bare: true}}
  - {when: [safe mode, 2], restriction: true, launch: {safe-mode: true}}
  - {when: [no slash commands, 2], restriction: true, launch: {disable-slash-commands: true}}
  - {when: [setting sources, 8], restriction: true, launch: {setting-sources: {subset: [user, project, local]}}}
  # No driver supports the remaining options. Only properties and adapters run these sessions.
  - when: [synced, 6]
    max-count: 3
    launch: {signed-in: {any: [true, true, true, true, true, false]}}
    files: {$(config)/skills/synced/$($(base-name)|$(base-name)|DEPLOY)/SKILL.md: {front: "description: {{about}}", body: "${CLAUDE_SESSION_ID} !`echo synced`"}}
  - {when: [synced, 6, 15], json: {$(settings): {syncClaudeAiSkills: false}}}
  - {when: [restricted mode, 1], restriction: true, launch: {surface: desktop, env: {CLAUDE_CODE_RESTRICTED: "1"}}}
  - {when: [surfaces, 5], launch: {surface: $(desktop|cowork|cloud|routine|project-thread)}}
  - {when: [macos, 2], launch: {platform: macos}, files: {/Library/Application Support/ClaudeCode/.claude/skills/$(base-name): skill}}
  - {when: [windows, 2], launch: {platform: windows}, files: {/Program Files/ClaudeCode/.claude/skills/$(base-name): skill}}
