//! The session's LLM, whose context window sets the listing's budget.

pub mod allowlist;

use super::prelude::*;
use settings::Layer;

const EXTENDED_CONTEXT: &str = page!("model-config#extended-context");
const EFFORT: &str = page!("model-config#adjust-effort-level");

rules! {
    LLM_SELECTION = Documented("llm-selection", page!("model-config#setting-your-model"),
        "In descending precedence, `--model`, `ANTHROPIC_MODEL` and the `model` setting select the LLM.");
    LLM_MAIN_AGENT = Observed("llm-main-agent", page!("sub-agents#invoke-subagents-explicitly"),
        "The `model` of the subagent that the `agent` setting names overrides `ANTHROPIC_MODEL` and the `model` setting.");
    LLM_OVERRIDES = Observed("llm-overrides", page!("model-config#override-model-ids-per-version"),
        "An LLM that is selected by a value of `modelOverrides` has the context window of that value's key.");
    LLM_DEFAULT_VARIABLE = Documented("llm-default-variable", page!("model-config#set-a-default-model-for-new-sessions"),
        "`ANTHROPIC_DEFAULT_MODEL` replaces the account's default LLM, unless it is `haiku`, `opusplan` or `inherit`.")
        .since(release(236));
    LLM_ALIAS_VARIABLE = Documented("llm-alias-variable", page!("model-config#environment-variables"),
        "`ANTHROPIC_DEFAULT_OPUS_MODEL` sets the LLM that `opus` stands for, and likewise for `sonnet`, `haiku` and \
         `fable`.");
    LLM_WINDOW = Documented("llm-window", EXTENDED_CONTEXT,
        "A Claude model before version 4.7 has a context window of 200,000 tokens, and a later one has 1,000,000.");
    LLM_WINDOW_SUFFIX = Documented("llm-window-suffix", EXTENDED_CONTEXT,
        "`[1m]` after the LLM's name selects a context window of 1,000,000 tokens.");
    LLM_WINDOW_UNKNOWN = Documented("llm-window-unknown", page!("model-config#context-window-for-a-pinned-model-id"),
        "An LLM that the client does not recognise has a context window of 1,000,000 tokens. In earlier releases it \
         had 200,000.").since(release(323));
    LLM_WINDOW_DISABLED = Documented("llm-window-disabled", page!("model-config#turn-off-1m-context"),
        "`CLAUDE_CODE_DISABLE_1M_CONTEXT` limits the context window to 200,000 tokens.");
    LLM_WINDOW_VARIABLE = Documented("llm-window-variable",
        page!("model-config#correct-the-window-for-a-gateway-or-custom-model-id"),
        "`CLAUDE_CODE_MAX_CONTEXT_TOKENS` sets the context window of an unrecognised LLM without `[1m]`, and with \
         `DISABLE_COMPACT` that of any LLM.");
    LLM_TOKEN_SIZE = Observed("llm-token-size", pages::TRUNCATION,
        "The listing's budget counts four characters per token for a Claude model before version 4.7, and three for \
         any other LLM.");
    SUB_EFFORT_DEFAULT = Documented("sub-effort-default", EFFORT,
        "By default, `${CLAUDE_EFFORT}` is `medium` from Fable 5.2 and from version 5.5 of the other Claude models, \
         `xhigh` for Opus 4.7, and otherwise `high`.").since(release(280));
    SUB_EFFORT_SOURCES = Documented("sub-effort-sources", EFFORT,
        "In descending precedence, `CLAUDE_CODE_EFFORT_LEVEL`, the skill's `effort`, and `modelSettings` or \
         `effortLevel` set `${CLAUDE_EFFORT}`, up to `maxEffortLevel` and what the LLM supports.");
    SUB_EFFORT_USER_SETTING = Documented("sub-effort-user-setting", EFFORT,
        "An LLM whose default effort is `medium` ignores a top-level `effortLevel` in the user's settings.")
        .since(release(280));
}

/// A Claude model's major and minor version.
type Version = (u32, u32);

/// For each family, pairs of a patch release and the version that the family's alias stands for from then on.
const ALIASES: [(&str, &[(u64, Version)]); 4] = [
    ("opus", &[(0, (4, 8)), (219, (5, 0)), (280, (5, 5)), (354, (5, 6))]),
    ("sonnet", &[(0, (5, 0)), (284, (5, 5)), (354, (5, 6))]),
    ("haiku", &[(0, (4, 5)), (293, (5, 5))]),
    ("fable", &[(0, (5, 0)), (257, (5, 1)), (321, (5, 2))]),
];
/// The first version with the extended window by default, and with smaller tokens.
const EXTENDED_VERSION: Version = (4, 7);
/// The default with an API key.
const ACCOUNT_DEFAULT: &str = "opus[1m]";
const EXTENDED_SUFFIX: &str = "[1m]";
const STANDARD_WINDOW: usize = 200_000;
const EXTENDED_WINDOW: usize = 1_000_000;
const EFFORT_LEVELS: [&str; 5] = ["low", "medium", "high", "xhigh", "max"];

