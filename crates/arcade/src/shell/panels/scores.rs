use super::Panel;
use crate::games;
use crate::shell::dialog::{Block, Dialog, Row};
use crate::shell::{Action, Arcade, records};

pub fn records(arcade: &Arcade, index: usize) -> Dialog {
    let records = arcade.saves.records();
    let mut tables = Vec::new();
    for cabinet in games::ALL {
        tables.extend(cabinet.modes.iter().map(|mode| (cabinet, mode.name.to_owned())));
        let dailies = cabinet.modes.iter().map(|mode| (cabinet, records::daily(mode.name)));
        tables.extend(dailies.filter(|(_, table)| !records.table(cabinet.name, table).is_empty()));
    }
    let (cabinet, table) = &tables[index % tables.len()];
    let runs = records.in_order(cabinet.name, table);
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
        .map(|step| Action::Replace(Panel::Records((index + step) % tables.len())));
    Dialog {
        title: "RECORDS",
        blocks: vec![Block::Table(lines.collect())],
        rows: vec![Row::stepper(cabinet.title, table, steps)],
    }
}
