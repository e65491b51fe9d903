//! The chart of a game's chances, which is also its slider.

use game_2048_coach::question::Judge;
use game_2048_coach::verdict::Grade;

use crate::app::phrase::Text;
use crate::app::screens::analysis::chart::Column;
use crate::app::screens::analysis::{Analysis, Message, playback};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::verdict::{grade_name, percent};
use crate::dom::markup::widgets::{duration, percentage, points};

/// A screen reader hears the chart as this many percentages.
const SPOKEN_POINTS: usize = 10;

pub fn view(analysis: &Analysis, host: &Host) -> Node {
    let game = &analysis.copy.game;
    let (first, turn, last) = (game.first_turn(), game.position().turn(), game.last_turn());
    let slider = node("input")
        .attr("type", "range")
        .attr("min", first.to_string())
        .attr("max", last.to_string())
        .attr("value", turn.to_string())
        .attr("aria-label", host.word(Text::MOVE_COUNT))
        .attr("aria-valuetext", host.say(&analysis.place_in_game()))
        .on_input(|turn| Some(Message::Seek(turn.parse().ok()?)));
    let across = (turn - first) * 1000 / (last - first);
    // As on any media player, forwards is to the right in every language. The keys agree with that.
    let chart = node("div.timeline").attr("dir", "ltr").attr("--across", across.to_string());
    let chart = chart.child(slider).child(node("b.cursor"));

    let time =
        analysis.playback.has_times.then(|| node("span").text(duration(playback::seconds(game))));
    let score = node("b").text(points(host, analysis.score()));
    node("div").child(chart.children(analysis.has_coach.then(|| curve(analysis, host)))).child(
        node("p.between")
            .child(node("span").text(host.say(&analysis.place())))
            .children(time)
            .child(score),
    )
}

fn curve(analysis: &Analysis, host: &Host) -> Node {
    let columns = &analysis.judging.chart;
    let across = |index: usize| index * 1000 / columns.len();
    let mut outline = String::from("polygon(0 100%");
    for (index, column) in columns.iter().enumerate() {
        let top = 100 - column.lowest.map_or(0, percent).min(100);
        for edge in [across(index), across(index + 1)] {
            outline += &format!(",{}.{}% {top}%", edge / 10, edge % 10);
        }
    }
    let marks = columns.iter().enumerate().filter_map(|(index, column)| {
        let grade = column.worst.filter(|&grade| grade >= Grade::Mistake)?;
        let mark = node("i").attr("data-grade", grade_name(grade).key());
        Some(mark.attr("--across", across(index).to_string()))
    });
    let is_gentle = analysis.judging.judge() == Judge::Gentle;
    let name = host.word(if is_gentle { Text::SAFETY } else { Text::CHART_CHANCE });
    node("div.curve")
        .attr("role", "img")
        .attr("aria-label", format!("{name}: {}", spoken(columns, host)))
        .attr("data-name", name)
        .attr("--outline", outline + ",100% 100%)")
        .children(marks)
}

fn spoken(columns: &[Column], host: &Host) -> String {
    let lowest = |stretch: &[Column]| stretch.iter().filter_map(|it| it.lowest).reduce(f32::min);
    let stretches = columns.chunks(columns.len().div_ceil(SPOKEN_POINTS));
    Vec::from_iter(stretches.filter_map(lowest).map(|it| percentage(host, percent(it)))).join("; ")
}
