//! Writing for a terminal. Colour is dropped when the output is piped or `NO_COLOR` is set.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};
use parlour_core::text::printable;
use parlour_core::{Diagram, Ink};

/// Headings, and the line that says who is to act.
pub const BOLD: Style = Style::new().bold();
/// Refusals and warnings.
pub const ALERT: Style = AnsiColor::Red.on_default().bold();

/// Standard output. Unlike `println!`, writing to it does not panic when the pipe is closed.
pub fn out() -> anstream::Stdout {
    anstream::stdout()
}

/// Writes one line to standard error, if anybody is still listening there.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// As [`note`], marked as an error.
pub fn error(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{ALERT}error:{ALERT:#} {}", printable(&message.to_string()));
}

/// `1 game` or `2 games`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Draws `diagram` in colour, ending its last line.
pub fn draw(out: &mut impl Write, diagram: &Diagram) -> io::Result<()> {
    let coloured = |span: &parlour_core::Span| format!("{0}{1}{0:#}", style(span.ink), span.text);
    let ending = if diagram.to_string().ends_with('\n') { "" } else { "\n" };
    write!(out, "{}{ending}", diagram.spans.iter().map(coloured).collect::<String>())
}

/// Colours that read on a dark and on a light background, which pure white and black do not.
fn style(ink: Ink) -> Style {
    match ink {
        Ink::Faint => Style::new().dimmed(),
        Ink::White => BOLD,
        Ink::Red => AnsiColor::Red.on_default().bold(),
        Ink::Yellow => AnsiColor::Yellow.on_default().bold(),
        Ink::Green => AnsiColor::Green.on_default().bold(),
        Ink::Purple => AnsiColor::Magenta.on_default().bold(),
        Ink::Blue => Ansi256Color(33).on_default().bold(),
        Ink::Orange => Ansi256Color(208).on_default().bold(),
        Ink::Brown => Ansi256Color(130).on_default().bold(),
        Ink::Black => Ansi256Color(244).on_default().bold(),
        _ => Style::new(),
    }
}

/// Writes `rows` under `headings`, the first column flush left and the others flush right.
pub fn table<const N: usize>(
    out: &mut impl Write,
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = std::iter::once(headings.map(str::to_owned)).chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in &rows {
        let cell = |(column, text): (usize, &String)| match column {
            0 => format!("{text:<0$}", width(0)),
            _ => format!("  {text:>0$}", width(column)),
        };
        writeln!(out, "{}", row.iter().enumerate().map(cell).collect::<String>())?;
    }
    Ok(())
}
