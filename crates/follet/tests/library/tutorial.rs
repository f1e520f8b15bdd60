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
        let program =
            squeezed(&read_to_string(format!("examples/tutorial/step{step}.rs")).unwrap());
        let blocks: Vec<_> = sections[step - 1].split("```rust").skip(1).collect();
        assert!(!blocks.is_empty());
        for piece in
            blocks.iter().flat_map(|block| block.split("```").next().unwrap().split("\n\n"))
        {
            assert!(program.contains(&squeezed(piece)), "step {step} lacks:\n{piece}");
        }
    }
}
