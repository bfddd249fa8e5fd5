//! Results as CSV.

use parlour_table::Proof;

use super::{SeasonView, Tournament};

/// A spreadsheet takes `=1+1` for a formula, `007` for a number and `3-4` for a date, quoted or not. After an
/// apostrophe each is text.
fn as_text(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic);
    // Where a semicolon parts the cells, what follows one begins a cell.
    format!("{}{}", if is_plain { "" } else { "'" }, name.replace(';', ";'"))
}

/// The mark at its start has Excel read it as UTF-8.
fn file(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).expect("rows are equally long");
    writer.into_inner().expect("memory takes it")
}

impl Tournament {
    /// The standings, with each round's seat, opponents and points.
    pub fn csv(&self) -> Vec<u8> {
        let tie_breaks = self.tie_breaks().map(|kind| serde_json::json!(kind).as_str().unwrap_or_default().to_owned());
        let rounds = (1..=self.rounds.len())
            .flat_map(|round| ["seat", "opponents", "points"].map(|part| format!("round {round} {part}")));
        let head = ["place", "name", "points"].map(String::from).into_iter().chain(tie_breaks).chain(rounds).collect();
        let rows = self.view(Proof::None).standings.into_iter().map(|standing| {
            let rounds = standing.rounds.iter().flat_map(|part| {
                let seat = part.seat.filter(|_| part.kind != "absent").unwrap_or(part.kind);
                let opponents =
                    if part.opponents.is_empty() { String::new() } else { as_text(&part.opponents.join(" / ")) };
                [
                    seat.to_owned(),
                    opponents,
                    if part.kind == "playing" { String::new() } else { part.points.to_string() },
                ]
            });
            let start = [standing.place.to_string(), as_text(&standing.name), standing.points.to_string()];
            start.into_iter().chain(standing.tie_breaks.iter().map(f64::to_string)).chain(rounds).collect()
        });
        file([head].into_iter().chain(rows))
    }
}

impl SeasonView {
    /// The standings, with the points in each tournament.
    pub fn csv(&self) -> Vec<u8> {
        let names = self.tournaments.iter().map(|tournament| as_text(&tournament.name));
        let head = ["place", "name", "points"].map(String::from).into_iter().chain(names).collect();
        let rows = self.standings.iter().map(|standing| {
            let each =
                standing.tournaments.iter().map(|points| points.map(|points| points.to_string()).unwrap_or_default());
            [standing.place.to_string(), as_text(&standing.name), standing.points.to_string()]
                .into_iter()
                .chain(each)
                .collect()
        });
        file([head].into_iter().chain(rows))
    }
}
