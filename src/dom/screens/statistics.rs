use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::learn::accuracy;
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    as_tile, duration, figures, moves, number, percentage, variant_choices, words,
};
use crate::game::Variant;
use crate::store::{Statistics, Tally};

pub fn view(variant: Variant, play: &Play, host: &Host) -> Vec<Node> {
    let Statistics { best, fastest, tally } = play.store.statistics(variant, play.config.goal);
    let choices = variant_choices(host, variant, false).into_iter();
    let mut nodes: Vec<_> = choices.filter(|_| !play.config.locked).collect();
    let headline = [
        (Text::GAMES, tally.games()),
        (Text::WINS, tally.reaching(play.config.goal)),
        (Text::BEST, best.any),
        (Text::BEST_UNAIDED, best.unaided),
    ];
    nodes.push(figures(host, &headline));
    nodes.extend(fastest.map(|win| {
        let record = format!("{} · {}", duration(win.seconds), moves(host, win.turn));
        let name = node("span").text(host.say(&play.with_goal(Text::FASTEST)));
        node("p.between").child(name).child(node("b").text(record))
    }));
    if tally.games() == 0 {
        nodes.push(words("p", host, Text::NO_GAMES));
    } else {
        let highest = tally.scores.iter().copied().max().unwrap_or(0);
        nodes.extend([
            words("h3", host, Text::RECENT_SCORES),
            chart(&tally.scores, highest, number, host),
        ]);
        let accuracies = accuracy::recent(&play.store, variant);
        if !accuracies.is_empty() {
            nodes.extend([
                words("h3", host, Text::RECENT_ACCURACY),
                chart(&accuracies, 100, percentage, host),
            ]);
        }
        nodes.extend([words("h3", host, Text::TOP_TILES), top_tiles(&tally, host)]);
    }
    nodes.push(
        node("p.note").text(host.word(Text::HELP_NOTE) + " " + &host.word(Text::STATISTICS_NOTE)),
    );
    nodes
}

fn percent(part: u64, whole: u64) -> u64 {
    part.saturating_mul(100) / whole.max(1)
}

fn chart(values: &[u64], highest: u64, write: fn(&Host, u64) -> String, host: &Host) -> Node {
    let spoken: Vec<String> = values.iter().map(|&value| write(host, value)).collect();
    let bars = values.iter().zip(&spoken).map(|(&value, spoken)| {
        node("div").attr("--part", percent(value, highest).to_string()).attr("title", spoken)
    });
    node("div.chart")
        .attr("role", "img")
        .attr("aria-label", spoken.join("; "))
        .attr("data-highest", write(host, highest))
        .children(bars)
}

/// From the largest tile down to the first that every game reached.
fn top_tiles(tally: &Tally, host: &Host) -> Node {
    let tiles = (1..tally.tops.len().min(64) as u8).rev().filter_map(Tile::from_exponent);
    let mut rows = Vec::new();
    for tile in tiles.filter(|&tile| tally.reaching(tile) > 0) {
        let (count, games) = (tally.reaching(tile), tally.games());
        let share = Phrase::new(Text::SHARE_OF_GAMES).number("count", count).number("games", games);
        rows.push(
            node("li")
                .child(as_tile(node("div.badge"), Some(tile)))
                .child(node("div.meter").attr("--part", percent(count, games).to_string()))
                .child(node("span").text(host.say(&share))),
        );
        if count == games {
            break;
        }
    }
    node("ol.tops").children(rows)
}