#[derive(Clone, Debug)]
pub struct Llm {
    /// In lower case, with aliases resolved and without `[1m]`.
    id: String,
    /// The family and version of the Claude model that `id` names, if it names one.
    claude_model: Option<(&'static str, Version)>,
    has_extended_suffix: bool,
    /// Nothing on the user's machine selects it.
    is_account_default: bool,
    rules: RuleTrace,
}

impl Llm {
    pub fn from_context(context: ClaudeContext) -> Self {
        let setting = context.settings().get_value("model").and_then(|setting| setting.value.as_str());
        let agent_llm = context.workspace.main_agent_llm.as_deref().filter(|_| context.is_enabled(LLM_MAIN_AGENT));
        let selected =
            context.options.llm.as_deref().or(agent_llm).or(context.get_variable("ANTHROPIC_MODEL")).or(setting);
        let selected = selected.filter(|name| !["", "default"].contains(name) && context.is_enabled(LLM_SELECTION));
        let default = context.get_variable("ANTHROPIC_DEFAULT_MODEL").filter(|name| {
            !["default", "haiku", "opusplan", "inherit"].contains(name) && context.is_enabled(LLM_DEFAULT_VARIABLE)
        });
        let mut rules = RuleTrace::from(selected.map(|_| LLM_SELECTION).or(default.map(|_| LLM_DEFAULT_VARIABLE)));
        rules += agent_llm.map(|_| LLM_MAIN_AGENT);
        let allowlist = allowlist::Allowlist::from_context(context);
        let selected = selected.and_then(|name| allowlist.restrict_selection(normalize_name(name), &mut rules));
        let get_default = || allowlist.restrict_default(normalize_name(default.unwrap_or(ACCOUNT_DEFAULT)), &mut rules);
        let (is_selected, name) = (selected.is_some() || default.is_some(), selected.unwrap_or_else(get_default));
        let id = resolve_alias(context, name.trim_end_matches(EXTENDED_SUFFIX), &mut rules);
        let id = find_overridden_id(context, &id).inspect(|_| rules += LLM_OVERRIDES).unwrap_or(id);
        Self {
            has_extended_suffix: name.contains(EXTENDED_SUFFIX) || id.contains(EXTENDED_SUFFIX),
            is_account_default: !is_selected && name == ACCOUNT_DEFAULT && !rules.contains(LLM_ALIAS_VARIABLE),
            claude_model: parse_claude_model(&id),
            id: id.replace(EXTENDED_SUFFIX, ""),
            rules,
        }
    }

    /// The context window in characters, and the rules that decide it.
    pub fn measure_context_window(&self, context: ClaudeContext) -> (usize, RuleTrace) {
        let known_version = self
            .claude_model
            .and_then(|(family, version)| (Some(version) <= find_alias_version(&context, family)).then_some(version));
        let is_older = known_version.is_some_and(|version| version < EXTENDED_VERSION);
        let is_disabled = context.is_variable_true("CLAUDE_CODE_DISABLE_1M_CONTEXT");
        let declared_window = context.get_variable("CLAUDE_CODE_MAX_CONTEXT_TOKENS").and_then(|text| text.parse().ok());
        let accepts_declared = context.is_variable_true("DISABLE_COMPACT")
            || known_version.is_none() && (!self.has_extended_suffix || is_disabled);
        let window_rule = context.find_applicable([
            (LLM_WINDOW_VARIABLE, accepts_declared && declared_window > Some(0)),
            (LLM_WINDOW_DISABLED, is_disabled),
            (LLM_WINDOW_SUFFIX, self.has_extended_suffix),
            (LLM_WINDOW, is_older),
            (LLM_WINDOW_UNKNOWN, known_version.is_none()),
        ]);
        let token_count = match window_rule {
            Some(rule) if rule == LLM_WINDOW_VARIABLE => declared_window.unwrap_or_default(),
            Some(rule) if [LLM_WINDOW_DISABLED, LLM_WINDOW].contains(&rule) => STANDARD_WINDOW,
            None if known_version.is_none() => STANDARD_WINDOW,
            _ => EXTENDED_WINDOW,
        };
        let size_rule = context.filter_rule(LLM_TOKEN_SIZE, is_older);
        (token_count.saturating_mul(if size_rule.is_some() { 4 } else { 3 }), &self.rules + window_rule + size_rule)
    }

