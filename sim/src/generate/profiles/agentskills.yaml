unusual-names: [Odd_Name, a-name-that-goes-on-past-the-sixty-four-characters-of-the-specification]
unusual-name-values: [café, "{{pad 64}}", "{{pad 65}}"]
frontmatter:
  - [[model flag, 35, 30], "disable-model-invocation: $(true)"]
  - [[tools, 25, 40], "allowed-tools: Read Grep"]
# See the rules `rank-in-one-scope`, `loc-further`, `invoke-edited-body`, `fm-beyond-the-format` and `scan-depth`.
unspecified-inputs: [duplicate-name-in-root, ancestor-root, change-without-reload, extended-frontmatter, deep-skill]
before-skills:
  - {when: [untrusted, 10], launch: {untrusted: true}}
