use super::Panel;
use crate::shell::dialog::{Block, Dialog, Row};
use crate::shell::{Arcade, Request, records};
use follet_games as games;

pub fn records(arcade: &Arcade, index: usize) -> Dialog {
    let records = arcade.saves.records();
    let mut tables = Vec::new();
    for info in games::ALL {
        tables.extend(info.modes.iter().map(|mode| (info, mode.name.to_owned())));
        let dailies = info.modes.iter().map(|mode| (info, records::daily(mode.name)));
        tables.extend(dailies.filter(|(_, table)| !records.table(info.name, table).is_empty()));
    }
    let (info, table) = &tables[index % tables.len()];
    let runs = records.in_order(info.name, table);
    let line = |place: usize| {
        let [score, date, seed] = runs.get(place).map_or(["–"; 3].map(String::from), |run| {
            [run.score.to_string(), run.day(table), run.seed.to_string()]
        });
        let rank = if records::is_daily(table) { String::new() } else { format!("{}.", place + 1) };
        [rank, score, date, seed]
    };
    let heading = ["", "Score", "Date", "Seed"].map(String::from);
    let lines = [heading].into_iter().chain((0..records::KEPT).map(line));
    let steps = [tables.len() - 1, 1]
        .map(|step| Request::Replace(Panel::Records((index + step) % tables.len())));
    Dialog {
        title: "RECORDS",
        blocks: vec![Block::Table(lines.collect())],
        rows: vec![Row::stepper(info.title, table, steps)],
    }
}
