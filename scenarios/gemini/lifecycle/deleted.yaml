title: A skill does not run after its directory is deleted
client: gemini
exact: true
others: [emptied]
tree:
  .gemini/skills/removed: skill
  .gemini/skills/emptied: skill
steps:
  - change: { .gemini/skills/removed: gone, .gemini/skills/emptied/SKILL.md: gone }
    call: removed
    runs: nothing
    listing: { removed: .gemini/skills/removed }
    rule: life-directory-gone
  - { type: /removed, runs: nothing, rule: life-directory-gone }
  - { type: /emptied, runs: .gemini/skills/emptied, rule: life-no-watcher }
