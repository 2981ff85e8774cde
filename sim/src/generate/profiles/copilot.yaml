config-directory: [~/.copilot, COPILOT_HOME, 10]
project-roots: [.github/skills, .agents/skills, .claude/skills]
global-roots: [~/.agents/skills, ~/.claude/skills, ~/.copilot/skills, $(config)/skills]
home-project-percent: 10
name-key-percent: 80
names: [deploy, lint, Deploy, release-notes]
unusual-names: [github-pr-media, usage]
typed-names: {two  words: two-words}
unspecified-inputs: [duplicate-target-in-root]
frontmatter:
  - [[budget, 30, 60], "description: {{about}} {{pad $(20|45|130|400|1009|1010)}}"]
  - [[flags, 35, 25], "disable-model-invocation: $(true)"]
  - [[flags, 35, 25], "user-invocable: $(false)"]
  - [[tools, 8, 40], "allowed-tools:$( view, edit| [view]|)"]
bodies:
  - [[placeholders, 45, 75], "$(Take $ARGUMENTS.|First $0, then $1x and $ARGUMENTS[2].|It costs \\$1.\n\n## More\nText)"]
steps:
  - {weight: 3, step: {type: /$(typed)$(arguments)}}
  - {weight: 2, step: {type: "$(/$(typed) /$(typed) go|use /$(typed) now|first /$(typed), then /$(typed).|see docs/$(typed))"}}
  - {weight: 3, step: {call: $(name)}}
  - {weight: 4, when: [changes, 60], change: true, step: {do: $(reload|reload|reload|reload|clear|clear|restart)}}
  - {weight: 4, when: [moves, 12], step: {cd: $(directory)}}
  - {weight: 3, when: [reads, 10], step: {read: $(file)}}
  - {weight: 2, when: [added directories, 25], step: {add-dir: /$(one|two)}}
before-skills:
  - when: [custom directories, 20]
    launch: {env: {COPILOT_SKILLS_DIRS: "{{root}}/custom/b,{{root}}/custom/a"}}
    json: {$(config)/settings.json: {skillDirectories: ["{{root}}/custom/c"]}}
    roots: [/custom/a, /custom/$(b|c)]
  - when: [added directories, 25]
    launch: {add-dirs: {subset: [/one, /two]}}
    roots: [/one/.github/skills, /two/$(.github|.agents)/skills]
  - when: [installed plugin, 40]
    json:
      $(config)/config.json:
        installedPlugins: [{name: kit, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/kit"}]
      $($(config)|$(config)|$(project)/.claude|$(project)/.github/copilot)/settings.json: {enabledPlugins: {kit@shop: {any: [true, true, true, false]}}}
      /kit/$(|.plugin/|.claude-plugin/)plugin.json: {any: [{name: kit}, {name: other}, {name: kit, skills: ./extra}, {name: kit, skills: {paths: [./extra]}}]}
    roots: [/kit/skills, /kit/$(skills|extra)]
    names: ["kit:deploy", "kit:lint"]
  - when: [plugin directory, 30]
    launch: {plugin-dirs: [/development]}
    files: {/development/plugin.json: {json: {name: $(lint|tools)}}}
    roots: [/development/skills]
    names: ["tools:deploy", "lint:lint"]
  - when: [local marketplace, 15]
    json:
      $(config)/settings.json:
        extraKnownMarketplaces: {team: {source: {source: directory, path: "{{root}}/market"}}}
        enabledPlugins: {live@team: true}
      /market/marketplace.json: {name: team, owner: {name: Team}, plugins: [{name: live, source: ./live}]}
    roots: [/market/live/skills]
    names: ["live:deploy"]
after-skills:
  - {when: [plugin commands, 25], max-count: 2, files: {/$(kit|development)/commands/$(base-name).md: $(skill-file)}}
  - {when: [ignored locations, 10], json: {$(config)/settings.json: {ignoredSkillsLocations: ["$(~/.agents|{{root}}$(root)|{{root}}$(root)/lint)"]}}}
  - {when: [invalid settings, 6], json: {$($(config)|$(project)/.github/copilot)/settings.json: {respectGitignore: "no"}}}
  - when: [commands, 35]
    max-count: 4
    files: {$($(cwd)|$(directory))/.claude/commands/$(|||.|git/)$(base-name).$(md|md|md|md|MD): $(skill-file)}
  - when: [disabled skills, 25]
    max-count: 2
    json: {$($(config)/settings|$(project)/.github/copilot/settings$(|.local)).json: {disabledSkills: [$(base-name)]}}
  - {when: [budget, 30], launch: {env: {SKILL_CHAR_BUDGET: $(50..1600)}}}
  - {when: [many skills, 2], files: {"$(root)/many-with-a-name-that-takes-room-{100..380}": skill}}
  - {when: [comments, 6], json-comments: true}
