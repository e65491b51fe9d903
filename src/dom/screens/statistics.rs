use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::learn::accuracy;
use crate::app::screens::statistics::{Period, Selection, bars};
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::variant_picker::variant_picker;
use crate::dom::markup::widgets::{
    Choice, as_tile, choices, columns, duration, figures, moves, number, percentage, words,
};
use crate::library::{Kind, Statistics, Tally, TileTimes, Time};

pub fn view(&shown: &Selection, now: u64, play: &Play, host: &Host) -> Vec<Node> {
    let Selection { variant, is_elsewhere, .. } = shown;
    let (goal, since) = (play.goal_on(variant), shown.period.start(now));
    let statistics = match is_elsewhere {
        true => play.library.statistics_elsewhere(variant, goal, since),
        false => play.library.statistics(variant, goal, since),
    };
    let Statistics { best, fastest, tally, .. } = &statistics;
    let mut nodes = Vec::new();
    if is_elsewhere || play.library.history().any(|game| game.kind == Kind::Elsewhere) {
        nodes.push(places(shown, play, host));
    }
    if !play.config.locked {
        let choose = |variant| Message::Statistics(Selection { variant, ..shown });
        nodes.extend(variant_picker(host, variant, false, &choose));
    }
    nodes.push(periods(shown, host));
    let mut headline = vec![
        (Text::GAMES, tally.games()),
        (Text::WINS, tally.reaching(goal)),
        (Text::BEST, best.any),
    ];
    // A replay does not say whether its player had help.
    headline.extend((!is_elsewhere).then_some((Text::BEST_UNAIDED, best.unaided)));
    nodes.push(figures(host, &headline));
    nodes.extend(statistics.mean.map(|it| fact(host.word(Text::MEAN_SCORE), number(host, it))));
    // Games from elsewhere are in the order of their import, which shows no trend.
    nodes.extend(
        statistics
            .trend
            .filter(|_| !is_elsewhere)
            .map(|it| fact(host.word(Text::TREND), signed(it, host))),
    );
    nodes.extend(fastest.filter(|_| !is_elsewhere).map(|Time { seconds, turn }| {
        let record = format!("{} · {}", duration(seconds), moves(host, turn));
        fact(host.say(&Phrase::new(Text::FASTEST).text("goal", goal.value().to_string())), record)
    }));
    let mut charts = Vec::new();
    if tally.games() == 0 {
        charts.push(words("p", host, Text::NO_GAMES));
    } else {
        charts.extend(score_chart(&statistics, host));
        if !is_elsewhere {
            charts.extend(accuracy_chart(accuracy::since(&play.library, variant, since), host));
        }
        charts.extend([words("h3", host, Text::TOP_TILES), top_tiles(tally, host)]);
        charts.extend(tile_times(&statistics.times, host));
    }
    charts.push(node("p.note").text(match is_elsewhere {
        true => host.word(Text::ELSEWHERE_NOTE),
        false => host.word(Text::HELP_NOTE) + " " + &host.word(Text::STATISTICS_NOTE),
    }));
    vec![columns(nodes, charts)]
}

/// Chooses between the games that were played here and those from elsewhere.
fn places(shown: Selection, play: &Play, host: &Host) -> Node {
    let imported = || play.library.history().filter(|game| game.kind == Kind::Elsewhere);
    // Turning to the imported games shows a board that has some.
    let has_some = imported().any(|game| game.start.variant == shown.variant);
    let other = imported().next().filter(|_| !has_some && !play.config.locked);
    let elsewhere = other.map_or(shown.variant, |game| game.start.variant);
    let places = [(Text::PLAYED_HERE, false, shown.variant), (Text::ELSEWHERE, true, elsewhere)];
    let choice = |(label, is_elsewhere, variant)| Choice {
        label: host.word(label),
        about: None,
        is_chosen: is_elsewhere == shown.is_elsewhere,
        message: Message::Statistics(Selection { variant, is_elsewhere, ..shown }),
    };
    choices(host, Text::GAMES, places.into_iter().map(choice))
}

fn periods(shown: Selection, host: &Host) -> Node {
    let choice = |period| Choice {
        label: host.word(match period {
            Period::Week => Text::WEEK,
            Period::Month => Text::THIRTY_DAYS,
            Period::Year => Text::YEAR,
            Period::AllTime => Text::ALL_TIME,
        }),
        about: None,
        is_chosen: period == shown.period,
        message: Message::Statistics(Selection { period, ..shown }),
    };
    choices(host, Text::PERIOD, Period::ALL.into_iter().map(choice))
}

fn fact(name: String, value: String) -> Node {
    node("p.between")
        .child(node("span").text(name))
        .child(node("b").attr("dir", "auto").text(value))
}

fn signed(percent: i64, host: &Host) -> String {
    let sign = if percent < 0 { "−" } else { "+" };
    format!("{sign}{}", percentage(host, percent.unsigned_abs()))
}

fn score_chart(Statistics { tally, span, .. }: &Statistics, host: &Host) -> Vec<Node> {
    let bars = bars(&tally.scores);
    let title = if bars.len() < tally.scores.len() { Text::MEAN_SCORES } else { Text::SCORES };
    let chart = chart(&bars, bars.iter().copied().max().unwrap_or(0), number, host);
    vec![words("h3", host, title), dated(chart, *span, host)]
}

/// Each of the games is when it began, and its accuracy.
fn accuracy_chart(games: Vec<(u64, u64)>, host: &Host) -> Vec<Node> {
    let (dates, percents): (Vec<u64>, Vec<u64>) = games.into_iter().unzip();
    let Some(span) = dates.first().copied().zip(dates.last().copied()) else { return Vec::new() };
    let chart = chart(&bars(&percents), 100, percentage, host);
    vec![words("h3", host, Text::RECENT_ACCURACY), dated(chart, Some(span), host)]
}

/// Puts the dates of its first and last game under a chart.
fn dated(chart: Node, span: Option<(u64, u64)>, host: &Host) -> Node {
    let date = |time| host.say(&Phrase::new(Text::DATE).number("date", time));
    let mut dates: Vec<String> =
        span.into_iter().flat_map(|(from, to)| [from, to]).map(date).collect();
    dates.dedup();
    let dates = dates.into_iter().map(|date| node("small").attr("dir", "auto").text(date));
    node("div").child(chart).child(node("div.dates").children(dates))
}

fn tile_times(times: &[TileTimes], host: &Host) -> Vec<Node> {
    if times.is_empty() {
        return Vec::new();
    }
    let titles = [Text::TILE, Text::FASTEST_TIME, Text::MEAN_TIME];
    let titles = titles.map(|title| words("th", host, title).attr("scope", "col"));
    let rows = times.iter().rev().map(|&TileTimes { tile, fastest, mean }| {
        let tile = node("th").attr("scope", "row").child(as_tile(node("div.badge"), Some(tile)));
        node("tr").child(tile).children([fastest, mean].map(|it| node("td").text(duration(it))))
    });
    let table = node("table.times")
        .child(node("thead").child(node("tr").children(titles)))
        .child(node("tbody").children(rows));
    vec![words("h3", host, Text::TILE_TIMES), table]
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
