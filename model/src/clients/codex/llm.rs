//! The selected LLM and its context window, from which the listing's budget follows.

use serde_json::Value;

use super::CONFIG_PAGE;
use super::settings::Settings;
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::SettingLocation;

rules! {
    LLM_WINDOW = Observed("llm-window", CONFIG_PAGE,
        "The context window is that of the LLM in Codex's catalog whose name is the longest prefix of `--model` or \
         `model`, after any `provider/`.");
    LLM_WINDOW_LIMIT = Observed("llm-window-limit", CONFIG_PAGE,
        "`model_context_window` replaces the LLM's context window, up to the maximum in Codex's catalog.");
    LLM_CUSTOM_CATALOG = Observed("llm-custom-catalog", CONFIG_PAGE,
        "The file that `model_catalog_json` names replaces Codex's catalog of LLMs.");
}

pub const CATALOG_KEY: &str = "model_catalog_json";
/// The window of an LLM that is not in the catalog, and its maximum.
const FALLBACK_TOKENS: usize = 272_000;
/// Each LLM with its window and its maximum window. The first is the default.
const BUNDLED_CATALOG: [(&str, usize, usize); 15] = [
    ("gpt-6.3-astra", 272_000, 872_000),
    ("gpt-6.2-sol", 500_000, 872_000),
    ("gpt-6.2-astra", 272_000, 872_000),
    ("gpt-6.1-terra", 500_000, 872_000),
    ("gpt-6.1-sol", 500_000, 872_000),
    ("gpt-6-astra", 272_000, 872_000),
    ("gpt-6-sol", 272_000, 872_000),
    ("gpt-6-luna", 272_000, 872_000),
    ("gpt-5.6-sol", 272_000, 872_000),
    ("gpt-5.6-terra", 272_000, 872_000),
    ("gpt-5.6-luna", 272_000, 872_000),
    ("gpt-daybreak-blue-latest", 272_000, 872_000),
    ("gpt-daybreak-red-latest", 372_000, 372_000),
    ("gpt-5.5", 272_000, 272_000),
    ("codex-auto-review", 272_000, 872_000),
];

#[derive(Clone, Debug, Default)]
pub struct Llm {
    pub name: String,
    /// No option or setting selects it.
    pub is_default: bool,
    pub window_tokens: usize,
    /// Neither the catalog nor a setting gives `window_tokens`.
    pub is_window_unknown: bool,
    pub rules: RuleTrace,
}

pub fn select_llm(context: Context, settings: &Settings) -> Llm {
    let custom_catalog = read_custom_catalog(context, settings).filter(|_| context.is_enabled(LLM_CUSTOM_CATALOG));
    let catalog = custom_catalog.as_deref().map_or(BUNDLED_CATALOG.into(), list_custom_llms);
    let selected = context.options.llm.as_deref().or(settings.get_value(&["model"]).as_str());
    let name = selected.or(catalog.first().map(|(name, ..)| *name)).unwrap_or_default();

    let find_entry = |name: &str| {
        let entries = catalog.iter().filter(|(prefix, ..)| context.is_enabled(LLM_WINDOW) && name.starts_with(prefix));
        entries.max_by_key(|(prefix, ..)| prefix.len())
    };
    let entry =
        find_entry(name).or_else(|| find_entry(name.split_once('/').filter(|(_, rest)| !rest.contains('/'))?.1));
    let (_, window_tokens, max_tokens) = *entry.unwrap_or(&("", FALLBACK_TOKENS, FALLBACK_TOKENS));
    let max_tokens = if context.is_enabled(LLM_WINDOW_LIMIT) { max_tokens } else { usize::MAX };
    let configured_tokens = settings.get_count(&["model_context_window"]);
    Llm {
        name: name.to_owned(),
        is_default: selected.is_none(),
        window_tokens: configured_tokens.map_or(window_tokens, |tokens| tokens.min(max_tokens)),
        is_window_unknown: entry.is_none() && configured_tokens.is_none(),
        rules: RuleTrace::from(LLM_WINDOW.when(entry.is_some()))
            + LLM_WINDOW_LIMIT.when(configured_tokens.is_some())
            + LLM_CUSTOM_CATALOG.when(custom_catalog.is_some()),
    }
}

/// The `models` of the file that `model_catalog_json` names, relative to the settings file that has the key.
pub fn read_custom_catalog(context: Context, settings: &Settings) -> Option<Vec<Value>> {
    let path = settings.get_value(&[CATALOG_KEY]).as_str()?;
    let (SettingLocation::File { path: file, .. }, _) = settings.config.locate_value(&[CATALOG_KEY])? else {
        return None;
    };
    let catalog = context.fs.read_json(&file.parent()?.resolve_with_home(path, context.environment.home())?)?;
    catalog["models"].as_array().cloned()
}

/// `models` in the form of [`BUNDLED_CATALOG`].
fn list_custom_llms(models: &[Value]) -> Vec<(&str, usize, usize)> {
    let mut models = Vec::from_iter(models);
    models.sort_by_key(|model| (model["visibility"] != "list", model["priority"].as_i64()));
    let entries = models.into_iter().filter_map(|model| {
        let get_tokens = |key: &str| usize::try_from(model[key].as_u64()?).ok();
        let max_tokens = get_tokens("max_context_window");
        Some((model["slug"].as_str()?, get_tokens("context_window").or(max_tokens)?, max_tokens.unwrap_or(usize::MAX)))
    });
    entries.collect()
}
