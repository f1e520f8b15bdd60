use follet::prelude::*;

#[test]
fn a_missing_asset_lists_the_places_and_a_near_name() {
    let message = Assets::new().image("Runner.PNG").unwrap_err().to_string();
    let project = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    assert!(message.contains("did you mean \"runner.png\"?"), "{message}");
    assert!(message.contains(project.to_str().unwrap()) && message.contains("(no such folder)"));
}

#[test]
fn assets_load_from_subfolders_and_errors_name_them() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    std::fs::write(folder.path().join("levels/1.txt"), "\u{feff}#.#").unwrap();
    let assets = Assets::folder(folder.path().to_str().unwrap());
    assert_eq!(assets.text("levels/1.txt").unwrap(), "#.#");
    assert!(assets.text("1.txt").unwrap_err().to_string().contains("\"levels/1.txt\"?"));
    assert!(assets.image("levels/1.txt").unwrap_err().to_string().starts_with("levels/1.txt: "));
}
