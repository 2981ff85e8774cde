title: A description keeps its non-ASCII text
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/latin:
    front: |
      name: latin
      description: {{about}} café, Größe — “naïve” →
  .agents/skills/cjk:
    front: |
      name: cjk
      description: {{about}} 部署服务 デプロイ 배포
  .agents/skills/emoji:
    front: |
      name: emoji
      description: {{about}} 🚀 развернуть
  .agents/skills/body: { body: "Étape ① 完了 ✅" }
steps:
  - says:
      latin: "{{about}} café, Größe — “naïve” →"
      cjk: "{{about}} 部署服务 デプロイ 배포"
      emoji: "{{about}} 🚀 развернуть"
      body: "{{about}}"
    rule: fm-utf8
