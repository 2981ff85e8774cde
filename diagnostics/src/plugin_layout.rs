//! How each client recognises a plugin, and what installing one puts on disk.

use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

const CLAUDE_MANIFEST: &str = ".claude-plugin/plugin.json";

pub(crate) struct PluginLayout {
    client_id: &'static str,
    /// Relative to the plugin's directory.
    pub manifests: &'static [&'static str],
    /// The catalog whose entries define plugins, relative to the marketplace's directory.
    pub marketplace_catalog: Option<&'static str>,
    pub installation: Installation,
}

pub(crate) enum Installation {
    /// The client takes `--plugin-dir`.
    Flag,
    /// The plugin is copied to `directory`, and `files` are written. All paths are relative to the home directory.
    Copy { directory: &'static str, files: &'static [(&'static str, &'static str)] },
}

pub(crate) static PLUGIN_LAYOUTS: [PluginLayout; 4] = [
    PluginLayout {
        client_id: "claude-code",
        manifests: &[CLAUDE_MANIFEST],
        marketplace_catalog: Some(".claude-plugin/marketplace.json"),
        installation: Installation::Flag,
    },
    PluginLayout {
        client_id: "codex",
        manifests: &[".codex-plugin/plugin.json", CLAUDE_MANIFEST, ".cursor-plugin/plugin.json"],
        marketplace_catalog: None,
        installation: Installation::Copy {
            directory: ".codex/plugins/cache/local/plugin/local",
            files: &[(".codex/config.toml", "[plugins.\"plugin@local\"]\nenabled = true\n")],
        },
    },
    PluginLayout {
        client_id: "copilot",
        manifests: &[".plugin/plugin.json", "plugin.json", ".github/plugin/plugin.json", CLAUDE_MANIFEST],
        marketplace_catalog: None,
        installation: Installation::Flag,
    },
    PluginLayout {
        client_id: "gemini",
        manifests: &["gemini-extension.json"],
        marketplace_catalog: None,
        installation: Installation::Copy { directory: ".gemini/extensions/extension", files: &[] },
    },
];

impl PluginLayout {
    pub fn from_client(client_id: &str) -> Option<&'static Self> {
        PLUGIN_LAYOUTS.iter().find(|layout| layout.client_id == client_id)
    }

    pub fn find_manifest(&self, fs: &dyn FileSystem, directory: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.manifests.iter().map(|manifest| directory.join(manifest)).find(|path| fs.exists(path))
    }
}
