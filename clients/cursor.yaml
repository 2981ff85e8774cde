format: 1
id: cursor
title: Cursor
# The one release that the page names. The page itself is not versioned.
release: 2.4.0
source: https://cursor.com/docs/skills#skill-directories
unchecked: it cannot be run offline, so it is modelled from its docs alone

profile:
  roots:
    - { level: ancestors, paths: [.agents/skills], order: outermost-first }
    - { level: ancestors, paths: [.cursor/skills], order: outermost-first }
    - { level: repository-root, paths: [.claude/skills, .codex/skills] }
    - { level: home, paths: [.agents/skills, .cursor/skills, .claude/skills, .codex/skills] }
  typed-prefix: /
  home-in-cloud: skip
  home-in-routine: skip
  synced-roots: [.cursor/skills]
  nested-roots: on-file-access
  recursion: inside-skills
  closing-fence: line-start
  mismatched-name: use-directory
  paths-key: on-file-access
  globs-key: as-paths
  bundled-skills:
    [
      automate, autopilot, canvas, create-hook, create-rule, create-skill, create-subagent, cursor-blame, loop,
      migrate-to-skills, review, review-bugbot, review-security, sdk, shell, split-to-prs, statusline,
      update-cli-config, update-cursor-settings,
    ]

explicit-rules-only: true
rules:
  - id: loc-project
    roots: { ancestors: [.agents/skills, .cursor/skills] }
    statement: Skills load from the project's `.agents/skills` and `.cursor/skills`.
  - id: loc-user
    roots: { home: [.agents/skills, .cursor/skills] }
    statement: Skills load from `~/.agents/skills` and `~/.cursor/skills`.
  - id: loc-compatible
    roots: { repository-root: [.claude/skills, .codex/skills], home: [.claude/skills, .codex/skills] }
    statement: Skills load from `.claude/skills` and `.codex/skills`, in the repository root and in the home directory.
  - id: loc-bundled
    fields: [bundled-skills]
    source: https://cursor.com/docs/skills#built-in-cursor-skills
    statement: Some skills, such as `create-skill`, ship with the client.
  - id: loc-subfolder
    fields: [ancestor-search]
    basis: unspecified
    statement: >-
      A session in a subdirectory may or may not have the skills of its ancestors. The model loads them, up to the
      repository root.
  - id: nested-scoped
    fields: [nested-roots]
    source: https://cursor.com/docs/skills#nested-skill-directories
    statement: >-
      The skills in a subdirectory's `.cursor/skills` or `.agents/skills` load when the agent reads or writes a file
      below that subdirectory.
  - id: cloud-no-personal
    fields: [home-in-cloud]
    statement: A cloud agent does not have the skills of the home directory.
  - id: cloud-sync
    fields: [synced-roots]
    statement: If the user syncs skills, a cloud agent has `~/.cursor/skills`, and no other root of the home directory.
  - id: automation-no-personal
    fields: [home-in-routine]
    statement: An automation does not have the skills of the home directory, even if the user syncs skills.
  - id: scan-recursive
    fields: [recursion]
    source: https://cursor.com/docs/skills#nested-skill-directories
    statement: >-
      Every `SKILL.md` below a skills directory loads, even inside another skill. Grouping directories are not part of
      the skill's name.
  - id: scan-links
    fields: [symlinks]
    basis: unspecified
    statement: >-
      Symlinks may or may not be followed, and a skill that two roots reach may be listed twice. The model follows
      symlinks.
  - id: fm-faults
    fields: [bom, crlf, leading-whitespace, missing-name, missing-description]
    basis: unspecified
    source: https://cursor.com/docs/skills#frontmatter-fields
    statement: >-
      `name` and `description` are required, but the effect of invalid frontmatter is not documented. The model skips a
      skill with invalid YAML or without either key.
  - id: name-mismatch
    fields: [mismatched-name]
    basis: unspecified
    source: https://cursor.com/docs/skills#frontmatter-fields
    statement: >-
      `name` must equal the directory's name, but the effect of a mismatch is not documented. The model uses the
      directory's name.
  - id: name-duplicates
    fields: [duplicates, precedence, tie-winner]
    basis: unspecified
    statement: >-
      The precedence among skills that share a name is not documented. The model keeps one, and prefers the project's to
      the user's.
  - id: paths-gate
    fields: [paths-key]
    source: https://cursor.com/docs/skills#scoping-a-skill-to-specific-files
  - id: paths-commas
    source: https://cursor.com/docs/skills#scoping-a-skill-to-specific-files
  - id: paths-globs
    fields: [globs-key]
    source: https://cursor.com/docs/skills#scoping-a-skill-to-specific-files
  - id: scope-and-typing
    basis: unspecified
    source: https://cursor.com/docs/skills#scoping-a-skill-to-specific-files
    statement: >-
      The docs do not say whether a skill with `paths` can be typed before a file matches, or whether it stays available
      afterwards. In the model it waits for both the user and the LLM, and then stays.
  - id: flag-manual
    fields: [disable-model-invocation]
    source: https://cursor.com/docs/skills#disabling-automatic-invocation
    statement: "A skill with `disable-model-invocation: true` runs only when the user types it."
  - id: invoke-typed
    fields: [typed-prefix]
    source: https://cursor.com/docs/skills#how-skills-work
  - id: invoke-called
    fields: [model-invocation]
    source: https://cursor.com/docs/skills#how-skills-work
  - id: life-changes
    fields: [file-changes]
    basis: unspecified
    source: https://cursor.com/docs/skills#how-skills-work
    statement: Skills are discovered at startup, and the effect of later file changes is not documented. The model ignores them.
