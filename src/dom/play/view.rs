//! Draws the first screen into the [`Frame`].

use web_sys::HtmlElement;

use super::animation::{Animation, Animations};
use super::frame::Frame;
use super::tiles::{Tiles, set_size};
use crate::app::config::Features;
use crate::app::effect::Effect;
use crate::app::input::tempo::Tempo;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::{Banner, Card, Play, Topic};
use crate::app::settings::Look;
use crate::board::Size;
use crate::dom::browser::host::Host;
use crate::dom::browser::nodes::{
    add, add_text, flag, rewrite, set_attribute, set_disabled, set_text, set_variable,
};
use crate::dom::browser::values::to_js;
use crate::dom::browser::world::Backend;

pub struct View {
    tiles: Tiles,
    shown: Shown,
    score: Number,
    best: Number,
    /// The points that float up from the score.
    gain: Option<Animation>,
    /// The shake of the board after an impossible move.
    nudge: Option<Animation>,
    /// How many announcements a screen reader has been given.
    announcements: u32,
    pub tempo: Tempo,
}

/// What is on the screen, so that only changes are drawn.
#[derive(Default)]
struct Shown {
    size: LastDrawn<Size>,
    can_undo: LastDrawn<bool>,
    can_redo: LastDrawn<bool>,
    topic: LastDrawn<Topic>,
    is_newcomer: LastDrawn<bool>,
    shows_today: LastDrawn<bool>,
    tip: LastDrawn<Phrase>,
    banner: LastDrawn<Banner>,
    card: LastDrawn<Card>,
    page_keys: LastDrawn<bool>,
    features: LastDrawn<Features>,
    look: LastDrawn<Look>,
    noted_look: LastDrawn<Look>,
}

/// The value that was last drawn, if any.
pub struct LastDrawn<T>(Option<T>);

impl<T> Default for LastDrawn<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> LastDrawn<T> {
    /// Remembers `value`, and returns it if it has to be drawn.
    pub fn changed_to(&mut self, value: T) -> Option<&T> {
        if self.0.as_ref() == Some(&value) { None } else { Some(self.0.insert(value)) }
    }
}

impl View {
    pub fn new(frame: &Frame, host: &Host) -> Self {
        Self {
            tiles: Tiles::new(frame.board.clone(), "tile", &host.word(Text::GAP)),
            shown: Shown::default(),
            score: Number::default(),
            best: Number::default(),
            gain: None,
            nudge: None,
            announcements: 0,
            tempo: Tempo::default(),
        }
    }

    /// Draws all but the card. Returns whether that has changed, and needs [`draw_card`].
    pub fn draw(
        &mut self,
        play: &Play,
        effects: &[Effect],
        frame: &Frame,
        host: &Host,
        animations: &Animations,
    ) -> bool {
        self.draw_board(play, effects, frame, host, animations);
        self.score.draw(play.position().score(), &frame.score, host);
        self.best.draw(play.best(), &frame.best, host);
        self.draw_toolbar(play, frame);
        self.draw_words(play, frame, host);
        self.shown.card.changed_to(play.card()).is_some()
    }

    /// Applies the theme and the language, and notes the player's choices for the next first paint.
    pub fn draw_look(&mut self, play: &Play, host: &Host, backend: &Backend) {
        if let Some(look) = self.shown.look.changed_to(play.look()) {
            host.show_look(to_js(look));
        }
        if play.config.features.saving
            && let Some(chosen) = self.shown.noted_look.changed_to(play.settings().look())
        {
            backend.note_look(to_js(chosen));
        }
    }

    fn draw_board(
        &mut self,
        play: &Play,
        effects: &[Effect],
        frame: &Frame,
        host: &Host,
        animations: &Animations,
    ) {
        let has_motion =
            effects.iter().any(|it| matches!(it, Effect::Animate(_) | Effect::Nudge(_)));
        let animator = if has_motion && self.tempo.allows_motion(host.animation_frame()) {
            animations.animator(play.settings().pace())
        } else {
            None
        };
        self.gain.take_if(|gain| gain.is_at_rest());
        self.nudge.take_if(|nudge| nudge.is_at_rest());
        let mut entrances = &[][..];
        for effect in effects {
            match (effect, animator) {
                (Effect::Say(phrases), _) => {
                    self.announcements += 1;
                    set_text(&frame.spoken, &announcement(phrases, self.announcements, host));
                }
                (Effect::Animate(list), _) => entrances = list,
                (Effect::Nudge(direction), Some(animator)) => {
                    self.nudge = Some(animator.nudge(&frame.board, *direction));
                }
                (Effect::ShowGain(gain), Some(animator)) => {
                    rewrite(&frame.gain, &format!("+{gain}"));
                    self.gain = Some(animator.float_up(&frame.gain));
                }
                _ => {}
            }
        }
        if let Some(&size) = self.shown.size.changed_to(play.game().variant().size) {
            set_size(&frame.game, size);
        }
        self.tiles.draw(play.position().board(), entrances, animator);
    }

