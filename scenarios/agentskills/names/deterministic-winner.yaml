title: The winner of a tie does not depend on the order in which the filesystem lists directories
client: agentskills
# The first or last directory in name order may win, or the one that has the skill's name.
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy-{2..30}-x: { skill: { name: deploy } }
  .agents/skills/a-deploy: { skill: { name: deploy } }
  .agents/skills/deploy: skill
  .agents/skills/z-deploy: { skill: { name: deploy } }
  .agents/skills/deploy-{31..60}-x: { skill: { name: deploy } }
  .agents/skills/review-{2..30}-x: { skill: { name: review } }
  .agents/skills/a-review: { skill: { name: review } }
  .agents/skills/review: skill
  .agents/skills/z-review: { skill: { name: review } }
  .agents/skills/review-{31..60}-x: { skill: { name: review } }
steps:
  - listing: { deploy: { any: [.agents/skills/a-deploy, .agents/skills/z-deploy, .agents/skills/deploy] } }
    rule: rank-deterministic
  - listing: { review: { any: [.agents/skills/a-review, .agents/skills/z-review, .agents/skills/review] } }
    rule: rank-deterministic
