title: A faulty policy file is ignored whole, and one for another product removes its skill
client: codex
exact: true
tree:
  ~/.codex/config.toml: "features.omit_skill_descriptions = false"
  .agents/skills/quoted: skill
  .agents/skills/quoted/agents/openai.yaml: "policy: { allow_implicit_invocation: 'false' }"
  .agents/skills/faulty: skill
  .agents/skills/faulty/agents/openai.yaml: ["interface: Deploy", "policy: { allow_implicit_invocation: false }"]
  .agents/skills/chat: skill
  .agents/skills/chat/agents/openai.yaml: "policy: { products: [chatgpt] }"
steps:
  - { listing: { quoted: .agents/skills/quoted, faulty: .agents/skills/faulty }, rule: policy-invalid }
  - { menu: { chat: absent }, listing: { chat: absent }, rule: policy-products }
