//! Moves the games of `?seed=` and `?board=` links into the site's namespace.
//!
//! Old saves have them under `link-` keys. Embedded elements still save there, but mark their heads
//! as `separate`, and those games stay.
//!
//! Storage may stop taking writes at any point, so every step can be repeated without harm. A game
//! is copied and then removed before the next one, so storage needs spare room for only one game.

use super::dropped::Dropped;
use super::game_id::GameId;
use super::head::Head;
use super::keys::{DERIVED, GameKeys, Namespace, Note};
use super::kind::Kind;
use super::library::Store;
use super::lineage::Version;
use super::statistics::Tally;
use super::{games, value};
use crate::game::{Origin, Variant};

/// The text of a `tops-` or `scores-` value that includes the sums of the links. It is part of the
/// same write as the sum, so an interrupted migration cannot add them twice.
const INCLUDES_LINKS: &str = "links";

impl Store {
    /// Call it when the site opens. It writes nothing if there is nothing left to migrate.
    pub fn migrate_link_games(&mut self) {
        let mut site = Self::new(std::mem::take(&mut self.mirror), "");
        site.mirror.is_migrating = true;
        let dropped = Dropped::read(&site.mirror, &site.namespace);
        for (link, head) in site.link_games() {
            site.copy_link_game(&link, &head);
            if !dropped.begun_at(head.begun()).is_empty() {
                // The site had a copy of this game, and still counts it among the dropped ones.
                site.count_once(Dropped::read(&site.mirror, &site.namespace));
            }
            site.remove_link_game(&link);
        }
        site.add_link_sums();
        site.mirror.is_migrating = false;
        self.mirror = site.mirror;
    }

    fn link_games(&self) -> Vec<(GameKeys, Head)> {
        let slots = self.mirror.starting_with(DERIVED).iter();
        slots
            .filter_map(|slot| {
                let head = slot.head.as_deref().filter(|head| !head.separate)?;
                Some((GameKeys::of_head(&slot.key)?, head.clone()))
            })
            .collect()
    }

    /// The game keeps its id, so the site's `last` and `playing` still lead to it.
    ///
    /// An import or an interrupted migration may have left a copy under that id. Then the one that
    /// was played further stays. If they were played on in two ways, the link's gets the next id.
    fn copy_link_game(&mut self, link: &GameKeys, head: &Head) {
        let theirs = Version::read(&self.mirror, link, head);
        let free_id = self.free_id(head.id);
        let copies: Vec<Version> = (head.id.0..free_id.0)
            .map(GameId)
            .filter_map(|id| self.head(id).filter(|ours| ours.tail.seed() == head.tail.seed()))
            .map(|ours| Version::read(&self.mirror, &self.keys(ours.id), ours))
            .collect();
        let id = match copies.iter().rfind(|ours| ours.holds(&theirs)) {
            Some(ours) => ours.head.id,
            None => {
                let earlier = copies.iter().find(|ours| theirs.holds(ours));
                let id = earlier.map_or(free_id, |ours| ours.head.id);
                let head = Head { kind: self.site_kind(head), ..head.clone() };
                self.copy_moves(link, &self.keys(id), &head);
                id
            }
        };
        // The undone moves follow the head. Beside an older head, they would make it look up to date.
        if let Some(undone) = self.mirror.get(&link.note(Note::Undone)).map(str::to_owned)
            && copies.iter().all(|ours| ours.head.id != id || theirs.holds(ours))
        {
            self.mirror.put(&self.keys(id).note(Note::Undone), Some(undone));
        }
        let rivals = self.mirror.get(&link.note(Note::Rival)).map(str::to_owned);
        if let Some((scores, record)) = rivals.as_deref().and_then(value::open) {
            self.merge_rivals(id, scores, record);
        }
        let variant = head.tail.variant();
        self.raise_best(variant, self.best_in(&link.namespace, variant));
    }

    /// To the site, a game on a link's seed is a challenge, unless it is a copy of the site's own.
    fn site_kind(&self, head: &Head) -> Kind {
        let is_links_own = head.kind == Kind::Own
            && head.tail.origin() == Origin::Seeded
            && self.head(head.id).is_none_or(|ours| ours.kind != Kind::Own);
        if is_links_own { Kind::Challenge } else { head.kind }
    }

    /// Writes a game's chunks under other keys, and then `head`.
    fn copy_moves(&mut self, from: &GameKeys, to: &GameKeys, head: &Head) {
        for chunk in self.mirror.starting_with(&from.chunk_prefix()).to_vec() {
            self.mirror.put(&to.chunk_like(&chunk.key), Some(chunk.value));
        }
        self.mirror.put(&to.head(), Some(head.to_value()));
    }

    /// The head goes last, because it is what makes the next opening finish the job. The link's
    /// bests and sums stay, for an embedded element with the same seed.
    fn remove_link_game(&mut self, link: &GameKeys) {
        let namespace = &link.namespace;
        if self.heads_in(namespace).len() == 1 {
            let playing = Variant::all().map(|variant| namespace.variant_key("playing", variant));
            for key in playing.chain([namespace.key("last"), namespace.key("opened")]) {
                self.mirror.put(&key, None);
            }
        }
        games::replace(&mut self.mirror, link, None);
    }

    /// Adds the figures of the games that links have dropped to those of the site.
    fn add_link_sums(&mut self) {
        let slots = self.mirror.starting_with(DERIVED).iter();
        let links = slots.map(|slot| Namespace::of(&slot.key));
        let mut links: Vec<Namespace> =
            links.filter(|(_, name)| name.starts_with("tops-")).map(|(link, _)| link).collect();
        links.dedup();
        for variant in Variant::all() {
            let (ours, mut sum) = (self.summed(variant), self.summed(variant));
            for link in &links {
                sum.add_all(&Tally::read(&self.mirror, link, variant));
            }
            if sum == ours {
                continue;
            }
            for (name, numbers) in [("tops", &sum.tops), ("scores", &sum.scores)] {
                let key = self.namespace.variant_key(name, variant);
                if value::text(self.mirror.get(&key)) != INCLUDES_LINKS {
                    self.mirror.put(&key, Some(value::seal(numbers, INCLUDES_LINKS)));
                }
            }
        }
    }
}
