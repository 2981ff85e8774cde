title: A missing description comes from the body, and an empty one stays empty
client: copilot
exact: true
tree:
  .claude/commands/ship.md: ["# Shipping", "", "{{body}}", "  second  ", "## Steps", "third", "fourth"]
  .github/skills/empty: { skill: { description: "" } }
  .github/skills/markup: { skill: { description: "{{about}} <a> & 'b'" } }
steps:
  - { says: { ship: "{{body}} second third" }, rule: fm-description-fallback }
  - { listing: { empty: unmarked }, rule: fm-verbatim }
  - { says: { markup: "{{about}} &lt;a&gt; &amp; &apos;b&apos;" }, rule: list-escapes }
