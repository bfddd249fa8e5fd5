//! A language, and the wording of a message in it.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use rustc_hash::FxHashMap;

use crate::{Argument, Message, syntax};

/// The English of all that Rust says.
#[allow(clippy::missing_panics_doc, reason = "the build has read these files")]
pub fn english() -> &'static Language {
    const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
    static ENGLISH: LazyLock<Language> =
        LazyLock::new(|| Language::new("en", SOURCES.iter().copied()).expect("English is Fluent"));
    &ENGLISH
}

/// The words of one language.
///
/// Fluent cannot hand a variable to a term, which is what declining a seat or counting moves takes. So a variable may
/// name a *form* after its argument: `$rival-seat` is the language's own message `form-seat`, with `rival` as its `$it`.
pub struct Language {
    tag: String,
    bundle: FluentBundle<Arc<FluentResource>>,
    resources: Vec<Arc<FluentResource>>,
    messages: FxHashMap<String, Wording>,
}

/// Where a message's pattern is among the resources, and what it asks for.
struct Wording {
    resource: usize,
    entry: usize,
    variables: Vec<Variable>,
}

struct Variable {
    name: String,
    argument: String,
    /// The id of the form's message.
    form: Option<String>,
}

impl Variable {
    fn new(name: &str) -> Self {
        let (argument, form) = syntax::split(name);
        Self { name: name.to_owned(), argument: argument.to_owned(), form: form.map(|form| format!("form-{form}")) }
    }
}

impl Language {
    /// The language with this BCP 47 `tag` and these Fluent files, or what is wrong with them.
    pub fn new<'a>(tag: &str, sources: impl IntoIterator<Item = &'a str>) -> Result<Self, String> {
        let locale = tag.parse().map_err(|_| format!("{tag} is not a language's tag, such as de or zh-Hans"))?;
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        let mut language = Self { tag: tag.to_owned(), bundle, resources: Vec::new(), messages: FxHashMap::default() };
        sources.into_iter().try_for_each(|source| language.add(source)).map_err(|fault| format!("{tag}: {fault}"))?;
        Ok(language)
    }

    fn add(&mut self, source: &str) -> Result<(), String> {
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, faults)| {
            let place = faults[0].slice.clone().and_then(|slice| source.get(slice)).unwrap_or_default();
            format!("{} in\n{place}", faults[0])
        })?;
        for (entry, content) in resource.entries().enumerate() {
            let Entry::Message(message) = content else { continue };
            let variables = message.value.iter().flat_map(syntax::variables).map(Variable::new).collect();
            self.messages
                .insert(message.id.name.to_owned(), Wording { resource: self.resources.len(), entry, variables });
        }
        let resource = Arc::new(resource);
        self.resources.push(Arc::clone(&resource));
        self.bundle.add_resource(resource).map_err(|faults| faults[0].to_string())
    }

    /// This language with all its own text passed through `change`, and its arguments left alone.
    #[must_use]
    pub fn transformed(mut self, change: fn(&str) -> Cow<'_, str>) -> Self {
        self.bundle.set_transform(Some(change));
        self
    }

    /// Its BCP 47 tag.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// The ids of its messages and forms, in no order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// Whether it has the message `id`.
    pub fn has(&self, id: &str) -> bool {
        self.messages.contains_key(id)
    }

    /// The message `id` as it is written, if the language has it.
    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.pattern_at(self.messages.get(id)?)
    }

    fn pattern_at(&self, wording: &Wording) -> Option<&Pattern<&str>> {
        match self.resources[wording.resource].get_entry(wording.entry)? {
            Entry::Message(message) => message.value.as_ref(),
            _ => None,
        }
    }

    /// `message` in this language. One that it lacks is said in English, or failing that by its id.
    pub fn say(&self, message: &Message) -> String {
        let word = |language: &Self| language.word(message.id(), &|name| message.argument(name));
        word(self).or_else(|| word(english())).unwrap_or_else(|| message.id().to_owned())
    }

    /// A refusal is written as a clause, so that it can follow the place that it is about. This is `message` standing
    /// alone: its first word has a capital, unless that is notation such as `d2-d6` or `turn=red`.
    pub fn say_alone(&self, message: &Message) -> String {
        let clause = self.say(message);
        let is_word = clause.split_once([' ', ',']).is_some_and(|(first, _)| first.chars().all(char::is_alphabetic));
        let mut letters = clause.chars();
        match letters.next().filter(|_| is_word) {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => clause,
        }
    }

    fn word<'a>(&self, id: &str, argument: &dyn Fn(&str) -> Option<&'a Argument>) -> Option<String> {
        let wording = self.messages.get(id)?;
        let mut values = FluentArgs::with_capacity(wording.variables.len());
        for variable in &wording.variables {
            values.set(&*variable.name, self.value(argument(&variable.argument)?, variable.form.as_deref()));
        }
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(self.pattern_at(wording)?, Some(&values), &mut faults).into_owned();
        faults.is_empty().then_some(text)
    }

    fn value<'a>(&self, argument: &'a Argument, form: Option<&str>) -> FluentValue<'a> {
        match (argument, form) {
            (Argument::List { items, joiner }, _) => self.join(items, joiner, form).into(),
            (_, Some(form)) => {
                self.word(form, &|_| Some(argument)).map_or_else(|| self.value(argument, None), Into::into)
            }
            (Argument::Text(text), None) => FluentValue::String(Cow::Borrowed(text)),
            (Argument::Number(number), None) => number.into(),
            (Argument::Message(message), None) => self.say(message).into(),
        }
    }

    fn join(&self, items: &[Argument], joiner: &'static str, form: Option<&str>) -> String {
        let text = |item| match self.value(item, form) {
            FluentValue::String(text) => text,
            FluentValue::Number(number) => number.as_string(),
            _ => Cow::Borrowed(""),
        };
        let mut so_far = items.first().map(|first| text(first).into_owned()).unwrap_or_default();
        for (place, item) in items.iter().enumerate().skip(1) {
            let pair = Message::new(if place + 1 == items.len() { joiner } else { "list-comma" });
            so_far = self.say(&pair.with("first", Argument::text(so_far)).with("second", Argument::text(text(item))));
        }
        so_far
    }
}
