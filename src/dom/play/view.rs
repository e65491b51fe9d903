//! Draws the model into the parts of the markup.

use js_sys::Object;
use web_sys::HtmlElement;

use super::parts::Parts;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::status::{Banner, Card, Tone};
use crate::app::settings::{Look, Switch, Theme};
use crate::app::{Effect, Model};
use crate::dom::OrReport;
use crate::dom::animation::{Animation, Animator};
use crate::dom::host::Host;
use crate::dom::nodes::{add, add_button, add_text, flag, set_attribute, set_text, set_variable};
use crate::dom::runtime::Runtime;
use crate::dom::tiles::Tiles;
use crate::dom::values::set;
use crate::dom::world::now;
use crate::size_tricks::decimal;

/// A program can play hundreds of moves between two frames. Nobody would see them slide.
const BURST_GAP_MS: u64 = 2;
const BURST_LENGTH: u8 = 8;

/// What is on the screen, so that only changes are drawn.
pub struct View {
    tiles: Tiles,
    score: Option<u64>,
    best: Option<u64>,
    can_undo: Option<bool>,
    mood: Option<Tone>,
    tip: Option<Phrase>,
    banner: Option<(Option<Banner>, bool)>,
    /// Whether keys play everywhere, and whether there are Undo and Hint.
    features: Option<[bool; 3]>,
    look: Option<Look>,
    noted_look: Option<Look>,
    cards: Option<Vec<Card>>,
    spoke_last_with_pad: bool,
    gain: Option<Animation>,
    nudge: Option<Animation>,
    drawn_at: u64,
    /// How many draws in a row have come hard on the last.
    burst: u8,
    /// The input being drawn has been waiting, so the device is not keeping up with motion.
    pub is_behind: bool,
}

impl View {
    pub fn new(parts: &Parts, host: &Host) -> Self {
        Self {
            tiles: Tiles::new(parts.board.clone(), "tile", host.word(Text::GAP)),
            score: None,
            best: None,
            can_undo: None,
            mood: None,
            tip: None,
            banner: None,
            features: None,
            look: None,
            noted_look: None,
            cards: None,
            spoke_last_with_pad: false,
            gain: None,
            nudge: None,
            drawn_at: 0,
            burst: 0,
            is_behind: false,
        }
    }

    /// Draws all but the cards. Returns whether those need [`draw_cards`].
    pub fn draw(&mut self, runtime: &Runtime, effects: &[Effect]) -> bool {
        let (Runtime { parts, host, .. }, model) = (runtime, &*runtime.model());
        let position = model.game().position();
        self.burst =
            if now() <= self.drawn_at + BURST_GAP_MS { self.burst.saturating_add(1) } else { 0 };
        let animator = if !std::mem::take(&mut self.is_behind) && self.burst < BURST_LENGTH {
            Animator::allowed(&parts.frame, model.settings().pace())
        } else {
            Animator::STILL
        };
        let mut entrances = &[][..];
        for effect in effects {
            match effect {
                Effect::Say(phrases) => self.say(&parts.spoken, host, phrases),
                _ if animator == Animator::STILL => {}
                Effect::Animate(list) => entrances = list,
                Effect::Nudge(direction) => {
                    self.nudge = Some(animator.nudge(&parts.board, *direction))
                }
                Effect::ShowGain(gain) => {
                    set_attribute(&parts.gain, "data-gain", &decimal(*gain));
                    self.gain = Some(animator.float_up(&parts.gain));
                }
                _ => {}
            }
        }
        self.tiles.draw(position.board(), entrances, animator);
        draw_number(&parts.score, &mut self.score, position.score());
        draw_number(&parts.best, &mut self.best, model.best());
        // Not `disabled`, which would drop the keyboard's focus at the first move.
        if is_news(&mut self.can_undo, model.can_undo()) {
            set_attribute(
                &parts.undo,
                "aria-disabled",
                if model.can_undo() { "false" } else { "true" },
            );
        }
        if is_news(&mut self.mood, model.mood()) {
            set_attribute(&parts.game, "data-mood", model.mood().name());
        }
        if is_news(&mut self.tip, model.tip()) {
            set_text(&parts.tip, &host.say(&model.tip()));
        }
        let has_clock = model.settings().is_on(Switch::Clock);
        if is_news(&mut self.banner, (model.banner(), has_clock)) {
            let banner = model.banner();
            flag(&parts.game, "data-banner", banner.is_some() || has_clock);
            flag(&parts.game, "data-away", banner.as_ref().is_some_and(|it| it.leads_home));
            set_text(&parts.name, &banner.map(|it| host.say(&it.name)).unwrap_or_default());
        }
        self.draw_frame(runtime, model);
        self.drawn_at = now();
        let old_cards = self.cards.replace(model.cards());
        old_cards != self.cards
    }

    /// What only attributes and settings change.
    fn draw_frame(&mut self, Runtime { parts, host, world, .. }: &Runtime, model: &Model) {
        let config = &model.config;
        if is_news(&mut self.features, [config.page_keys, config.undo, config.coach]) {
            flag(&parts.frame, "data-page-keys", config.page_keys);
            flag(&parts.undo, "hidden", !config.undo);
            flag(&parts.hint, "hidden", !config.coach);
        }
        let (look, chosen) = (model.look(), model.chosen_look());
        if self.look.as_ref() != Some(&look) {
            host.show_look(&look_object(self.look.insert(look)));
        }
        if config.saving && self.noted_look.as_ref() != Some(&chosen) {
            world.backend.note_look(&look_object(self.noted_look.insert(chosen)));
        }
    }

    /// Screen readers skip a text that equals the last, so every other one ends differently.
    fn say(&mut self, region: &HtmlElement, host: &Host, phrases: &[Phrase]) {
        let mut text = String::new();
        for phrase in phrases {
            text = text + &host.say(phrase) + " ";
        }
        self.spoke_last_with_pad ^= true;
        set_text(region, &(text + if self.spoke_last_with_pad { "\u{a0}" } else { "" }));
    }
}

/// A `Look` of `www/element/appearance.ts`.
fn look_object(look: &Look) -> Object {
    let object = Object::new();
    set(&object, "theme", &look.theme.map(Theme::name).into());
    set(&object, "language", &look.language.as_deref().into());
    set(&object, "directionButtons", &look.direction_buttons.into());
    object
}

fn is_news<T: PartialEq>(shown: &mut Option<T>, value: T) -> bool {
    shown.replace(value) != *shown
}

fn draw_number(element: &HtmlElement, shown: &mut Option<u64>, number: u64) {
    let old = shown.replace(number);
    if old != Some(number) {
        let text = decimal(number);
        set_text(element, &text);
        if old.map(|old| decimal(old).len()) != Some(text.len()) {
            set_variable(element, "--digits", text.len());
        }
    }
}

/// Call it with nothing borrowed: a card's button may have the focus, and the host may be listening.
pub fn draw_cards(runtime: &Runtime) {
    let (status, host) = (&runtime.parts.status, &runtime.host);
    if status.matches(":focus-within").or_report() {
        runtime.parts.focus_board();
    }
    set_text(status, "");
    for card in runtime.model().cards() {
        let element = add(status, "div", card.tone.name());
        let words = add(&element, "p", "");
        if let Some(title) = card.title {
            add_text(&words, "strong", "", &(host.word(title) + " "));
        }
        for (index, phrase) in card.text.iter().enumerate() {
            let joint = String::from(if index > 0 { " · " } else { "" });
            add_text(&words, "span", "", &(joint + &host.say(phrase)));
        }
        for button in card.buttons {
            add_button(&element, button.action(), &host.word(button.label()));
        }
    }
}
