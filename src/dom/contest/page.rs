//! The contest's page: how the last attempt went, the way into the next, the rules and the table.

use game_2048_contest::{Phase, Standing};

use super::{race, table, way_in};
use crate::app::contest::Contest;
use crate::app::phrase::{Phrase, Text};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{duration, points, variant_name, words};
use crate::game::Variant;
use crate::library::Library;

/// Each part has a container even while it is empty. Otherwise a message from the server would shift
/// the nodes, and the name field would be made again while the player types.
pub fn view(contest: &Contest, library: &Library, host: &Host) -> Vec<Node> {
    let standing = contest.standing.as_ref();
    let title =
        standing.map(|it| node("h3.contest-title").child(node("bdi").text(&it.contest.title)));
    let is_loading = standing.is_none() && contest.trouble.is_none();
    let heading =
        Vec::from_iter(title.or(is_loading.then(|| words("p.waiting", host, Text::LOADING))));
    let parts = if contest.has_joined()
        && !contest.is_changing_player
        && contest.phase() == Some(Phase::Countdown)
    {
        vec![heading, race::countdown(contest, host)]
    } else {
        // Bringing in friends comes first in the lobby, and after the results later on.
        let invitation_if =
            |is_here| if is_here { race::invitation(contest, host) } else { Vec::new() };
        let round = standing.map(|it| table::view(it, host)).unwrap_or_default();
        let totals = race::totals(contest, host);
        let (first_table, second_table) =
            if contest.is_decided_by_totals() { (totals, round) } else { (round, totals) };
        let is_lobby = contest.phase() == Some(Phase::Lobby);
        vec![
            heading,
            vec![news(contest, library, host)],
            Vec::from_iter(race::podium(contest, host)),
            Vec::from_iter(standing.and_then(|it| rules(it, contest, host))),
            invitation_if(is_lobby),
            way_in::view(contest, library, host),
            race::lobby(contest, host),
            first_table,
            second_table,
            invitation_if(!is_lobby),
            way_in::identity(contest, library, host),
        ]
    };
    parts.into_iter().map(|part| node("div.contest").children(part)).collect()
}

fn news(contest: &Contest, library: &Library, host: &Host) -> Node {
    let (score, rank) = result(contest);
    let made_first = contest.race().filter(|_| !contest.is_decided_by_totals()).and_then(|race| {
        let phrase = Phrase::new(Text::RACE_MADE_FIRST).text("name", race.winner.clone()?);
        Some(phrase.text("tile", race.goal?.value().to_string()))
    });
    let phrases = made_first.into_iter().chain(contest.news(library));
    node("div.news")
        .attr("role", "status")
        .children(score.map(|score| node("strong").text(points(host, score))))
        .children(phrases.map(|phrase| node("p").text(host.say(&phrase))))
        .children(rank.map(|rank| node("b").text(host.say(&rank))))
}

/// The score of the attempt that has ended, and the player's rank.
fn result(contest: &Contest) -> (Option<u64>, Option<Phrase>) {
    let (attempt, players) =
        (contest.attempt(), contest.standing.as_ref().map_or(0, |it| it.players));
    let rank_of = |text, rank| Phrase::new(text).number("rank", rank).number("count", players);
    if contest.is_changing_player || attempt.is_some_and(|attempt| attempt.is_playing) {
        return (None, None);
    } else if contest.is_decided_by_totals() {
        let total = contest.race().and_then(|race| race.totals.iter().find(|total| total.is_you));
        return (None, total.map(|total| rank_of(Text::CONTEST_RANK, total.rank)));
    }
    let rank = contest.you().and_then(|you| you.place.as_ref()).map(|place| {
        // The rank is for the player's best attempt, which may not be the one whose score is above.
        let is_this_attempt = attempt.is_some_and(|attempt| attempt.id == place.entry);
        let text = if is_this_attempt { Text::CONTEST_RANK } else { Text::CONTEST_BEST };
        rank_of(text, place.rank).number("score", place.score)
    });
    (attempt.map(|attempt| attempt.score), rank)
}

/// A player who has raced knows the rules, and would rather have the table in sight.
fn rules(standing: &Standing, contest: &Contest, host: &Host) -> Option<Node> {
    let (info, race) = (&standing.contest, standing.race.as_ref());
    let is_new = !info.is_closed && contest.you().is_none_or(|you| you.used == 0);
    let takes_attempts = !info.is_closed && race.is_none();
    let attempts = match contest.attempts_left() {
        Some(left) => (left > 0).then(|| Phrase::new(Text::CONTEST_ATTEMPTS).number("count", left)),
        None => Some(Phrase::new(Text::CONTEST_UNLIMITED)),
    };
    let time = info.minutes.map(|minutes| duration((minutes * 60.0).round() as u64));
    let ends = info
        .ends
        .as_deref()
        .filter(|_| takes_attempts)
        .map(|ends| js_sys::Date::parse(ends) as u64);
    let goal = race.and_then(|race| race.goal);
    let phrases = [
        time.map(|time| Phrase::new(Text::CONTEST_TIME).text("time", time)),
        goal.map(|goal| Phrase::new(Text::RACE_FIRST_TO).text("tile", goal.value().to_string())),
        race.map(|_| Phrase::new(Text::RACE_SAME_TILES)),
        attempts.filter(|_| takes_attempts),
        is_new.then(|| Phrase::new(Text::CONTEST_UNAIDED)),
        (is_new && takes_attempts && info.attempts != Some(1))
            .then(|| Phrase::new(Text::CONTEST_BEST_COUNTS)),
        ends.map(|ends| Phrase::new(Text::CONTEST_ENDS).number("moment", ends)),
    ];
    let variant = Variant { size: info.size, rules: info.rules };
    let facts = phrases.iter().flatten().map(|phrase| host.say(phrase));
    let facts = [variant_name(host, variant)].into_iter().chain(facts);
    (is_new || race.is_none())
        .then(|| node("ul.rules").children(facts.map(|fact| node("li").text(fact))))
}
