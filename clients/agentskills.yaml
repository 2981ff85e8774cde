format: 1
id: agentskills
title: Agent Skills
# The specification has no numbered releases, so this is the date of the text that was read.
release: 2026.8.9
source: https://agentskills.io/client-implementation/adding-skills-support#where-to-scan
unchecked: it is a specification, and has no client of its own to run
specification: true

profile:
  roots:
    - { level: working-directory, paths: [.agents/skills] }
    - { level: home, paths: [.agents/skills] }
  typed-prefix: /
  untrusted-project: skip
  recursion: groups
  max-depth: 6
  excluded-directories: [.git, node_modules]
  unquoted-colon: repair-without-bom

explicit-rules-only: true
rules:
  - id: loc-project
    roots: { working-directory: [.agents/skills] }
    statement: Skills load from the project's `.agents/skills`.
  - id: loc-user
    roots: { home: [.agents/skills] }
    statement: Skills load from `~/.agents/skills`.
  - id: loc-further
    basis: unspecified
    statement: >-
      A client may also read `.claude/skills` and the ancestors of the working directory. The model does neither.
  - id: loc-trust
    fields: [untrusted-project]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#trust-considerations
    statement: A client may skip the skills of an untrusted project. The model skips them.
  - id: loc-only-roots
    source: https://agentskills.io/client-implementation/adding-skills-support#where-to-scan
    statement: A `SKILL.md` outside every skills directory does not load.
  - id: scan-every-skill
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
    statement: Each subdirectory of a skills directory that has a valid `SKILL.md` is one skill.
  - id: scan-isolation
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
    statement: A file, directory or symlink that cannot be loaded has no effect on the valid skills.
  - id: scan-depth
    fields: [recursion, max-depth]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
    statement: The client chooses the depth of a scan. The model scans six levels.
  - id: scan-hidden
    fields: [hidden-directories]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
    statement: A client may scan a directory whose name starts with `.`. The model does not.
  - id: scan-file-name
    fields: [file-name]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
  - id: scan-no-loose-files
    fields: [loose-files]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
  - id: scan-other-files
    source: https://agentskills.io/specification#directory-structure
    statement: In a skill's directory, a file with any name but `SKILL.md` is a resource, and not a skill.
  - id: scan-inside-skill
    basis: recommended
    source: https://agentskills.io/specification#optional-directories
    statement: A `SKILL.md` in a subdirectory of a skill is one of its resources, and not a skill.
  - id: scan-skips
    fields: [excluded-directories]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
  - id: scan-links
    fields: [symlinks]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
    statement: >-
      Symlinks to a skills directory and to a skill's directory are followed. Installers and dotfile managers create
      them.
  - id: scan-linked-file
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-scan-for
    statement: A `SKILL.md` that is itself a symlink may or may not load. The model loads it.
  - id: rank-one-copy
    fields: [duplicates]
    source: https://agentskills.io/client-implementation/adding-skills-support#handling-name-collisions
    statement: Of the skills that share a name, exactly one is listed, and the name runs that one.
  - id: rank-project-first
    fields: [precedence]
    source: https://agentskills.io/client-implementation/adding-skills-support#handling-name-collisions
    statement: A project's skill has precedence over the user's skill of the same name.
  - id: rank-valid-only
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#handling-name-collisions
    statement: A file that is skipped does not shadow a valid skill of its name.
  - id: rank-in-one-scope
    fields: [tie-winner]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#handling-name-collisions
    statement: Of two skills with one name in one scope, the first or the last may have precedence.
  - id: rank-deterministic
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#handling-name-collisions
    statement: Precedence within one scope does not depend on the order in which the filesystem lists a directory.
  - id: fm-first-line
    source: https://agentskills.io/client-implementation/adding-skills-support#frontmatter-extraction
    statement: A `---` block that follows other text is not the frontmatter.
  - id: fm-blank-line-first
    fields: [leading-whitespace]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#frontmatter-extraction
    statement: A client may accept blank lines before the opening `---`. The model does not.
  - id: fm-fences
    fields: [closing-fence, missing-frontmatter]
    source: https://agentskills.io/specification#frontmatter
    statement: The frontmatter is YAML up to the first closing `---` line, so `---` inside a value does not end it.
  - id: fm-loose-fences
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#frontmatter-extraction
    statement: A `---` line may have trailing spaces, and the file may end with the closing one.
  - id: fm-crlf
    fields: [crlf]
    source: https://agentskills.io/specification#frontmatter
  - id: fm-bom
    fields: [bom]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#frontmatter-extraction
    statement: A byte order mark may precede the opening `---`. Editors on Windows write one.
  - id: fm-utf8
    source: https://agentskills.io/specification#frontmatter
    statement: A `SKILL.md` may have any Unicode text, in UTF-8.
  - id: fm-yaml
    source: https://agentskills.io/specification#frontmatter
    statement: >-
      Keys and values are read as YAML: plain, quoted and block scalars, comments, nested mappings, and keys in any
      order.
  - id: fm-yaml-anchors
    basis: recommended
    source: https://agentskills.io/specification#frontmatter
    statement: The frontmatter may have YAML anchors and aliases. Some parsers refuse them to bound their memory.
  - id: fm-description-required
    fields: [missing-description]
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
    statement: A skill whose `description` is missing or empty is not listed with an empty or placeholder description.
  - id: fm-no-fallback
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
    statement: >-
      A file with no frontmatter or no usable `description` is skipped, and not described by its body or its name.
  - id: fm-name-required
    fields: [missing-name]
    basis: unspecified
    source: https://agentskills.io/specification#frontmatter
    statement: >-
      `name` is required, but the guide does not give the effect of its absence. The model skips the skill.
  - id: fm-bad-yaml
    fields: [invalid-yaml]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
  - id: fm-repair
    fields: [unquoted-colon]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#handling-malformed-yaml
    statement: Invalid YAML is parsed again with each value that has an unquoted colon read as a string.
  - id: fm-undefined-input
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
    statement: >-
      A file that is not UTF-8, has a duplicate key or a tab, has a `name` or `description` that is not a string, or has
      tags in its description may or may not load.
  - id: fm-optional-keys
    fields: [extra-keys]
    source: https://agentskills.io/specification#frontmatter
    statement: >-
      The frontmatter may have `license`, `compatibility`, `metadata` and `allowed-tools` besides the two required keys.
  - id: fm-beyond-the-format
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
    statement: >-
      A skill loads although it has an unknown key, an optional key of another type, or a description of more than 1,024
      characters.
  - id: fm-limits
    source: https://agentskills.io/specification#frontmatter
    statement: >-
      `name` may have 1 to 64 characters, `description` 1 to 1,024 and `compatibility` up to 500. The frontmatter as a
      whole has no limit.
  - id: fm-large-file
    basis: recommended
    source: https://agentskills.io/specification#progressive-disclosure
    statement: A skill that exceeds the recommended 500 lines or 5,000 tokens loads whole.
  - id: name-valid
    source: https://agentskills.io/specification#name-field
    statement: Any name of lowercase letters and digits with single hyphens between them is valid.
  - id: name-frontmatter
    fields: [mismatched-name]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
  - id: name-lenient
    fields: [invalid-name]
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#lenient-validation
  - id: catalog-described
    fields: [listing]
    source: https://agentskills.io/client-implementation/adding-skills-support#building-the-skill-catalog
    statement: The LLM is sent the name and the whole description of each listed skill, and not its body.
  - id: catalog-escaped
    source: https://agentskills.io/client-implementation/adding-skills-support#building-the-skill-catalog
    statement: The catalog has one entry for each skill, so the text of a description cannot add another.
  - id: catalog-opt-out
    fields: [disable-model-invocation]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#filtering
    statement: >-
      `disable-model-invocation` is not part of the format. A client that supports it hides the skill from the LLM, as
      the model does.
  - id: invoke-called
    fields: [model-invocation]
    source: https://agentskills.io/client-implementation/adding-skills-support#model-driven-activation
  - id: invoke-typed
    fields: [typed-prefix]
    source: https://agentskills.io/client-implementation/adding-skills-support#user-explicit-activation
    statement: The user can load a skill by its name. Scenarios write `/name` for the client's own syntax.
  - id: invoke-exact-name
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-store
    statement: A name runs only the skill with that whole name, and an unknown name runs nothing.
  - id: invoke-listed-name
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#model-driven-activation
    statement: A skill runs only under its listed name, in the same letter case. A path or a skipped file does not run.
  - id: invoke-whole-body
    source: https://agentskills.io/specification#body-content
    statement: >-
      The LLM is sent the whole body of the skill that runs. The frontmatter may precede it, and a wrapper surround it.
  - id: invoke-literal-body
    basis: recommended
    source: https://agentskills.io/specification#body-content
    statement: A body that runs without arguments is not treated as a template, and its markup is not escaped.
  - id: invoke-no-resources
    source: https://agentskills.io/specification#progressive-disclosure
    statement: The resource files of a skill are not sent with its body.
  - id: invoke-repeated
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#deduplicate-activations
    statement: A client may omit a body that is already in the conversation. The model sends it again.
  - id: invoke-edited-body
    fields: [file-changes]
    basis: unspecified
    source: https://agentskills.io/client-implementation/adding-skills-support#what-to-store
    statement: A client may read a body at startup or when the skill runs. The model reads it at startup.
  - id: context-kept
    basis: recommended
    source: https://agentskills.io/client-implementation/adding-skills-support#protect-skill-content-from-context-compaction
    statement: Compaction keeps the bodies of the skills that have run.
