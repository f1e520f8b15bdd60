//! `verify`, `watch` and `race`.

use follet::{Result, files};
use follet_games::kit::SharedRun;

use crate::shell::{Company, Launch};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A run's code or link, or a file that holds one
    #[arg(value_name = "CODE|LINK", required = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

impl Options {
    /// A chat program may have broken the code into words. A long one comes in a file, since a
    /// command line on Windows is short.
    fn text(&self) -> Result<String> {
        match &self.words[..] {
            [path] if std::path::Path::new(path).is_file() => Ok(files::text(&files::read(path)?)),
            words => Ok(words.concat()),
        }
    }
}

pub fn verify(options: &Options) -> Result<()> {
    let run = SharedRun::from_code(&options.text()?)?;
    let end = run.play();
    super::simulate::print_report(&*end, run.mark.or(end.status().mark), None)?;
    run.verify(&*end)
}

pub fn open(options: &Options, company: fn(SharedRun) -> Company) -> Result<()> {
    super::play::open(Some(Launch::beside(SharedRun::open(&options.text()?)?, company)))
}
