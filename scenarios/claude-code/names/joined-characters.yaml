title: Invisible characters pass in a name only as part of an emoji or a word that needs them
client: claude-code
versions: ">=2.1.309"  # 2.1.299 refused them all
exact: true
others: [a, "a\u2764\uFE0F", b, "b\U0001F468\u200D\U0001F4BB", c, "c1\uFE0F\u20E3", d, e,
  "e\u0301\u2764\uFE0F\u200D\U0001F525", "می\u200Cروم"]
tree:
  .claude/skills/a: { skill: { name: "a\u2764\uFE0F" } }
  .claude/skills/b: { skill: { name: "b\U0001F468\u200D\U0001F4BB" } }
  .claude/skills/c: { skill: { name: "c1\uFE0F\u20E3" } }
  .claude/skills/d: { skill: { name: "\u0645\u06CC\u200C\u0631\u0648\u0645" } }
  .claude/skills/e: { skill: { name: "e\u0301\u2764\uFE0F\u200D\U0001F525" } }
  .claude/skills/f: { skill: { name: "f\uFE0F" } }
  .claude/skills/g: { skill: { name: "g\u200D\U0001F4BB" } }
  .claude/skills/h: { skill: { name: "\u0645\u200Ch" } }
  .claude/skills/i: { skill: { name: "\u0301i" } }
  .claude/skills/j: { skill: { name: "j\u3164" } }
  .claude/skills/k: { skill: { name: "k\u2800" } }
  .claude/skills/l: { skill: { name: "l\uFFFC" } }
  .claude/skills/m: { skill: { name: "m\u0378" } }
steps:
  # The menu shows the folder's name only where the other was refused.
  - { menu: { a: absent, b: absent, c: absent, d: absent, e: absent }, rule: name-refused-field }
  - menu: { f: .claude/skills/f, g: .claude/skills/g, h: .claude/skills/h, i: .claude/skills/i }
    rule: name-refused-field
  - menu: { j: .claude/skills/j, k: .claude/skills/k, l: .claude/skills/l, m: .claude/skills/m }
    rule: name-refused-field
