//! Draws the model into the parts of the markup.

use web_sys::HtmlElement;

use super::parts::Parts;
use crate::app::phrase::Phrase;
use crate::app::status::Card;
use crate::app::{Effect, Model, World};
use crate::dom::animation::{Motion, Pace};
use crate::dom::browser::Browser;
use crate::dom::host::Host;
use crate::dom::nodes::{add, add_button, add_text, set_attribute, set_text, set_variable};
use crate::dom::tiles::Tiles;
use crate::text::decimal;

/// A program can play hundreds of moves between two frames. Nobody would see them slide.
const BURST_GAP_MS: u64 = 2;
const BURST_LENGTH: u8 = 8;

/// What is on the screen, so that only changes are drawn.
pub struct View {
    tiles: Tiles,
    score: Option<u64>,
    best: Option<u64>,
    can_undo: Option<bool>,
    mood: Option<&'static str>,
    tip: Option<&'static str>,
    settings: Option<String>,
    cards: Vec<Card>,
    spoke_last_with_pad: bool,
    gain: Option<Motion>,
    nudge: Option<Motion>,
    drawn_at: u64,
    /// How many draws in a row have come hard on the last.
    burst: u8,
    /// The input being drawn has been waiting, so the device is not keeping up with motion.
    pub is_behind: bool,
}

impl View {
    pub fn new(parts: &Parts, host: &Host) -> Self {
        set_text(&parts.status, "");
        Self {
            tiles: Tiles::new(parts.board.clone(), "tile", host.word("gap")),
            score: None,
            best: None,
            can_undo: None,
            mood: None,
            tip: None,
            settings: None,
            cards: Vec::new(),
            spoke_last_with_pad: false,
            gain: None,
            nudge: None,
            drawn_at: 0,
            burst: 0,
            is_behind: false,
        }
    }

    pub fn draw(&mut self, parts: &Parts, host: &Host, model: &Model, effects: &[Effect]) {
        let position = model.game().position();
        self.burst = if Browser.now() <= self.drawn_at + BURST_GAP_MS {
            self.burst.saturating_add(1)
        } else {
            0
        };
        let pace = if !std::mem::take(&mut self.is_behind) && self.burst < BURST_LENGTH {
            Pace::allowed(&parts.frame, model.settings.pace())
        } else {
            Pace::STILL
        };
        let mut entrances = &[][..];
        for effect in effects {
            match effect {
                Effect::Say(phrases) => self.say(&parts.spoken, host, phrases),
                _ if pace == Pace::STILL => {}
                Effect::Animate(list) => entrances = list,
                Effect::Nudge(direction) => self.nudge = Some(pace.nudge(&parts.board, *direction)),
                Effect::ShowGain(gain) => {
                    set_attribute(&parts.gain, "data-gain", &decimal(*gain));
                    self.gain = Some(pace.float_up(&parts.gain));
                }
                Effect::TurnPage | Effect::AskForHint | Effect::Emit(_) => {}
            }
        }
        self.tiles.draw(position.board(), entrances, pace);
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
            set_attribute(&parts.game, "data-mood", model.mood());
        }
        if is_news(&mut self.tip, model.tip()) {
            set_text(&parts.tip, &host.word(model.tip()));
        }
        if self.settings.as_ref() != Some(&model.settings.0) {
            host.apply_settings(self.settings.insert(model.settings.0.clone()));
        }
        let cards = model.cards();
        if cards != self.cards {
            draw_cards(&parts.status, host, &cards);
            self.cards = cards;
        }
        self.drawn_at = Browser.now();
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

fn is_news<T: Copy + PartialEq>(shown: &mut Option<T>, value: T) -> bool {
    shown.replace(value) != Some(value)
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

fn draw_cards(status: &HtmlElement, host: &Host, cards: &[Card]) {
    set_text(status, "");
    for card in cards {
        let element = add(status, "div", card.tone);
        let words = add(&element, "p", "");
        if let Some(title) = &card.title {
            add_text(&words, "strong", "", &(host.say(title) + " "));
        }
        for (index, phrase) in card.text.iter().enumerate() {
            let joint = String::from(if index > 0 { " · " } else { "" });
            add_text(&words, "span", "", &(joint + &host.say(phrase)));
        }
        for action in card.actions {
            add_button(&element, action, &host.word(action));
        }
    }
}
