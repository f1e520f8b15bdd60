//! Running cargo, and reading what it built.

use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

/// Builds one program, and returns where it is. The error names the compiler's first complaint.
pub fn build(cargo: &mut Command) -> Result<PathBuf> {
    let mut cargo = cargo
        .arg("--message-format=json")
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run cargo")?;
    let (mut programs, mut first_error) = (Vec::new(), None);
    let output = BufReader::new(cargo.stdout.take().context("cargo has no output")?);
    for message in Message::parse_stream(output) {
        match message? {
            Message::CompilerArtifact(artifact) => programs.extend(artifact.executable),
            Message::CompilerMessage(compiler) => {
                eprint!("{}", compiler.message);
                if compiler.message.level == DiagnosticLevel::Error {
                    first_error.get_or_insert_with(|| summary(&compiler.message));
                }
            }
            _ => {}
        }
    }
    if !cargo.wait()?.success() {
        bail!(first_error.unwrap_or("the game did not build; cargo says why".into()));
    }
    match &programs[..] {
        [program] => Ok(program.into()),
        _ => bail!("there are {} programs; choose one with `-- --bin NAME`", programs.len()),
    }
}

fn summary(error: &Diagnostic) -> String {
    match error.spans.iter().find(|span| span.is_primary) {
        Some(span) => format!("{}:{}: {}", span.file_name, span.line_start, error.message),
        None => error.message.clone(),
    }
}

/// What rustc prints for `--print WHAT`.
pub fn ask_rustc(what: &[&str]) -> Result<String> {
    let output =
        Command::new("rustc").arg("--print").args(what).output().context("cannot run rustc")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

pub fn has_target(target: &str) -> Result<bool> {
    Ok(Path::new(&ask_rustc(&["target-libdir", "--target", target])?).is_dir())
}
