title: A shell marker inside an argument does not run
client: claude-code
exact: true
others: [plain, say]
tree:
  .claude/skills/say: { body: "Say $ARGUMENTS" }
  .claude/skills/plain: { body: "Plain" }
steps:
  - { type: "/say !`echo ran`", text: 'Say \! `echo ran`', rule: sub-defuse }
  - { type: "/say a !b c! ```!", text: 'Say a \!b c! ``` \!', rule: sub-defuse }
  - { type: "/plain !`echo ran`", text: "Plain\n\n\nARGUMENTS: \\! `echo ran`", rule: sub-defuse }
