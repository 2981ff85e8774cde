title: A name of more than 64 characters loads
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/a-name-that-goes-on-and-on-until-it-is-past-sixty-four-characters-long: skill
  .agents/skills/z-control: skill
steps:
  - listing:
      a-name-that-goes-on-and-on-until-it-is-past-sixty-four-characters-long:
        .agents/skills/a-name-that-goes-on-and-on-until-it-is-past-sixty-four-characters-long
    rule: name-lenient