    /// The effort level at which `skill` runs.
    pub fn get_effort(&self, context: ClaudeContext, skill: &SkillDefinition, trace: &mut RuleTrace) -> &'static str {
        let default = match self.claude_model.filter(|_| context.is_enabled(SUB_EFFORT_DEFAULT)) {
            Some((family, version)) if version >= if family == "fable" { (5, 2) } else { (5, 5) } => "medium",
            Some(("opus", (4, 7))) => "xhigh",
            _ => "high",
        };
        let settings = context.settings();
        let mut general = settings.get_value("effortLevel").map(|setting| (setting.layer, &setting.value));
        if general.is_some_and(|(layer, _)| layer == Layer::User) && default == "medium" {
            trace.record(SUB_EFFORT_USER_SETTING);
            general.take_if(|_| context.is_enabled(SUB_EFFORT_USER_SETTING));
        }
        let specific = settings.get_value("modelSettings").and_then(|setting| {
            let mut entries = settings::list_entries(&setting.value);
            let (_, entry) = entries.find(|(id, _)| **id == self.id || self.is_same_model(id))?;
            Some((setting.layer, entry.get("effortLevel")?))
        });
        let saved = general.into_iter().chain(specific).max_by_key(|(layer, _)| *layer);
        let sources = [
            context.get_variable("CLAUDE_CODE_EFFORT_LEVEL"),
            skill.frontmatter.effort.as_deref(),
            saved.and_then(|(_, level)| level.as_str()),
        ];
        let find_index = |name: &str| EFFORT_LEVELS.iter().position(|level| level.eq_ignore_ascii_case(name));
        let chosen = sources.into_iter().flatten().find_map(find_index);
        let chosen = chosen.filter(|_| context.is_enabled(SUB_EFFORT_SOURCES));
        *trace += if chosen.is_some() { SUB_EFFORT_SOURCES } else { SUB_EFFORT_DEFAULT };
        let max_index = settings.get_value("maxEffortLevel").and_then(|setting| find_index(setting.value.as_str()?));
        let index = chosen.or(find_index(default)).into_iter().chain(max_index).min().unwrap_or_default();
        match EFFORT_LEVELS[index] {
            "xhigh" if self.claude_model.is_some_and(|(_, version)| version < EXTENDED_VERSION) => "high",
            "max" if self.claude_model.is_some_and(|(_, version)| version < (4, 6)) => "high",
            level => level,
        }
    }

    /// What the answer assumes, if the LLM depends on the user's account.
    pub fn describe_assumption(&self) -> Option<String> {
        self.is_account_default.then(|| format!("The account's default LLM is {}. `--llm` selects another.", self.id))
    }

    fn is_same_model(&self, id: &str) -> bool {
        self.claude_model.is_some() && parse_claude_model(id) == self.claude_model
    }
}

fn normalize_name(name: &str) -> String {
    trim_js(name).to_lowercase()
}

/// The key of `modelOverrides` whose value is `id`.
fn find_overridden_id(context: ClaudeContext, id: &str) -> Option<String> {
    let overrides = context.settings().get_value("modelOverrides").filter(|_| context.is_enabled(LLM_OVERRIDES))?;
    let mut entries = settings::list_entries(&overrides.value);
    let (key, _) = entries.find(|(_, value)| value.as_str().is_some_and(|value| value.eq_ignore_ascii_case(id)))?;
    Some(normalize_name(key))
}

/// The id that `name` stands for if it is an alias, and otherwise `name`.
fn resolve_alias(context: ClaudeContext, name: &str, trace: &mut RuleTrace) -> String {
    let family = match name {
        "best" if context.release < release(321) => "fable",
        "best" => "opus",
        "opusplan" => "sonnet",
        _ => name,
    };
    let Some((major, minor)) = find_alias_version(&context, family) else { return name.to_owned() };
    let pinned = context.get_variable(&format!("ANTHROPIC_DEFAULT_{}_MODEL", family.to_uppercase()));
    match pinned.filter(|_| context.is_enabled(LLM_ALIAS_VARIABLE)) {
        Some(id) => {
            trace.record(LLM_ALIAS_VARIABLE);
            id.to_lowercase()
        }
        None if minor == 0 => format!("claude-{family}-{major}"),
        None => format!("claude-{family}-{major}-{minor}"),
    }
}

fn find_alias_version(rules: &ActiveRules, family: &str) -> Option<Version> {
    let (_, versions) = ALIASES.iter().find(|(name, _)| *name == family)?;
    versions.iter().rfind(|(patch, _)| rules.release >= release(*patch)).map(|(_, version)| *version)
}

/// Finds a model's name anywhere in `id`, as in `us.anthropic.claude-opus-4-1-20250805-v1:0` or `claude-3-5-haiku`.
fn parse_claude_model(id: &str) -> Option<(&'static str, Version)> {
    let name = id.split_once("claude-")?.1;
    let (family, _) = ALIASES.iter().find(|(family, _)| name.contains(family))?;
    let mut numbers = name.split(['-', '@', '[', ':']).filter(|part| part != family).map_while(|part| {
        // A date follows the version.
        part.parse().ok().filter(|_| part.len() <= 2)
    });
    Some((family, (numbers.next()?, numbers.next().unwrap_or(0))))
}
