title: A skill with a colon in its description is lost at the first reload
client: opencode
exact: true
tree:
  .agents/skills/deploy: { front: "name: deploy\ndescription: {{about}} when: asked" }
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-repair }
  - { do: reload, listing: { deploy: absent }, rule: life-repairs-once }
  - { do: restart, listing: { deploy: .agents/skills/deploy }, rule: life-repairs-once }
