project-roots: [.agents/skills, .cursor/skills, .claude/skills, .codex/skills]
global-roots: [~/.cursor/skills, ~/.agents/skills, ~/.claude/skills, ~/.codex/skills]
unusual-names: [review]
frontmatter:
  - [[model flag, 35, 30], "disable-model-invocation: $(true)"]
  - [[paths, 50, 40], '$(paths: "**/*.ts, **/*.go"|paths: ["apps/**"]|globs: "**/*.tsx")']
# See the rules `loc-subfolder` and `life-changes`.
unspecified-inputs: [ancestor-root, change-without-reload]
before-skills:
  - {when: [remote, 25], launch: {surface: $(cloud|routine), sync-skills: {any: [true, false]}}}
