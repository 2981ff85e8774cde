title: With no terminal, a plugin may have the short names help and feedback
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:feedback", "kit:help", "kit:login"]
tree:
  /kit/skills/help: skill
  /kit/skills/feedback: skill
  /kit/skills/login: skill
steps:
  - { type: /help, runs: /kit/skills/help, rule: plugin-headless-names }
  - { type: /feedback, runs: /kit/skills/feedback, rule: plugin-headless-names }
  - { type: /login, runs: nothing, rule: plugin-headless-names }
