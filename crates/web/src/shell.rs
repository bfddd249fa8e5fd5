//! What a template can ask about its page.

use parlour_catalog::Entry;
use parlour_words::{Argument, Language, Message};

use crate::rules::Rules;
use crate::{assets, languages, modules, phrases};

/// One page in one language.
pub(crate) struct Shell {
    pub game: Option<&'static Entry>,
    pub script: &'static str,
    pub language: &'static Language,
}

impl Shell {
    /// The message `id`, which has no arguments.
    pub fn say(&self, id: &'static str) -> String {
        self.word(&Message::new(id))
    }

    /// The message `id`, whose one argument has this `name` and `value`.
    pub fn say_with(&self, id: &'static str, name: &'static str, value: &str) -> String {
        self.word(&Message::new(id).with(name, Argument::text(value)))
    }

    fn word(&self, message: &Message) -> String {
        let text = self.language.say(message);
        debug_assert_ne!(text, message.id(), "no message has this id and these arguments");
        text
    }

    /// The messages that the page's scripts may say, as JSON that is safe inside a `script` element.
    pub fn phrases(&self) -> String {
        phrases::for_script(self.script, self.language).to_string().replace('<', "\\u003c")
    }

    /// The tag of each language on offer, with its own name for itself.
    pub fn languages() -> impl Iterator<Item = (&'static str, String)> {
        languages().iter().map(|language| (language.tag(), language.say(&Message::new("language-name"))))
    }

    /// Every module that the page's script needs.
    pub fn modules(&self) -> impl Iterator<Item = String> {
        modules::graph(self.script).into_iter()
    }

    /// The games that the site offers.
    pub fn games() -> impl Iterator<Item = &'static Entry> {
        assets::games()
    }

    /// The modules of a game's board, which the script asks for once it knows the game.
    pub fn board_modules(game: &Entry) -> String {
        Vec::from_iter(modules::graph(&format!("boards/{}/index.js", game.info.name))).join(" ")
    }

    /// The game of a page whose path names one.
    pub fn game(&self) -> &'static Entry {
        self.game.expect("only a game's own pages ask")
    }

    pub fn title_of(&self, game: &Entry) -> String {
        self.word(&Message::named(&[game.info.name, "title"]))
    }

    /// The message whose id is `start` and then the name of `game`.
    pub fn say_of(&self, start: &str, game: &Entry) -> String {
        self.word(&Message::named(&[start, game.info.name]))
    }

    pub fn rules(&self) -> Rules {
        Rules::of(self.game().info.name, self.language)
    }
}
