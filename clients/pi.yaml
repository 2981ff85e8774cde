format: 1
id: pi
title: pi
release: 1.12.0
basis: observed

profile:
  roots:
    - { level: working-directory, paths: [.pi/skills] }
    - { level: ancestors, paths: [.agents/skills], without-repository: all-ancestors }
    - { level: home, paths: [.pi/agent/skills, .agents/skills] }
  typed-prefix: "/skill:"
  recursion: groups
  file-name: any-case
  file-in-root: load
  loose-files: load
  closing-fence: line-start
  missing-name: use-directory
  excluded-directories: [node_modules]
  file-name-except: [.pi/agent/skills, .pi/skills]
  loose-files-except: [.agents/skills]

driver:
  package: { npm: "@earendil-works/pi-coding-agent" }
  executable: "@earendil-works/pi-coding-agent/dist/bundle/cli.js"
  # Without --approve, pi silently skips the project's skills.
  args: [--approve, --no-session, --provider, stub, --model, stub, -p, "{{prompt}}"]
  env: { PI_OFFLINE: "1", PI_TELEMETRY: "0" }
  files:
    ~/.pi/agent/models.json:
      providers:
        stub: { baseUrl: "{{url}}/v1", api: openai-completions, apiKey: "{{key}}", models: [{ id: stub }] }
  listing:
    section: '(?s)<available_skills>(.*?)</available_skills>'
  invocation:
    user-prefix: "/skill:"
    tool: { name: read, input: { path: "{{path}}" } }
    body-end: '</skill>'
