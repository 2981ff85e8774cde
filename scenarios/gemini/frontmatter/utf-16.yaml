title: A file in UTF-16 loads, and one with CR line endings does not
client: gemini
exact: true
tree:
  .gemini/skills/control: skill
  .gemini/skills/little-endian/SKILL.md: "{{byte FF}}{{byte FE}}-\0-\0-\0\n\0n\0a\0m\0e\0:\0 \0l\0\n\0d\0e\0s\0c\0r\0i\0p\0t\0i\0o\0n\0:\0 \0d\0\n\0-\0-\0-\0\n\0"
  .gemini/skills/big-endian/SKILL.md: "{{byte FE}}{{byte FF}}\0-\0-\0-\0\n\0n\0a\0m\0e\0:\0 \0b\0\n\0d\0e\0s\0c\0r\0i\0p\0t\0i\0o\0n\0:\0 \0d\0\n\0-\0-\0-\0\n"
  .gemini/skills/carriage-return/SKILL.md: "---\rname: carriage-return\rdescription: {{about}}\r---\r{{body}}\r"
steps:
  - { listing: { l: unmarked, b: unmarked, control: .gemini/skills/control }, says: { l: d, b: d }, rule: fm-utf16 }
  - { listing: { carriage-return: absent }, rule: fm-fences }
