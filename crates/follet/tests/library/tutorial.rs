//! The tutorial's steps are compiled as examples. This holds its text to them.

use std::fs::read_to_string;

fn squeezed(code: &str) -> String {
    code.split_whitespace().collect()
}

#[test]
fn all_the_code_in_the_tutorial_is_in_its_steps() {
    let tutorial = read_to_string("../../docs/tutorial.md").unwrap().replace('\r', "");
    let sections: Vec<&str> = tutorial.split("\n## ").skip(1).collect();
    for step in 1..=6 {
        expect_in(sections[step - 1], &format!("examples/tutorial/step{step}.rs"));
    }
}

#[test]
fn all_the_code_in_the_platformers_tutorial_is_in_its_files() {
    let tutorial = read_to_string("../../docs/platformer.md").unwrap().replace('\r', "");
    let sections: Vec<&str> = tutorial.split("\n## ").skip(1).collect();
    for (step, file) in ["art", "hero", "level", "main", "tests"].into_iter().enumerate() {
        expect_in(sections[step], &format!("examples/platformer/{file}.rs"));
    }
}

fn expect_in(section: &str, path: &str) {
    let program = squeezed(&read_to_string(path).unwrap());
    let blocks: Vec<_> = section.split("```rust").skip(1).collect();
    assert!(!blocks.is_empty());
    for piece in blocks.iter().flat_map(|block| block.split("```").next().unwrap().split("\n\n")) {
        assert!(program.contains(&squeezed(piece)), "{path} lacks:\n{piece}");
    }
}
