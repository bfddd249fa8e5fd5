//! A game's rules, from the Markdown in a language's folder.
//!
//! That has a title, a paragraph that sums the game up, one on house rules, and sections, the last of which is the credit.

use parlour_words::Language;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd, html};

use crate::languages::{ENGLISH, FILES, spelled};

/// The rules in pieces of HTML.
pub(crate) struct Rules {
    pub lede: String,
    pub preface: String,
    pub sections: Vec<String>,
}

impl Rules {
    /// The rules of `game`, in English if `language` lacks them.
    pub fn of(game: &str, language: &Language) -> Self {
        let source = source(game, language.tag()).or_else(|| source(game, ENGLISH)).unwrap_or_default();
        let untitled = Parser::new(source).skip_while(|event| !matches!(event, Event::Start(Tag::Paragraph)));
        let mut events = untitled.map(|event| for_the_site(event, language));
        let mut paragraph =
            || render(events.by_ref().skip(1).take_while(|event| *event != Event::End(TagEnd::Paragraph)));
        let (lede, preface) = (paragraph(), paragraph());
        let opens_section =
            |event: &Event<'_>| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }));
        let events: Vec<_> = events.collect();
        let sections = events.chunk_by(|_, next| !opens_section(next)).map(|section| render(section.iter().cloned()));
        Self { lede, preface, sections: sections.collect() }
    }
}

fn source(game: &str, tag: &str) -> Option<&'static str> {
    let mut files = FILES.iter().filter(|file| file.tag == tag && file.part == "rules");
    files.find(|file| file.name.strip_suffix(".md") == Some(game)).map(|file| file.text)
}

/// A picture's path leads to it within the repository, and there is a shorter way on the site.
fn for_the_site<'a>(mut event: Event<'a>, language: &Language) -> Event<'a> {
    match &mut event {
        Event::Text(text) => *text = spelled(text, language).into_owned().into(),
        Event::Start(Tag::Image { dest_url, .. }) => {
            *dest_url = dest_url.find("/assets/").map_or(&**dest_url, |at| &dest_url[at..]).to_owned().into();
        }
        _ => {}
    }
    event
}

fn render<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut rendered = String::new();
    html::push_html(&mut rendered, events);
    rendered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{assets, languages};

    /// The headings, items, pictures, notation and marks of each section, in no order.
    fn skeleton(source: &str) -> Vec<Vec<String>> {
        let parts = |section| {
            let marks = Parser::new(section).filter(|event| !matches!(event, Event::Text(_) | Event::SoftBreak));
            let mut parts: Vec<_> = marks.map(|event| format!("{event:?}")).collect();
            parts.sort();
            parts
        };
        source.split("\n## ").map(parts).collect()
    }

    #[test]
    fn every_language_has_each_games_rules_in_the_shape_of_the_english() {
        for game in assets::games().map(|game| game.info.name) {
            let english = skeleton(source(game, ENGLISH).unwrap());
            for tag in languages().iter().map(Language::tag) {
                let own = skeleton(source(game, tag).unwrap_or_else(|| panic!("{tag}/rules/{game}.md is missing")));
                let odd = (0..own.len().max(english.len())).find(|&section| own.get(section) != english.get(section));
                assert_eq!(odd, None, "this section of {tag}/rules/{game}.md differs from the English in its parts");
            }
        }
    }

    #[test]
    fn the_rules_come_apart_at_their_headings() {
        let Rules { lede, preface, sections } = Rules::of("barragoon", &languages()[0]);
        assert!(lede.starts_with("A duel of wits") && preface.contains("<em>house rule</em>"));
        assert!(sections.iter().all(|section| section.starts_with("<h2>") && section.matches("<h2>").count() == 1));
        assert!(sections[1].contains(r#"<img src="/assets/figures/full-move.svg" alt="A three-dot"#));
    }
}
