title: A long name or description is fatal
client: copilot
takes: parsing
exact: true
tree:
  .github/skills/fits: { skill: { description: "{{about}} {{pad 1009}}" } }
  .github/skills/wordy: { skill: { description: "{{about}} {{pad 1010}}" } }
  .github/skills/just: { skill: { name: "{{pad 64}}" } }
  .github/skills/long: { skill: { name: "{{pad 65}}" } }
steps:
  - { menu: { fits: .github/skills/fits, wordy: absent }, rule: fm-description-length }
  - menu:
      zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz: .github/skills/just
      zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz: absent
    rule: name-length
