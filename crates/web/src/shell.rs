//! What a template can ask about its page.

use parlour_catalog::Entry;
use parlour_words::{Argument, Language, Message};

use crate::rules::Rules;
use crate::{DEVICE_PATH, StaticSite, assets, languages, modules, phrases};

/// What answers a page's requests.
#[derive(Clone, Copy)]
pub(crate) enum Edition<'a> {
    /// A server, which may have a static site beside it with its assets in this folder.
    Served { device: Option<&'a str> },
    /// The module, in a worker.
    Static { is_beside_server: bool },
}

impl<'a> Edition<'a> {
    pub fn served(device: Option<&'a StaticSite>) -> Self {
        Self::Served { device: device.map(|site| site.assets.as_str()) }
    }

    /// The address of the assets among which the module lies, if there is one.
    pub fn device_assets(self) -> Option<String> {
        match self {
            Self::Served { device } => device.map(|assets| format!("{DEVICE_PATH}{assets}/")),
            Self::Static { .. } => Some("/assets/".to_owned()),
        }
    }
}

/// One page in one language.
pub(crate) struct Shell<'a> {
    pub edition: Edition<'a>,
    pub game: Option<&'static Entry>,
    pub script: &'static str,
    pub language: &'static Language,
}

impl Shell<'_> {
    pub fn is_static(&self) -> bool {
        matches!(self.edition, Edition::Static { .. })
    }

    pub fn is_beside_server(&self) -> bool {
        matches!(self.edition, Edition::Static { is_beside_server: true })
    }

    /// How the address of a file at the top of the static site starts. [`StaticSite`] puts its own in place of `top:`.
    pub fn top(&self) -> &'static str {
        if self.is_static() { "top:" } else { DEVICE_PATH }
    }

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
        phrases::for_scripts([self.script], self.language).to_string().replace('<', "\\u003c")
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
