//! Under one version of the rules, the same input gives the same game for ever.

use follet_games as games;
use tempfile::tempdir;

use crate::cli::reports;

/// A game, a mode, a version of the rules, and the hashes of a bot's run and of a masher's.
/// Never change a row. Raise the game's `rules_version`, and add rows for that.
const PINNED: &[(&str, &str, u64, [&str; 2])] = &[
    ("dino", "classic", 1, ["534d1d6005925006", "7308b5a2623de44e"]),
    ("dino", "streak", 1, ["4b89dc60b6615eb1", "80a0355fc60d4f93"]),
    ("flappy", "classic", 1, ["1e39d24935bd084f", "8e6b8cf4cdf98371"]),
    ("flappy", "expert", 1, ["8382874207ea4ed0", "ff91e2ea6210f0dc"]),
    ("fish", "adventure", 1, ["96530c5dd65f5516", "84c3b8f0cb5050b8"]),
    ("fish", "classic", 1, ["ad28f16d4d1a0b7f", "8a43bbfc8fe7cfcd"]),
    ("dino", "classic", 2, ["b80311774c1f6e37", "fa27355e1dc35a13"]),
    ("dino", "streak", 2, ["f6f96918a195bd74", "073bf9cbaa17b856"]),
    ("flappy", "classic", 2, ["1e39d24935bd084f", "8e6b8cf4cdf98371"]),
    ("flappy", "expert", 2, ["8382874207ea4ed0", "ff91e2ea6210f0dc"]),
    ("fish", "adventure", 2, ["f6b2408c7c086703", "288ec1d6570e47c0"]),
    ("fish", "classic", 2, ["ecc61f30941d6aa6", "43fd617b08274ba2"]),
];

/// Every kind of input in an odd order, with codes that keep Dino alive and switch its autopilot.
pub fn mashing() -> String {
    const MOVES: [&str; 14] = [
        "down Space",
        "up Space",
        "down ArrowDown",
        "up ArrowDown",
        "down MouseLeft",
        "up MouseLeft",
        "pointer 600.5 10",
        "down KeyA",
        "down ArrowUp",
        "up KeyA",
        "up ArrowUp",
        "stick -0.37 0.81",
        "pointer 20 400",
        "stick 0 0",
    ];
    let mut text = String::new();
    for (tick, code) in [(0, "godmode"), (3000, "lyagami"), (4000, "lyagami")] {
        text.extend(code.chars().map(|letter| format!("{tick} text {letter}\n")));
    }
    for turn in 0..1500 {
        text += &format!("{} {}\n", 13 * turn, MOVES[(turn * turn + turn / 5) % MOVES.len()]);
    }
    text
}

#[test]
fn every_mode_of_the_present_rules_has_its_pinned_hashes() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("mashing.txt"), mashing()).unwrap();
    let mut unpinned = String::new();
    for game in games::ALL {
        for mode in game.modes {
            let hashes = ["--bot --jitter 2", "--inputs mashing.txt"].map(|player| {
                let arguments = format!(
                    "simulate {} --mode {} --seed 7 --ticks 20000 {player}",
                    game.name, mode.name
                );
                reports(&arguments, &folder)[0]["hash"].as_str().unwrap().to_owned()
            });
            let row =
                (game.name, mode.name, game.rules_version, hashes.each_ref().map(String::as_str));
            if !PINNED.contains(&row) {
                unpinned += &format!("\n{row:?},");
            }
        }
    }
    assert!(unpinned.is_empty(), "these are not pinned:{unpinned}");
}
