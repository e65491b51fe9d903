//! Starting a race against a friend, and telling the player how it stands.

use std::cmp::Ordering;

use super::notices::Notice;
use super::on_board::OnBoard;
use super::race::{self, Friend, Race, Standing};
use super::state::Play;
use crate::app::attributes::Attribute;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::options;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::game::{Game, Position};
use crate::library::player_name;

impl Play {
    /// The friend's game that the one on the board races against.
    pub fn rival(&self) -> Option<&Game> {
        self.on_board.race().map(|race| &race.friend.game)
    }

    /// The friend whom a race's result is about.
    pub fn friend_in_result(&self) -> Option<&Friend> {
        let racing = self.on_board.race().map(|race| &race.friend);
        self.answer.as_ref().map(|answer| &answer.friend).or(racing)
    }

    /// Whether the result on show is one that the friend has sent.
    pub fn friend_knows_result(&self) -> bool {
        self.answer.is_some() || self.on_board.race().is_some_and(|race| race.is_settled)
    }

    /// The name in the link that the page was opened with. It may be empty.
    pub(super) fn name_in_link(&self) -> String {
        player_name(self.config.attributes.raw(Attribute::From).unwrap_or_default())
    }

    /// The text `named` with the name of whoever sent the game on the board, or else `nameless`. A
    /// challenge that was sent before the first move starts no race, so only its link has the name.
    pub fn about_friend(&self, nameless: Text, named: Text) -> Phrase {
        let is_linked = self.config.options.seed.as_ref() == Some(self.game().seed());
        let name = match self.on_board.race() {
            Some(race) => race.friend.name.clone(),
            None if is_linked => self.name_in_link(),
            None => String::new(),
        };
        race::about(&name, nameless, named)
    }

    pub fn rival_at_same_move(&self) -> Option<Position> {
        self.on_board.race()?.rival_at_same_move(self.game().position())
    }

    pub fn standing(&self) -> Option<Standing> {
        Some(self.on_board.race()?.standing(self.game().position()))
    }

    /// The player's final score compared with the friend's. `None` until the game is over.
    pub fn race_result(&self) -> Option<Ordering> {
        if let Some(answer) = &self.answer {
            return Some(answer.sent.figures.score.cmp(&answer.friend.game.position().score()));
        }
        self.standing().filter(|_| self.is_over()).map(|standing| standing.lead)
    }

    /// Takes up a friend's challenge with the game on the board.
    pub fn race_against(&mut self, friend: Friend, cx: &mut Context) {
        if self.is_own_challenge(&friend.game) {
            return self.notices.add(Notice::BadLink(Phrase::new(Text::OWN_CHALLENGE)));
        }
        self.start_race(Race::new(friend), cx);
    }

    /// Saves a friend's game beside the one on the board, and shows the result if there is one.
    pub(super) fn start_race(&mut self, started: Race, cx: &mut Context) {
        let OnBoard::Saved { saved, race } = &mut self.on_board else { return };
        let friend = &started.friend;
        self.library.add_rival(saved.id, &friend.game, &friend.name, cx.world.now());
        *race = Some(Box::new(started));
        if self.is_over() && !self.is_dialog_open() {
            self.open_page(Page::Challenge, cx);
        }
    }

    /// Whether the player has opened a link that they sent themselves. The "friend's" game is then
    /// just an earlier position of their own.
    fn is_own_challenge(&self, rival: &Game) -> bool {
        let (ours, end) = (self.game(), rival.position());
        let entry = self.on_board.id().and_then(|id| self.library.entry(id));
        let is_known =
            entry.is_some_and(|entry| entry.rivals.iter().any(|it| it.score == end.score()));
        let has_turn = (ours.first_turn().max(1)..=ours.last_turn()).contains(&end.turn());
        !is_known && has_turn && ours.position_at(end.turn()) == *end
    }

    /// Takes up the race that is saved beside the game on the board, if there is one.
    pub(super) fn load_saved_race(&mut self) {
        if let OnBoard::Saved { saved, race: race @ None } = &mut self.on_board
            && let Some(entry) =
                self.library.entry(saved.id).filter(|it| !it.rival.value.is_empty())
        {
            let game = options::game(&entry.rival.value).and_then(options::rival);
            let name = entry.rivals.first().map(|latest| player_name(&latest.name));
            let friend = |game| Friend { game, name: name.unwrap_or_default() };
            *race = game.ok().map(friend).map(Race::new).map(Box::new);
        }
    }

    /// Speaks to a screen reader. In a race it adds the standing whenever the lead has changed, and
    /// whenever the score is read out.
    pub(super) fn say(&mut self, mut phrases: Vec<Phrase>, cx: &mut Context) {
        if let OnBoard::Saved { saved, race: Some(race) } = &mut self.on_board {
            let standing = race.standing(saved.game.position());
            let has_score = phrases.iter().any(|phrase| phrase.key == Text::SAY_SCORE);
            if has_score || standing.lead != race.spoken_lead {
                phrases.push(standing.phrase);
            }
            race.spoken_lead = standing.lead;
        }
        cx.effects.push(Effect::Say(phrases));
    }
}
