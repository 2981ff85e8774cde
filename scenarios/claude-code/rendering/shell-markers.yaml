title: Which shell markers run
client: claude-code
exact: true
others: [example, fenced, glued, inline, near, span, unclosed]
tree:
  .claude/skills/inline: { body: "!`echo one` and\t!`echo two`, for !`echo $0`" }
  .claude/skills/glued: { body: "KEY=!`echo a` (!`echo b`) \\!`echo c`" }
  .claude/skills/fenced: { body: "Before\n```!\necho one\necho two\n```\nafter ```! echo three``` end" }
  .claude/skills/near: { body: "~~~!\necho a\n~~~\n``` !\necho b\n```\n!` ` !``" }
  .claude/skills/unclosed: { body: "```!\necho a" }
  .claude/skills/span: { body: "`a !`echo a` b`\n`code` !`echo b`\n`` !`echo c` ``" }
  .claude/skills/example: { body: "```\n!`echo one`\n```\n<!-- !`echo two` -->" }
steps:
  - { type: /inline you, text: "one and\ttwo, for you", rule: shell-inline }
  - { type: /glued, text: 'KEY=!`echo a` (!`echo b`) \!`echo c`', rule: shell-inline-position }
  - { type: /fenced, text: "Before\none\ntwo\nafter three end", rule: shell-fenced }
  - { type: /near, text: "~~~!\necho a\n~~~\n``` !\necho b\n```\n!` ` !``", rule: shell-fenced }
  - { type: /unclosed, text: "```!\necho a", rule: shell-fenced }
  - { type: /span, text: "`a !`echo a` b`\n`code` b\n`` c ``", rule: shell-code-span }
  - { type: /example, text: "```\none\n```\n<!-- two -->", rule: shell-code-span }
