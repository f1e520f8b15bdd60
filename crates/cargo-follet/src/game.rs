//! The game's package, and its settings under `[package.metadata.follet]`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::MetadataCommand;
use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};
use serde::Deserialize;
use walkdir::WalkDir;

const USUAL_ICON: &[u8] = include_bytes!("../template/icon.png");

#[derive(clap::Args)]
pub struct Choice {
    /// The game's package, in a workspace that has several
    #[arg(short, long)]
    package: Option<String>,
    /// More arguments for `cargo build`, such as `--bin NAME`
    #[arg(last = true)]
    cargo: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    title: Option<String>,
    assets: Option<Vec<String>>,
    icon: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Game {
    pub title: String,
    /// Where its `Cargo.toml` is.
    pub home: PathBuf,
    pub workspace: PathBuf,
    pub target: PathBuf,
    asset_folders: Vec<String>,
    icon: Option<PathBuf>,
    arguments: Vec<String>,
}

impl Game {
    pub fn find(choice: &Choice) -> Result<Self> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("run this in a game's folder")?;
        let package = match &choice.package {
            Some(name) => metadata
                .packages
                .iter()
                .find(|package| package.name == *name)
                .with_context(|| format!("there is no package {name:?} here"))?,
            None => match metadata.workspace_default_packages()[..] {
                [package] => package,
                _ => anyhow::bail!("there are several packages; choose one with --package"),
            },
        };
        ensure!(
            package.metadata["follet-web"].is_null(),
            "in Cargo.toml, rename [package.metadata.follet-web] to [package.metadata.follet]"
        );
        let settings: Option<Settings> = serde_json::from_value(package.metadata["follet"].clone())
            .context("in Cargo.toml, under [package.metadata.follet]")?;
        let Settings { title, assets, icon } = settings.unwrap_or_default();
        let home =
            PathBuf::from(package.manifest_path.parent().context("the package has no folder")?);
        let usual_icon = Some(home.join("assets/icon.png")).filter(|path| path.exists());
        Ok(Self {
            title: title.unwrap_or(package.name.to_string()),
            workspace: metadata.workspace_root.clone().into(),
            target: metadata.target_directory.clone().into(),
            asset_folders: assets.unwrap_or(vec!["assets".into()]),
            icon: icon.map(|icon| home.join(icon)).or(usual_icon),
            arguments: [vec!["--package".into(), package.name.to_string()], choice.cargo.clone()]
                .concat(),
            home,
        })
    }

    pub fn cargo_build(&self) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.arg("build").args(&self.arguments);
        cargo
    }

    /// Each asset by its path from `home`, written with `/`, and where it is.
    pub fn assets(&self) -> Result<BTreeMap<String, PathBuf>> {
        let mut assets = BTreeMap::new();
        for folder in &self.asset_folders {
            ensure!(
                Path::new(folder).is_relative() && !folder.contains(".."),
                "the assets folder {folder} must be inside the package"
            );
            if !self.home.join(folder).exists() {
                continue;
            }
            // Hidden files are an editor's or the system's, and web hosts tend not to serve them.
            let entries = WalkDir::new(self.home.join(folder)).follow_links(true).into_iter();
            for entry in
                entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            {
                let path = entry?.into_path();
                if path.is_file() {
                    assets.insert(with_slashes(path.strip_prefix(&self.home)?), path);
                }
            }
        }
        Ok(assets)
    }

    /// The icon, in the middle of a square of this side.
    pub fn icon(&self, side: u32) -> Result<DynamicImage> {
        let icon = match &self.icon {
            Some(path) => image::open(path)
                .with_context(|| format!("the icon {} must be a PNG", path.display()))?,
            None => image::load_from_memory(USUAL_ICON)?,
        };
        // A small icon is pixel art.
        let filter =
            if icon.width() <= side / 2 { FilterType::Nearest } else { FilterType::Triangle };
        let (icon, mut square) = (icon.resize(side, side, filter), RgbaImage::new(side, side));
        let [x, y] = [icon.width(), icon.height()].map(|own| i64::from(side - own) / 2);
        imageops::replace(&mut square, &icon.into_rgba8(), x, y);
        Ok(square.into())
    }
}

pub fn with_slashes(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
