//! The records, and the page of one run.

use follet::prelude::*;
use follet_games::kit::{GameInfo, SharedRun};

use super::Panel;
use crate::shell::records::{self, Record};
use crate::shell::{Arcade, Company, Launch, session};

pub struct RunPage {
    score: u64,
    about: String,
    /// Or else why it cannot be played.
    run: Result<SharedRun, String>,
}

impl RunPage {
    fn of_record(record: &Record, info: &GameInfo, table: &str) -> Self {
        let run = match &record.replay {
            _ if record.is_outdated(info.name) => {
                Err("It was played under older rules, so it is not the score to beat.".into())
            }
            Some(code) => SharedRun::open(code).map_err(|error| error.to_string()),
            None => Err("It has no replay.".into()),
        };
        let about = format!("{} {table}, {}\nSeed {}", info.title, record.day(table), record.seed);
        Self { score: record.score, about, run }
    }
}

impl Arcade {
    /// `run` has been checked, so its score is this machine's own.
    pub(in crate::shell) fn offer_shared(&mut self, run: SharedRun) {
        let (info, mark) =
            (run.info, run.mark.map_or(String::new(), |mark| format!("\n{}", mark.label())));
        let about =
            format!("{} {}\nSeed {}{mark}", info.title, info.modes[run.mode].name, run.seed);
        self.drafts.run = Some(RunPage { score: run.score, about, run: Ok(run) });
        self.panels.open(Panel::Run);
    }

    pub(super) fn list_records(&mut self, tick: &Tick) {
        self.start_long_page("RECORDS", tick);
        let (records, mut tables) = (self.saves.records(), Vec::new());
        for &info in follet_games::ALL {
            tables.extend(info.modes.iter().map(|mode| (info, mode.name.to_owned())));
            let dailies = info.modes.iter().map(|mode| (info, records::daily(mode.name)));
            tables.extend(dailies.filter(|(_, table)| !records.table(info.name, table).is_empty()));
        }
        let names: Vec<_> =
            tables.iter().map(|(info, table)| format!("{} {table}", info.title)).collect();
        self.panels.choice(
            "",
            &mut self.drafts.table,
            &Vec::from_iter(names.iter().map(String::as_str)),
        );
        let (info, table) = &tables[self.drafts.table % tables.len()];
        let runs = records.in_order(info.name, table);
        if runs.is_empty() {
            self.panels.text("No runs yet.");
        }
        for (place, record) in (1..).zip(runs) {
            let label = match record.score {
                score if record.is_outdated(info.name) => format!("{score} (old rules)"),
                score if records::is_daily(table) => score.to_string(),
                score => format!("{place}.  {score}"),
            };
            if self.panels.item(label, record.day(table)) {
                self.drafts.run = Some(RunPage::of_record(record, info, table));
                self.panels.open(Panel::Run);
            }
        }
    }

    pub(super) fn list_run(&mut self, tick: &mut Tick) {
        let Some(RunPage { score, about, run }) = &self.drafts.run else { return };
        self.panels.title(format!("SCORE {score}"));
        self.panels.text(about);
        let mut launch = None;
        match run {
            Ok(run) => {
                if self.panels.abreast(2).button("Watch") {
                    launch = Some(Launch::beside(run.clone(), Company::Watching));
                }
                if self.panels.button("Race") {
                    launch = Some(Launch::beside(run.clone(), Company::Racing));
                }
                if self.panels.abreast(2).button("Share") {
                    session::share(run, tick);
                }
            }
            Err(reason) => self.panels.text(reason),
        }
        self.panels.back_button("Back");
        if let Some(launch) = launch {
            self.play(launch);
        }
    }
}
