title: A command file with an invalid value keeps OpenCode from starting
client: opencode
exact: true
tree:
  .opencode/skills/deploy: skill
  .opencode/commands/lint.md: ["---", "description: Lint", "---", Lint.]
steps:
  - { listing: { deploy: .opencode/skills/deploy }, rule: command-file-invalid }
  - change: { .opencode/commands/lint.md: ["---", "description: [one]", "---", Lint.] }
    do: restart
    listing: { deploy: absent }
    rule: command-file-invalid
