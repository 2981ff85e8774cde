title: What YAML cannot read is read line by line
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/colon: { front: "name: colon\ndescription: {{about}} when: asked # kept\n  and more" }
  .gemini/skills/twice: { front: "name: twice\ndescription: first\ndescription: {{about}} last" }
  .gemini/skills/inner: { front: "metadata:\n  Name: inner\n  description: '{{about}} quoted'" }
  .gemini/skills/number: { front: "name: 123\ndescription: [{{about}}, b]" }
steps:
  - says:
      colon: "{{about}} when: asked # kept and more"
      twice: "{{about}} last"
      inner: "{{about}} quoted"
      "123": "[{{about}}, b]"
    rule: fm-line-reader
