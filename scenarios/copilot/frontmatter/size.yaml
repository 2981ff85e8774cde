title: A file over 1 MiB does not load, nor does one in UTF-16 or with CR line endings
client: copilot
exact: true
tree:
  .github/skills/large: { skill: {}, body: "{{pad 1048000}}" }
  .github/skills/too-large: { skill: {}, body: "{{pad 1048576}}" }
  .github/skills/carriage-return/SKILL.md: "---\rdescription: {{about}}\r---\r{{body}}\r"
  .github/skills/wide/SKILL.md: "{{byte FF}}{{byte FE}}-\0-\0-\0\n\0n\0a\0m\0e\0:\0 \0l\0\n\0d\0e\0s\0c\0r\0i\0p\0t\0i\0o\0n\0:\0 \0d\0\n\0-\0-\0-\0\n\0"
steps:
  - { listing: { large: .github/skills/large, too-large: absent }, rule: fm-size }
  - { listing: { carriage-return: absent, wide: absent }, rule: fm-fences }
