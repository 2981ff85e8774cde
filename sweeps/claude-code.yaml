# The keys of the settings, manifest and marketplace references, and the documented feature switches.
# No value selects a provider or an endpoint, or runs a command.
client: claude-code
probe:
  tree:
    .claude/skills/project: skill
    .claude/skills/user-canary: skill
    .claude/skills/project-canary: skill
    .claude/skills/managed-canary: skill
    .claude/commands/command.md: command
    .claude/agents/helper.md: agent
    ~/.claude/skills/personal: skill
    /etc/claude-code/.claude/skills/enterprise: skill
    CLAUDE.md: instructions
    ~/.claude/settings.json: { json: { skillOverrides: { user-canary: "off" } } }
    .claude/settings.json: { json: { skillOverrides: { project-canary: "off" } } }
    /etc/claude-code/managed-settings.json: { json: { skillOverrides: { managed-canary: "off" } } }
    # A bundled skill is observed only if the scenario has its name.
    names.txt: >
      batch claude-api code-review dataviz debug deep-research doctor fewer-permission-prompts init keybindings-help
      loop plugin-authoring run run-skill-generator security-review simplify update-config verify workflow-authoring
  steps: [{}]
groups:
  # An added directory's settings are validated like the others. Each enables one plugin, so many share a session.
  - name: validation
    setup:
      launch: { add-dirs: ["/added/{{id}}"] }
      tree:
        /added/{{id}}/.claude/settings.json: { json: { enabledPlugins: { "{{id}}@m": true } } }
        ~/.claude/plugins/known_marketplaces.json:
          json: { m: { source: { source: directory, path: "{{root}}/m" }, installLocation: "{{root}}/m", lastUpdated: "2026-01-01T00:00:00.000Z" } }
        /m/.claude-plugin/marketplace.json: { json: { name: m, owner: { name: o }, plugins: [{ name: "{{id}}", source: "./{{id}}" }] } }
        /m/{{id}}/skills/s: skill
    files: ["/added/{{id}}/.claude/settings.json"]
    keys:
      advisorModel: [fable, x]
      alwaysThinkingEnabled: [true, "true"]
      availableModels: [[x], x]
      availableModelsMatch: [prefix, x]
      deniedModels: [[x], x]
      effortLevel: [low, x]
      enforceAvailableModels: [true, "true"]
      fallbackModel: [[x], x, []]
      fastMode: [true, "true"]
      fastModePerSessionOptIn: [true, "true"]
      language: [x, 5]
      maxEffortLevel: [low, x]
      model: [x, 5, null]
      modelOverrides: [{}, x]
      modelPicker: [{}, x]
      modelPricing: [{}, x]
      modelSettings: [{}, x]
      outputStyle: [x, 5]
      promptCacheTtl: ["5m", x]
      showThinkingSummaries: [true, "true"]
      subagentPromptCacheTtl: ["5m", x]
      switchModelsOnFlag: [true, "true"]
      ultracode: [true, "true"]
      allowManagedPermissionRulesOnly: [true, "true"]
      autoMode: [{}, x]
      autoMode.classifyAllShell: [true, "true"]
      disableAutoMode: [disable, x, false]
      permissions: [{}, x]
      useAutoModeDuringPlan: [true, "true"]
      permissions.allow: [[x], x, ["Bash(ls"], [{}], [null]]
      permissions.ask: [[x], x]
      permissions.deny: [[x], x, ["Bash(ls"], [bash]]
      permissions.additionalDirectories: [[x], x]
      permissions.blockReadsOutsideWorkingDirectories: [true, "true"]
      permissions.blockWritesOutsideWorkingDirectories: [true, "true"]
      permissions.defaultMode: [default, x, acceptEdits, plan, auto, dontAsk, bypassPermissions, manual, delegate, ask]
      permissions.denyInsteadOfPrompting: [true, "true"]
      permissions.disableBypassPermissionsMode: [disable, x, false]
      skipAutoPermissionPrompt: [true, "true"]
      skipDangerousModePermissionPrompt: [true, "true"]
      sandbox: [{}, x]
      sandbox.enabled: [true, "true"]
      sandbox.failIfUnavailable: [true, "true"]
      sandbox.autoAllowBashIfSandboxed: [true, "true"]
      sandbox.excludedCommands: [[x], x]
      sandbox.allowUnsandboxedCommands: [true, "true"]
      sandbox.filesystem: [{}, x]
      sandbox.filesystem.allowWrite: [[x], x]
      sandbox.filesystem.denyWrite: [[x], x]
      sandbox.filesystem.denyRead: [[x], x]
      sandbox.filesystem.allowRead: [[x], x]
      sandbox.filesystem.ask: [[x], x]
      sandbox.filesystem.allowManagedReadPathsOnly: [true, "true"]
      sandbox.filesystem.disabled: [true, "true"]
      sandbox.ignoreViolations: [{}, x]
      sandbox.enableWeakerNestedSandbox: [true, "true"]
      sandbox.enableWeakerNetworkIsolation: [true, "true"]
      sandbox.allowAppleEvents: [true, "true"]
      sandbox.allowNestedUserNamespaces: [true, "true"]
      sandbox.allowNewRepositories: [true, "true"]
      sandbox.ripgrep: [{}, x, { command: x }, { command: x, args: x }]
      sandbox.bwrapPath: [x, 5]
      sandbox.socatPath: [x, 5]
      sandbox.credentials: [{}, x]
      sandbox.credentials.preset: [x, 5, standard, none]
      sandbox.credentials.files: [[], x, [{}], [{ path: x, mode: deny }]]
      sandbox.credentials.envVars: [[], x, [{}]]
      sandbox.credentials.allowPlaintextInject: [true, "true"]
      sandbox.credentials.awsPairs: [[], x, [{}]]
      sandbox.credentials.sigv4: [{}, x]
      sandbox.network: [{}, x]
      sandbox.network.allowUnixSockets: [[x], x]
      sandbox.network.allowAllUnixSockets: [true, "true"]
      sandbox.network.allowLocalBinding: [true, "true"]
      sandbox.network.allowMachLookup: [[x], x]
      sandbox.network.allowedDomains: [[x], x]
      sandbox.network.deniedDomains: [[x], x]
      sandbox.network.strictAllowlist: [true, "true"]
      sandbox.network.allowManagedDomainsOnly: [true, "true"]
      sandbox.network.httpProxyPort: [1, "1"]
      sandbox.network.socksProxyPort: [1, "1"]
      sandbox.network.tlsTerminate: [{}, x]
      autoCompactEnabled: [true, "true"]
      autoCompactWindow: [1, "1"]
      autoMemoryDirectory: [x, 5]
      autoMemoryEnabled: [true, "true"]
      bashOutputMaxChars: [1, "1"]
      claudeMd: [x, 5]
      claudeMdExcludes: [[x], x]
      env: [{}, x]
      fileCheckpointingEnabled: [true, "true", null]
      idleCompaction: [true, "true"]
      plansDirectory: [x, 5]
      precomputeCompactionEnabled: [true, "true"]
      skillListingBudgetFraction: [1, "1", 0]
      skillListingMaxDescChars: [1, "1", 0]
      taskOutputMaxChars: [x, 5]
      askUserQuestionTimeout: ["60s", x]
      autoContinueAtUsageLimit: [true, "true"]
      autoScrollEnabled: [true, "true"]
      axScreenReader: [true, "true"]
      bashEditDiffEnabled: [true, "true"]
      companyAnnouncements: [[x], x]
      defaultShell: [bash, x, powershell, zsh]
      dialogExpiry: ["60s", x]
      editorMode: [normal, x]
      emojiCompletionEnabled: [true, "true"]
      fileSuggestion: [{}, x, { type: command, command: "true" }, { command: x }]
      footerLinksRegexes: [[], x]
      keybindingFlavor: [x, 5]
      maxProseWidth: [1, "1"]
      prefersReducedMotion: [true, "true"]
      promptSuggestionEnabled: [true, "true"]
      respectGitignore: [true, "true"]
      respondToBashCommands: [true, "true"]
      showClearContextOnPlanAccept: [true, "true"]
      showTurnDuration: [true, "true"]
      spellcheck: [{}, x]
      spinnerTipsEnabled: [true, "true"]
      spinnerTipsOverride: [{}, x, { tips: 5 }]
      spinnerVerbs: [{}, x, { verbs: [a] }, { mode: append }, { mode: x, verbs: [] }, { mode: append, verbs: [a] }]
      statusLine:
        - {}
        - x
        - { type: command }
        - { command: x }
        - { type: static, command: x }
        - { type: command, command: "true" }
        - { type: command, command: "true", padding: "1" }
        - { type: command, command: "true", refreshInterval: 0 }
        - { type: command, command: "true", hideVimModeIndicator: 1 }
        - { type: command, command: "true", x: 1 }
      syntaxHighlightingDisabled: [true, "true"]
      terminalProgressBarEnabled: [true, "true"]
      terminalTitleFromRename: [true, "true"]
      theme: [auto, x]
      timeFormat: [auto, x]
      timeZone: [x, 5]
      tui: [default, x, fullscreen]
      verbose: [true, "true", null]
      viewMode: [default, x]
      vimInsertModeRemaps: [{}, x]
      voice: [{}, x, { mode: x }, { enabled: 1 }, { autoSubmit: 1 }]
      voiceEnabled: [true, "true"]
      wheelScrollAccelerationEnabled: [true, "true"]
      attribution: [{}, x, false]
      includeCoAuthoredBy: [true, "true"]
      includeGitInstructions: [true, "true"]
      prUrlTemplate: [x, 5]
      attribution.commit: [x, 5]
      attribution.pr: [x, 5]
      attribution.sessionUrl: [true, "true"]
      allowedHttpHookUrls: [[x], x]
      allowManagedHooksOnly: [true, "true"]
      disableAllHooks: [true, "true"]
      disableWorkflows: [true, "true"]
      enableWorkflows: [true, "true"]
      hooks: [{}, x, [{ matcher: x, hooks: [{ type: command, command: "true" }] }]]
      httpHookAllowedEnvVars: [[x], x]
      workflowKeywordTriggerEnabled: [true, "true"]
      workflowSizeGuideline: [unrestricted, x, small, medium, large]
      disableBundledSkills: [true, "true", null]
      disableSkillShellExecution: [true, "true"]
      skillOverrides: [{}, x]
      syncClaudeAiSkills: [true, "true"]
      syncClaudeAiPlugins: [true, "true"]
      allowedChannelPlugins: [[], x, [a@b], [{}]]
      blockedMarketplaces: [[x], x]
      channelsEnabled: [true, "true"]
      disableCommandPluginSources: [true, "true"]
      pluginSuggestionMarketplaces: [[x], x]
      pluginTrustMessage: [x, 5]
      strictKnownMarketplaces: [[x], x, [], [{}], [{ source: github, repo: a/b }]]
      strictPluginOnlyCustomization: [x, 5]
      extraKnownMarketplaces: [{}, x]
      pluginConfigs: [{}, x]
      prependPlugins: [[x], x]
      appendPlugins: [[x], x]
      allowAllClaudeAiMcps: [true, "true"]
      allowClaudeInChromeWithManagedMcp: [true, "true"]
      allowedMcpServers: [[], x, [{}]]
      allowManagedMcpServersOnly: [true, "true"]
      deniedMcpServers: [[], x]
      desktopMcpServersListScope: [x, 5]
      disableDirectMcpSkills: [true, "true"]
      disableClaudeAiConnectors: [true, "true"]
      disabledMcpjsonServers: [[x], x]
      enableAllProjectMcpServers: [true, "true"]
      enabledMcpjsonServers: [[x], x]
      managedMcpServers: [{}, x]
      agent: [x, 5]
      crossSessionInbound: [accept, x]
      disableAgentView: [true, "true"]
      isolatePeerMachines: [true, "true"]
      processWrapper: [x, 5]
      teammateMode: [in-process, x]
      worktree: [{}, x]
      worktree.baseRef: [fresh, x, head]
      worktree.symlinkDirectories: [[x], x]
      worktree.sparsePaths: [[x], x]
      worktree.bgIsolation: [worktree, x]
      worktree.location: [x, 5]
      agentPushNotifEnabled: [true, "true"]
      awaySummaryEnabled: [true, "true"]
      disableArtifact: [true, "true"]
      disableDeepLinkRegistration: [disable, x, false]
      disableDesktopLocalSessions: [true, "true"]
      disableRemoteControl: [true, "true"]
      disableRemotePreviewScripts: [true, "true"]
      enableArtifact: [true, "true"]
      inputNeededNotifEnabled: [true, "true"]
      preferredNotifChannel: [auto, x]
      remote.defaultEnvironmentId: [x, 5]
      remoteControlAtStartup: [true, "true"]
      sshConfigs: [[], x, [{}]]
      sshHostAllowlist: [[x], x]
      sshHostCommands: [[], x]
      allowedAdminConsoleOrgUUIDs: [x, 5]
      allowedProviders: [[x], x]
      allowNestedModelAccessUnderForceLogin: [true, "true"]
      apiKeyHelper: [x, 5]
      awsAuthRefresh: [x, 5]
      awsCredentialExport: [x, 5]
      customHeadersHelper: [x, 5]
      enforceAnthropicSignIn: [true, "true"]
      forceLoginMethod: [claudeai, x]
      forceLoginGatewayUrl: [x, 5]
      forceLoginOrgUUID: [x, 5]
      gatewayInternalNetworks: [[x], x]
      gcpAuthRefresh: [x, 5]
      inferenceIdpOidc: [{}, x]
      otelHeadersHelper: [x, 5]
      autoUpdatesChannel: [latest, x, stable, rc, beta]
      minimumVersion: [x, 5]
      requiredMaximumVersion: [x, 5]
      requiredMinimumVersion: [x, 5]
      allowMobileSimulatorToolsOutsideSandbox: [true, "true"]
      browserExternalPageTools: [x, 5]
      disableBrowserExternalNavigation: [true, "true"]
      disableMobileSimulatorTools: [true, "true"]
      attributionProject: [x, 5]
      attributionProjectPolicy: [{}, x]
      cleanupPeriodDays: [1, "1", 0, -1, 1.0, 99999]
      desktopSessionCleanupPeriodDays: [1, "1", 0, -1]
      feedbackDrafts: [x, 5, notify, quiet, "off"]
      feedbackSurveyRate: [1, "1", 0]
      skipWebFetchPreflight: [true, "true"]
      disableSideloadFlags: [true, "true"]
      disableWindowsBashCommandSplit: [true, "true"]
      forceRemoteSettingsRefresh: [true, "true"]
      managedSourcesBehavior: [first-wins, x, merge]
      parentSettingsBehavior: [first-wins, x, merge]
      policyHelper: [{}, x]
      policyHelper.path: [x, 5]
      policyHelper.timeoutMs: [1, "1"]
      policyHelper.refreshIntervalMs: [1, "1"]
      wslInheritsWindowsSettings: [true, "true"]
      env.A: [5, true, null, [x], {}]
      enabledPlugins.a@b: ["true", 5, null, ["1"], {}, false]
      enabledPlugins.a: [true]
      permissions.disableAutoMode: [disable, true]
      autoMode.allow: [x, [x], [5]]
      autoMode.environment: [x]
      autoMode.soft_deny: [x]
      autoMode.hard_deny: [x]
      modelOverrides.a: [5]
      sandbox.ignoreViolations.a: [[x], [5]]
      sandbox.credentials.sigv4.streaming: [x, deny]
      sandbox.network.tlsTerminate.caCertPath: [5]
      pluginConfigs.a@b: [{}, { options: 5 }, { options: { a: {} } }, { options: { a: [1] } }, { options: { a: 1 } }, { a: 1 }, 5]
      allowedMarketplaces: [x]
      extraKnownMarketplaces.a: [{}, x, { source: a/b }, { source: { source: zz } }, { source: { source: github } }]
      skillOverrides.a: [false, "OFF", null, hidden]
      remote: [x, {}]
      todoFeatureEnabled: [x]
      subagentStatusLine: [{ type: 5 }]
      autoDreamEnabled: [x]
      showMessageTimestamps: [x]
      skipWorkflowUsageWarning: [x]
      hooks.PreToolUse:
        - [{ matcher: { a: 1 }, hooks: [{ type: command, command: "true" }] }]
        - [{ type: command, command: "true" }]
        - x
        - { hooks: [{ type: command, command: "true" }] }
        - [{ hooks: [{ type: command }] }]
        - null
        - []
        - {}
        - 5
        - [5]
        - [x]
        - [{}]
        - [{ matcher: x }]
        - [{ hooks: [] }]
        - [{ hooks: { type: command, command: "true" } }]
        - [{ hooks: [x] }]
        - [{ matcher: null, hooks: [{ type: command, command: "true" }] }]
        - [{ matcher: [a], hooks: [{ type: command, command: "true" }] }]
        - [{ matcher: "(", hooks: [{ type: command, command: "true" }] }]
        - [{ matcher: x, command: "y" }]
        - [{ matcher: x, description: "y", hooks: [{ type: command, command: "true" }] }]
        - [{ hooks: [{ command: x }] }]
        - [{ hooks: [{ type: zz }] }]
        - [{ hooks: [{ type: command, command: "true", timeout: "5" }] }]
        - [{ hooks: [{ type: command, command: "true", timeout: 0 }] }]
        - [{ hooks: [{ type: command, command: "true", timeout: 0.5 }] }]
        - [{ hooks: [{ type: command, command: "true", x: 1 }] }]
        - [{ hooks: [{ type: command, command: "true", async: x }] }]
        - [{ hooks: [{ type: command, command: "true", if: 5 }] }]
        - [{ hooks: [{ type: command, command: "true", args: x }] }]
        - [{ hooks: [{ type: command, command: "true", shell: zsh }] }]
        - [{ hooks: [{ type: command, command: "true", once: 1 }] }]
        - [{ hooks: [{ type: command, command: "true", statusMessage: 1 }] }]
        - [{ hooks: [{ type: command, command: "true", onFailure: x }] }]
        - [{ hooks: [{ type: command, command: "" }] }]
        - [{ hooks: [{ type: command, command: [a] }] }]
        - [{ hooks: [{ type: prompt }] }]
        - [{ hooks: [{ type: prompt, prompt: x }] }]
        - [{ hooks: [{ type: agent }] }]
        - [{ hooks: [{ type: agent, prompt: x }] }]
        - [{ hooks: [{ type: http }] }]
        - [{ hooks: [{ type: http, url: x }] }]
        - [{ hooks: [{ type: http, url: "http://localhost/" }] }]
        - [{ hooks: [{ type: mcp_tool }] }]
        - [{ hooks: [{ type: mcp_tool, server: a, tool: b }] }]
      hooks.PermissionRequest:
        - [{ matcher: { a: 1 }, hooks: [{ type: command, command: "true" }] }]
        - [{ type: command, command: "true" }]
        - x
        - { hooks: [{ type: command, command: "true" }] }
        - [{ hooks: [{ type: command }] }]
      hooks.Stop:
        - [{ matcher: { a: 1 }, hooks: [{ type: command, command: "true" }] }]
        - [{ type: command, command: "true" }]
        - x
        - { hooks: [{ type: command, command: "true" }] }
        - [{ hooks: [{ type: command }] }]
      hooks.preToolUse:
        - [{ matcher: { a: 1 }, hooks: [{ type: command, command: "true" }] }]
        - [{ type: command, command: "true" }]
        - x
        - { hooks: [{ type: command, command: "true" }] }
        - [{ hooks: [{ type: command }] }]
      hooks.hooks: [{ PreToolUse: [{ hooks: [{ type: command, command: "true" }] }] }]
      PreToolUse: [[{ hooks: [{ type: command, command: "true" }] }]]
  - name: effects
    files: [~/.claude/settings.json, .claude/settings.json, /etc/claude-code/managed-settings.json]
    keys:
      allowManagedHooksOnly: [true]
      allowManagedPermissionRulesOnly: [true]
      disableAgentView: [true]
      disableAllHooks: [true]
      disableBundledSkills: [true]
      disableCommandPluginSources: [true]
      disableDirectMcpSkills: [true]
      disableSideloadFlags: [true]
      disableSkillShellExecution: [true]
      disableWorkflows: [true]
      enableWorkflows: [false]
      syncClaudeAiSkills: [false]
      cleanupPeriodDays: [0]
      skillOverrides.project: [name-only]
      strictPluginOnlyCustomization: [[skills], skills]
      env.CLAUDE_CODE_DISABLE_POLICY_SKILLS: ["1"]
      env.CLAUDE_CODE_SIMPLE: ["1"]
  - name: switches
    files: [~/.claude/settings.json]
    keys:
      alwaysThinkingEnabled: [false]
      autoCompactEnabled: [false]
      autoMemoryEnabled: [false]
      fileCheckpointingEnabled: [false]
      precomputeCompactionEnabled: [false]
      autoScrollEnabled: [false]
      bashEditDiffEnabled: [false]
      emojiCompletionEnabled: [false]
      promptSuggestionEnabled: [false]
      respectGitignore: [false]
      spinnerTipsEnabled: [false]
      terminalProgressBarEnabled: [false]
      voiceEnabled: [false]
      wheelScrollAccelerationEnabled: [false]
      includeCoAuthoredBy: [false]
      includeGitInstructions: [false]
      workflowKeywordTriggerEnabled: [false]
      enableAllProjectMcpServers: [false]
      agentPushNotifEnabled: [false]
      awaySummaryEnabled: [false]
      enableArtifact: [false]
      inputNeededNotifEnabled: [false]
      disableArtifact: [true]
      disableClaudeAiConnectors: [true]
      disableRemoteControl: [true]
      ultracode: [true]
      permissions.defaultMode: [plan, dontAsk]
      outputStyle: [Explanatory]
      language: [french]
      env.CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: ["1"]
      env.CLAUDE_CODE_ALWAYS_ENABLE_EFFORT: ["1"]
      env.CLAUDE_CODE_DISABLE_1M_CONTEXT: ["1"]
      env.CLAUDE_CODE_DISABLE_ADAPTIVE_THINKING: ["1"]
      env.CLAUDE_CODE_DISABLE_ADVISOR_TOOL: ["1"]
      env.CLAUDE_CODE_DISABLE_AGENT_PROGRESS_SUMMARIES: ["1"]
      env.CLAUDE_CODE_DISABLE_AGENT_VIEW: ["1"]
      env.CLAUDE_CODE_DISABLE_ALTERNATE_SCREEN: ["1"]
      env.CLAUDE_CODE_DISABLE_ARTIFACT: ["1"]
      env.CLAUDE_CODE_DISABLE_AUTO_MEMORY: ["1"]
      env.CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: ["1"]
      env.CLAUDE_CODE_DISABLE_BG_EXIT_HANDOFF: ["1"]
      env.CLAUDE_CODE_DISABLE_BG_SHELL_PRESSURE_REAP: ["1"]
      env.CLAUDE_CODE_DISABLE_DANGEROUS_RM_TIMEOUT: ["1"]
      env.CLAUDE_CODE_DISABLE_DEFERRED_TOOL_RESUME: ["1"]
      env.CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: ["1"]
      env.CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS: ["1"]
      env.CLAUDE_CODE_DISABLE_FAST_MODE: ["1"]
      env.CLAUDE_CODE_DISABLE_FEATURE_FLAGS: ["1"]
      env.CLAUDE_CODE_DISABLE_FEEDBACK_SURVEY: ["1"]
      env.CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING: ["1"]
      env.CLAUDE_CODE_DISABLE_FILE_MENTIONS: ["1"]
      env.CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: ["1"]
      env.CLAUDE_CODE_DISABLE_INLINE_SHELL_RM_PROMPT: ["1"]
      env.CLAUDE_CODE_DISABLE_IN_PROCESS_SHELL_READS: ["1"]
      env.CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: ["1"]
      env.CLAUDE_CODE_DISABLE_LOOPED_CROSS_CERT_DROP: ["1"]
      env.CLAUDE_CODE_DISABLE_MCP_TASK_BACKGROUND: ["1"]
      env.CLAUDE_CODE_DISABLE_MODEL_ACCESS_FALLBACK: ["1"]
      env.CLAUDE_CODE_DISABLE_MOUNTED_DRIVE_RM_PROMPT: ["1"]
      env.CLAUDE_CODE_DISABLE_MOUSE: ["1"]
      env.CLAUDE_CODE_DISABLE_MOUSE_CLICKS: ["1"]
      env.CLAUDE_CODE_DISABLE_MTLS_RELOAD_ON_STALE_CONNECTION: ["1"]
      env.CLAUDE_CODE_DISABLE_NESTED_SESSION_ID: ["1"]
      env.CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: ["1"]
      env.CLAUDE_CODE_DISABLE_NOTIFICATION_PRESENCE_CHECK: ["1"]
      env.CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: ["1"]
      env.CLAUDE_CODE_DISABLE_PERMISSION_PROMPT_NOTIFY_HOOKS: ["1"]
      env.CLAUDE_CODE_DISABLE_POWERSHELL_CMD_RM_DENY: ["1"]
      env.CLAUDE_CODE_DISABLE_REFUSAL_FALLBACK: ["1"]
      env.CLAUDE_CODE_DISABLE_RESPONSE_COMPRESSION: ["1"]
      env.CLAUDE_CODE_DISABLE_SHELL_HEAD_START: ["1"]
      env.CLAUDE_CODE_DISABLE_SHIP: ["1"]
      env.CLAUDE_CODE_DISABLE_STREAM_DAMAGE_CHECK: ["1"]
      env.CLAUDE_CODE_DISABLE_STRUCTURED_OUTPUTS: ["1"]
      env.CLAUDE_CODE_DISABLE_SUBSTITUTION_RM_PROMPT: ["1"]
      env.CLAUDE_CODE_DISABLE_TERMINAL_TITLE: ["1"]
      env.CLAUDE_CODE_DISABLE_THINKING: ["1"]
      env.CLAUDE_CODE_DISABLE_ULTRAREVIEW_TRUST_CHECK: ["1"]
      env.CLAUDE_CODE_DISABLE_ULTRATHINK: ["1"]
      env.CLAUDE_CODE_DISABLE_UNCHECKED_ACTIONS_ERROR: ["1"]
      env.CLAUDE_CODE_DISABLE_UNKNOWN_MODEL_WINDOW_ENFORCEMENT: ["1"]
      env.CLAUDE_CODE_DISABLE_VIRTUAL_SCROLL: ["1"]
      env.CLAUDE_CODE_DISABLE_WEB_FETCH: ["1"]
      env.CLAUDE_CODE_DISABLE_WINDOWS_SHELL_LAUNCHER: ["1"]
      env.CLAUDE_CODE_DISABLE_WORKFLOWS: ["1"]
      env.CLAUDE_CODE_ENABLE_BACKGROUND_PLUGIN_REFRESH: ["1"]
      env.CLAUDE_CODE_ENABLE_CFC: ["1"]
      env.CLAUDE_CODE_ENABLE_DEPRECATED_ADVISOR: ["1"]
      env.CLAUDE_CODE_ENABLE_SHARE_BUNDLE: ["1"]
      env.CLAUDE_CODE_ENABLE_TODO_TOOLS: ["1"]
      env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: ["1"]
      env.CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: ["1"]
      env.CLAUDE_CODE_EXPERIMENTAL_MCP_EVENTS: ["1"]
      env.CLAUDE_CODE_NEW_INIT: ["1"]
      env.CLAUDE_ENABLE_BYTE_WATCHDOG: ["1"]
      env.DISABLE_AUTOUPDATER: ["1"]
      env.DISABLE_AUTO_COMPACT: ["1"]
      env.DISABLE_COMPACT: ["1"]
      env.DISABLE_COST_WARNINGS: ["1"]
      env.DISABLE_EXTRA_USAGE_COMMAND: ["1"]
      env.DISABLE_FEEDBACK_COMMAND: ["1"]
      env.DISABLE_GROWTHBOOK: ["1"]
      env.DISABLE_INSTALLATION_CHECKS: ["1"]
      env.DISABLE_INSTALL_GITHUB_APP_COMMAND: ["1"]
      env.DISABLE_INTERLEAVED_THINKING: ["1"]
      env.DISABLE_LOGIN_COMMAND: ["1"]
      env.DISABLE_LOGOUT_COMMAND: ["1"]
      env.DISABLE_PROMPT_CACHING: ["1"]
      env.DISABLE_PROMPT_CACHING_FABLE: ["1"]
      env.DISABLE_PROMPT_CACHING_HAIKU: ["1"]
      env.DISABLE_PROMPT_CACHING_OPUS: ["1"]
      env.DISABLE_PROMPT_CACHING_SONNET: ["1"]
      env.DISABLE_UPDATES: ["1"]
      env.DISABLE_UPGRADE_COMMAND: ["1"]
      env.ENABLE_PROMPT_CACHING_1H: ["1"]
  - name: variables
    variables:
      CLAUDE_CODE_DISABLE_ATTACHMENTS: ["1"]
      CLAUDE_CODE_DISABLE_CLAUDE_MDS: ["1"]
      CLAUDE_CODE_DISABLE_CRON: ["1"]
      CLAUDE_CODE_DISABLE_POLICY_SKILLS: ["1"]
      CLAUDE_CODE_DISABLE_WORKFLOWS: ["1"]
      CLAUDE_CODE_RESTRICTED: ["1"]
      CLAUDE_CODE_SAFE_MODE: ["1"]
      CLAUDE_CODE_SIMPLE: ["1"]
      CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: ["TRUE", "0"]
      DISABLE_DOCTOR_COMMAND: ["1"]
      CLAUDE_CONFIG_DIR: ["{{root}}/config", ""]
      SLASH_COMMAND_TOOL_CHAR_BUDGET: ["100", "0", many, "100 characters", "1e2"]
  - name: manifests
    setup:
      launch: { plugin-dirs: ["/plugins/{{id}}"] }
      tree:
        /plugins/{{id}}/.claude-plugin/plugin.json: { json: { name: "{{id}}" } }
        /plugins/{{id}}/skills/s: skill
    files: ["/plugins/{{id}}/.claude-plugin/plugin.json"]
    keys:
      displayName: [x, 5, {}, [./a.json]]
      version: [x, 5, {}, [./a.json]]
      description: [x, 5, {}, [./a.json]]
      author: [x, 5, {}, [./a.json], { name: a }, { name: "" }, { name: a, email: 5 }, { name: a, url: x }, { email: a }]
      homepage: [x, 5, {}, [./a.json], "", "https://a.b", a.b/c, "mailto:a", "https://"]
      repository: [x, 5, {}, [./a.json]]
      license: [x, 5, {}, [./a.json]]
      keywords: [x, 5, {}, [./a.json]]
      metadata: [x, 5, {}, [./a.json]]
      icon: [x, 5, {}, [./a.json]]
      documentationUrl: [x, 5, {}, [./a.json]]
      defaultEnabled: [x, 5, {}, [./a.json]]
      engines: [x, 5, {}, [./a.json]]
      dependencies: [x, 5, {}, [./a.json], [""], ["{{id}}"], [{ name: "{{id}}" }], [{ name: "{{id}}", version: 5 }]]
      network: [x, 5, {}, [./a.json]]
      userConfig: [x, 5, {}, [./a.json]]
      channels: [x, 5, {}, [./a.json], [{ server: a }], [{ server: a, x: 1 }]]
      skills: [x, 5, {}, [./a.json], ./a/SKILL.md, ./../x]
      commands:
        - x
        - 5
        - {}
        - [./a.json]
        - { a: {} }
        - { a: { source: ./a.md, content: x } }
        - { a: { source: a.md } }
        - [{ name: a, path: ./a.md }]
        - ./a.md
      agents: [x, 5, {}, [./a.json], ./a.md, [./a.md]]
      hooks:
        - x
        - 5
        - {}
        - [./a.json]
        - { PreToolUse: [{ hooks: [{ type: command, command: "true" }] }] }
        - { PreToolUse: [{ type: command, command: "true" }] }
        - { PreToolUse: x }
        - { Stop: [{ type: command, command: "true" }] }
        - { Stop: x }
        - { Zzz: [] }
        - { hooks: { Stop: [{ hooks: [{ type: command, command: "true" }] }] } }
        - { hooks: { PreToolUse: [{ hooks: [{ type: command, command: "true" }] }] } }
        - hooks/hooks.json
      mcpServers: [x, 5, {}, [./a.json], ./a.mcpb, .mcp.json]
      lspServers: [x, 5, {}, [./a.json]]
      outputStyles: [x, 5, {}, [./a.json]]
      workflows: [x, 5, {}, [./a.json]]
      experimental: [x, 5, {}, [./a.json]]
      experimental.themes: [x, 5, {}, [./a.json]]
      experimental.monitors:
        - x
        - 5
        - {}
        - [./a.json]
        - [{ name: a, command: "true", description: d }]
        - [{ name: a, command: "true", description: d, x: 1 }]
        - [{ name: a, command: "true", description: d }, { name: a, command: "true", description: d }]
      themes: [x, 5, {}, [./a.json]]
      monitors: [x, 5, {}, [./a.json]]
      settings: [x, 5, {}, [./a.json]]
      category: [x, 5, {}, [./a.json]]
      tags: [x, 5, {}, [./a.json]]
      engines.claude-code: [">=9.0.0", ">=2.1.0", "x y", "<2.0.0", ">=2.0.0 <3.0.0 || 4"]
      userConfig.a:
        - { type: string, title: t, description: d }
        - { type: string, title: t, description: d, x: 1 }
        - { type: string }
        - { type: string, description: d }
        - { type: string, title: d }
        - { type: enum, title: t, description: d }
        - { type: string, title: t, description: d, default: {} }
        - { type: string, title: t, description: d, default: null }
        - { type: string, title: t, description: d, required: x }
        - { type: string, title: t, description: d, options: [a], default: a }
        - { type: string, title: t, description: d, options: [a] }
        - { type: string, title: t, description: d, enum: [a] }
        - { type: string, title: t, description: d, required: true }
      userConfig.a-b: [{ type: string, title: t, description: d }]
      lspServers.a:
        - { command: x, extensionToLanguage: { .go: go } }
        - { command: x, extensionToLanguage: { .go: go }, x: 1 }
        - { command: x }
        - { command: "a b", extensionToLanguage: { .go: go } }
      mcpServers.a: [{ command: x }, {}, { type: http }, { url: "http://localhost" }, { command: 5 }]
      name: ["{{id}}@x", "{{id}}.x", "{{id}}:x", "{{id}} x"]
  - name: marketplaces
    setup:
      tree:
        ~/.claude/settings.json: { json: { enabledPlugins: { "{{id}}@{{id}}": true } } }
        ~/.claude/plugins/known_marketplaces.json:
          json:
            "{{id}}":
              source: { source: directory, path: "{{root}}/m/{{id}}" }
              installLocation: "{{root}}/m/{{id}}"
              lastUpdated: "2026-01-01T00:00:00.000Z"
        /m/{{id}}/.claude-plugin/marketplace.json:
          json: { name: "{{id}}", owner: { name: o }, plugins: [{ name: "{{id}}", source: "./plugins/{{id}}" }] }
        /m/{{id}}/plugins/{{id}}/skills/s: skill
    files: ["/m/{{id}}/.claude-plugin/marketplace.json"]
    keys:
      name: [other, "a b"]
      owner: [{ name: a, email: a }, a, {}]
      version: ["1", 1]
      description: [a, 1]
      metadata: [{}, x]
      metadata.pluginRoot: [./x, 1]
      renames: [{}, x]
      forceRemoveDeletedPlugins: [true, x]
      allowCrossMarketplaceDependenciesOn: [[a], a]
      plugins.0.source: [./../x, "{{id}}", "plugins/{{id}}", ./missing]
      plugins.0.author: [{ name: a }, a]
      plugins.0.version: ["1", 1]
      plugins.0.tags: [[a], a]
      plugins.0.category: [a, 1]
      plugins.0.strict: [false, x]
      plugins.0.skills: [./skills, skills]
      plugins.0.agents: [[./a.md], ./agents]
      plugins.0.hooks: [{}, ./hooks.json]
      plugins.0.dependencies: [[], [missing]]
      plugins.0.defaultEnabled: [false, x]
      plugins.0.homepage: ["https://example.com", x]
      plugins.0.keywords: [[a], a]
      plugins.0.engines.claude-code: [">=9"]
  - name: locations
    cases:
      user-local: { tree: { ~/.claude/settings.local.json: { json: { skillOverrides: { project: "off" } } } } }
      state: { tree: { ~/.claude.json: { json: { skillOverrides: { project: "off" } } } } }
      drop-in: { tree: { /etc/claude-code/managed-settings.d/a.json: { json: { skillOverrides: { project: "off" } } } } }
      empty: { tree: { .claude/settings.local.json: "" } }
      bom: { tree: { .claude/settings.local.json: "\uFEFF{ \"skillOverrides\": { \"personal\": \"off\" } }\r\n" } }
      comment: { tree: { .claude/settings.local.json: "// Note\n{ \"skillOverrides\": { \"command\": \"off\" } }" } }
