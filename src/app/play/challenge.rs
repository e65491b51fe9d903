//! A race against a friend's game, on the same tiles.

use std::cmp::Ordering;

use super::status::Notice;
use crate::app::menu::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::{Effect, Model, options};
use crate::game::{Game, Position};

pub struct Rival {
    /// The id of the player's game that races against it.
    against: u64,
    game: Game,
    /// Until it is saved: how long the player's game was when the link came.
    came_at: Option<u64>,
    /// The player's score against it, as last spoken.
    lead: Ordering,
}

/// How the race stands.
pub struct Standing {
    lead: Ordering,
    pub phrase: Phrase,
    /// The friend's score that it goes by.
    pub theirs: u64,
}

pub fn verdict(result: Ordering) -> Text {
    match result {
        Ordering::Greater => Text::RACE_WON,
        Ordering::Equal => Text::RACE_TIED,
        Ordering::Less => Text::RACE_LOST,
    }
}

impl Model {
    /// The friend's game, at its end. One that was too long for a link has no moves.
    pub fn rival(&self) -> Option<&Game> {
        self.rival.as_ref().filter(|rival| rival.against == self.current.id).map(|it| &it.game)
    }

    /// How the friend stood after as many moves as the player has made, and never later.
    pub fn rival_at_same_move(&self) -> Option<Position> {
        let (rival, turn) = (self.rival()?, self.game().position().turn());
        (rival.first_turn() <= turn).then(|| rival.position_at(turn.min(rival.last_turn())))
    }

    /// The player's final score against the friend's.
    pub fn race_result(&self) -> Option<Ordering> {
        let (ours, theirs) = (self.game().position(), self.rival()?.position());
        ours.is_over().then(|| ours.score().cmp(&theirs.score()))
    }

    /// With no moves of the friend's to follow, or none left to make, it is by their final score.
    pub fn standing(&self) -> Option<Standing> {
        let (ours, end) = (self.game().position(), *self.rival()?.position());
        let theirs = self.rival_at_same_move().filter(|_| !ours.is_over()).unwrap_or(end).score();
        let lead = ours.score().cmp(&theirs);
        let text = match lead {
            _ if ours.is_over() => verdict(lead),
            Ordering::Greater => Text::RACE_AHEAD,
            Ordering::Equal => Text::RACE_LEVEL,
            Ordering::Less => Text::RACE_BEHIND,
        };
        let phrase = Phrase::new(text).number("count", ours.score().abs_diff(theirs));
        Some(Standing { lead, phrase, theirs })
    }

    /// A screen reader gets the standing with the score, and when the lead changes hands.
    pub(in crate::app) fn speak_standing(&mut self) {
        let (Some(standing), Some(rival)) = (self.standing(), &mut self.rival) else { return };
        let is_news = std::mem::replace(&mut rival.lead, standing.lead) != standing.lead;
        for effect in &mut self.effects {
            if let Effect::Say(phrases) = effect
                && (is_news || phrases.iter().any(|phrase| phrase.key == Text::SAY_SCORE))
            {
                phrases.push(standing.phrase.clone());
            }
        }
    }

    pub(in crate::app) fn race_against(&mut self, game: Game, is_new: bool) {
        let came_at = is_new.then_some(self.game().last_turn());
        self.rival = Some(Rival { against: self.current.id, game, came_at, lead: Ordering::Equal });
    }

    /// Saves a friend's game beside the one on the board, and shows the result if there is one.
    pub(in crate::app) fn greet_rival(&mut self) {
        let id = self.current.id;
        let Some(rival) = self.rival.as_mut().filter(|it| it.against == id) else { return };
        let Some(came_at) = rival.came_at.take() else { return };
        let (end, record) = (*rival.game.position(), rival.game.record().to_string());
        let is_known = self.store.rivals(id).is_some_and(|it| it.0.contains(&end.score()));
        let (ours, turn) = (self.game(), end.turn());
        let is_kept = (ours.first_turn().max(1)..=came_at.min(ours.last_turn())).contains(&turn);
        if !is_known && is_kept && ours.position_at(turn) == end {
            self.rival = None;
            self.find_rival();
            return self.notify(Notice::BadLink(Phrase::new(Text::OWN_CHALLENGE)));
        }
        self.store.add_rivals(id, vec![end.score()], &record);
        if self.race_result().is_some() && !self.dialog.is_open() {
            self.open_page(Page::Challenge);
        }
    }

    /// Reads the saved rival of a game that has come on the board.
    pub(in crate::app) fn find_rival(&mut self) {
        if self.rival().is_none()
            && let Some((_, record)) = self.store.rivals(self.current.id)
            && let Ok(game) = options::game(record)
        {
            self.race_against(game, false);
        }
    }
}
