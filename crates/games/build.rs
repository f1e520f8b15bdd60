fn main() {
    // `include_dir!` notices edited files, but not added or removed ones.
    println!("cargo::rerun-if-changed=assets");
}