    fn draw_toolbar(&mut self, play: &Play, frame: &Frame) {
        if let Some(can_undo) = self.shown.can_undo.changed_to(play.can_undo()) {
            set_disabled(&frame.undo, !can_undo);
        }
        if let Some(can_redo) = self.shown.can_redo.changed_to(play.can_redo()) {
            set_disabled(&frame.redo, !can_redo);
        }
        if let Some(features) = self.shown.features.changed_to(play.config.features) {
            flag(&frame.undo, "hidden", !features.undo);
            flag(&frame.redo, "hidden", !features.undo);
            flag(&frame.hint, "hidden", !features.coach);
        }
        if let Some(&page_keys) = self.shown.page_keys.changed_to(play.config.page_keys) {
            flag(&frame.outer, "data-page-keys", page_keys);
        }
    }

    fn draw_words(&mut self, play: &Play, frame: &Frame, host: &Host) {
        if let Some(topic) = self.shown.topic.changed_to(play.topic()) {
            set_attribute(&frame.game, "data-topic", topic.name());
        }
        if let Some(&is_newcomer) = self.shown.is_newcomer.changed_to(play.is_newcomer()) {
            flag(&frame.board, "data-newcomer", is_newcomer);
        }
        if let Some(&shows_today) = self.shown.shows_today.changed_to(play.shows_today()) {
            flag(&frame.game, "data-today", shows_today);
        }
        if let Some(tip) = self.shown.tip.changed_to(play.tip()) {
            set_text(&frame.tip, &host.say(tip));
        }
        if let Some(banner) = self.shown.banner.changed_to(play.banner()) {
            flag(&frame.game, "data-away", banner.leads_home);
            set_text(&frame.name, &host.say(&banner.name));
        }
    }
}

/// The text for a live region. Screen readers skip a text that equals the last one, so every second
/// announcement ends in an invisible space.
pub fn announcement(phrases: &[Phrase], count: u32, host: &Host) -> String {
    let sentences: String = phrases.iter().map(|phrase| host.say(phrase) + " ").collect();
    if count % 2 == 1 { sentences + "\u{a0}" } else { sentences }
}

/// A score in the header.
#[derive(Default)]
struct Number {
    value: LastDrawn<u64>,
    /// How many characters it has, which sets the size of its type.
    length: LastDrawn<usize>,
}

impl Number {
    fn draw(&mut self, value: u64, element: &HtmlElement, host: &Host) {
        if self.value.changed_to(value).is_some() {
            let text = host.say(&Phrase::new(Text::NUMBER).number("count", value));
            rewrite(element, &text);
            if let Some(&length) = self.length.changed_to(text.chars().count()) {
                set_variable(element, "--digits", length);
            }
        }
    }
}

/// Call [`Frame::rescue_focus`] first.
pub fn draw_card(card: &Card, frame: &Frame, host: &Host) {
    set_text(&frame.card, "");
    if card.title.is_some() || !card.text.is_empty() {
        let title = card.title.as_ref().map(|title| host.say(title) + " ");
        let separator = if title.is_some() { " · " } else { " " };
        let sentences: Vec<_> = card.text.iter().map(|phrase| host.say(phrase)).collect();
        let paragraph = add(&frame.card, "p", "");
        add_text(&paragraph, "strong", &title.unwrap_or_default());
        add_text(&paragraph, "span", &sentences.join(separator));
    }
    if !card.buttons.is_empty() {
        let row = add(&frame.card, "div", "");
        for button in &card.buttons {
            let element = add_text(&row, "button", &host.word(button.label()));
            set_attribute(&element, "data-action", button.action());
        }
    }
}
