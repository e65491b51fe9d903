//! Draws the model into the parts of the markup.

use js_sys::Object;
use web_sys::HtmlElement;

use super::parts::Parts;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::status::{Banner, Card, Topic};
use crate::app::play::tempo::Tempo;
use crate::app::settings::{Look, Theme};
use crate::app::{Effect, Model};
use crate::dom::OrReport;
use crate::dom::animation::{Animation, Animator};
use crate::dom::host::Host;
use crate::dom::nodes::{
    add, add_button, add_text, flag, rewrite, set_attribute, set_text, set_variable,
};
use crate::dom::runtime::Runtime;
use crate::dom::tiles::Tiles;
use crate::dom::values::set;

/// What is on the screen, so that only changes are drawn.
pub struct View {
    tiles: Tiles,
    score: Option<u64>,
    best: Option<u64>,
    /// Whether Undo and Redo would do anything.
    steps: Option<[bool; 2]>,
    topic: Option<(Topic, bool)>,
    tip: Option<Phrase>,
    banner: Option<Banner>,
    /// Whether keys play everywhere, and whether there are Undo and Hint.
    features: Option<[bool; 3]>,
    look: Option<Look>,
    noted_look: Option<Look>,
    card: Option<Card>,
    spoke_last_with_pad: bool,
    gain: Option<Animation>,
    nudge: Option<Animation>,
    pub tempo: Tempo,
}

impl View {
    pub fn new(parts: &Parts, host: &Host) -> Self {
        Self {
            tiles: Tiles::new(parts.board.clone(), "tile", host.word(Text::GAP)),
            score: None,
            best: None,
            steps: None,
            topic: None,
            tip: None,
            banner: None,
            features: None,
            look: None,
            noted_look: None,
            card: None,
            spoke_last_with_pad: false,
            gain: None,
            nudge: None,
            tempo: Tempo::default(),
        }
    }

    /// Draws all but the card. Returns whether that needs [`draw_card`].
    pub fn draw(&mut self, runtime: &Runtime, effects: &[Effect]) -> bool {
        let (Runtime { parts, host, .. }, model) = (runtime, &*runtime.model());
        let position = model.game().position();
        let has_motion =
            effects.iter().any(|it| matches!(it, Effect::Animate(_) | Effect::Nudge(_)));
        let animator = if has_motion && self.tempo.allows_motion(host.frame()) {
            Animator::allowed(host, &parts.frame, model.settings().pace())
        } else {
            None
        };
        for animation in [&mut self.gain, &mut self.nudge] {
            animation.take_if(|it| it.offset().is_none());
        }
        let mut entrances = &[][..];
        for effect in effects {
            match (effect, animator) {
                (Effect::Say(phrases), _) => self.say(&parts.spoken, host, phrases),
                (Effect::Animate(list), _) => entrances = list,
                (Effect::Nudge(direction), Some(animator)) => {
                    self.nudge = Some(animator.nudge(&parts.board, *direction))
                }
                (Effect::ShowGain(gain), Some(animator)) => {
                    rewrite(&parts.gain, &format!("+{gain}"));
                    self.gain = Some(animator.float_up(&parts.gain));
                }
                _ => {}
            }
        }
        self.tiles.draw(position.board(), entrances, animator);
        draw_number(&parts.score, &mut self.score, position.score());
        draw_number(&parts.best, &mut self.best, model.best());
        // Not `disabled`, which would drop the keyboard's focus at the first move.
        let steps = [model.can_undo(), model.can_redo()];
        if is_news(&mut self.steps, steps) {
            for (button, can) in [&parts.undo, &parts.redo].into_iter().zip(steps) {
                set_attribute(button, "aria-disabled", if can { "false" } else { "true" });
            }
        }
        if is_news(&mut self.topic, (model.topic(), model.is_newcomer())) {
            set_attribute(&parts.game, "data-topic", model.topic().name());
            flag(&parts.board, "data-newcomer", model.is_newcomer());
        }
        if is_news(&mut self.tip, model.tip()) {
            set_text(&parts.tip, &host.say(&model.tip()));
        }
        if is_news(&mut self.banner, model.banner()) {
            let banner = model.banner();
            flag(&parts.game, "data-away", banner.leads_home);
            set_text(&parts.name, &host.say(&banner.name));
        }
        self.draw_frame(runtime, model);
        is_news(&mut self.card, model.card())
    }

    /// What only attributes and settings change.
    fn draw_frame(&mut self, Runtime { parts, host, world, .. }: &Runtime, model: &Model) {
        let config = &model.config;
        if is_news(&mut self.features, [config.page_keys, config.undo, config.coach]) {
            flag(&parts.frame, "data-page-keys", config.page_keys);
            flag(&parts.undo, "hidden", !config.undo);
            flag(&parts.redo, "hidden", !config.undo);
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
        let text = number.to_string();
        rewrite(element, &text);
        if old.map(|old| old.to_string().len()) != Some(text.len()) {
            set_variable(element, "--digits", text.len());
        }
    }
}

/// Call it with nothing borrowed: a card's button may have the focus, and the host may be listening.
pub fn draw_card(runtime: &Runtime) {
    let Runtime { parts, host, .. } = runtime;
    // The end of a game hides the direction buttons too.
    if parts
        .game
        .query_selector(".message :focus,[data-topic=over] .pad :focus")
        .or_report()
        .is_some()
    {
        parts.focus_board();
    }
    set_text(&parts.card, "");
    let card = runtime.model().card();
    let mut words = String::new();
    for phrase in &card.text {
        let joint = if card.title.is_some() { " · " } else { " " };
        words = if words.is_empty() { words } else { words + joint } + &host.say(phrase);
    }
    if card.title.is_some() || !words.is_empty() {
        let title = card
            .title
            .map(|title| host.say(&runtime.model().with_goal(title)) + " ")
            .unwrap_or_default();
        let paragraph = add_text(&parts.card, "p", "");
        add_text(&paragraph, "strong", &title);
        add_text(&paragraph, "span", &words);
    }
    if !card.buttons.is_empty() {
        let row = add(&parts.card, "div", "");
        for button in card.buttons {
            add_button(&row, button.action(), &host.word(button.label()));
        }
    }
}
