//! A month of daily results. A day has the colour of its largest tile, or a tint if only its puzzle was solved.

use super::scene::Scene;
use crate::app::date::Date;
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message;
use crate::app::screens::daily::{Calendar, Message as Turn, Results};
use crate::app::streak::KeptDays;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, points};

/// The first of seven days that stand for the days of the week.
const A_MONDAY: Date = Date { year: 2024, month: 1, day: 1 };

pub fn view(shown: &Calendar, results: &Results, kept: &KeptDays, scene: Scene) -> Node {
    let Scene { host, today, .. } = scene;
    let month = Date { day: 1, ..shown.month.unwrap_or(today) };
    let named = |text, name, date: Date| host.say(&Phrase::new(text).text(name, date.to_string()));
    // Not `disabled`, which would drop the keyboard's focus at the last month.
    let turn = |key, sign, to: Date, is_there: bool| {
        button(host, key, Message::Daily(Turn::Month(if is_there { to } else { month })))
            .attr("aria-label", host.word(key))
            .attr_if(!is_there, "aria-disabled")
            .text(sign)
    };
    let has_earlier = kept.first().is_some_and(|first| first < month);
    let heading = node("div.months").children([
        turn(Text::EARLIER_MONTH, "‹", month.previous_month(), has_earlier),
        node("b").attr("aria-live", "polite").text(named(Text::MONTH, "month", month)),
        turn(Text::LATER_MONTH, "›", month.next_month(), month.next_month() <= today),
    ]);
    let weekdays = (1..=7).map(|day| {
        let name = named(Text::WEEKDAY, "weekday", Date { day, ..A_MONDAY });
        node("small").attr("aria-hidden", "true").text(name)
    });
    let days = (1..=month.days_in_month()).map(|day| {
        let date = Date { day, ..month };
        let cell = match results.on(date) {
            None if kept.has(date) => {
                let label = format!(
                    "{}: {}",
                    named(Text::DATE, "date", date),
                    host.word(Text::DAILY_PUZZLE)
                );
                node("span")
                    .attr("role", "img")
                    .attr("aria-label", label)
                    .attr_if(true, "data-kept")
            }
            None => node("span").attr("aria-hidden", "true"),
            Some(entry) => node("button")
                .attr("data-val", entry.figures.top.value().to_string())
                .attr(
                    "aria-label",
                    format!(
                        "{}: {}",
                        named(Text::DATE, "date", date),
                        points(host, entry.figures.score)
                    ),
                )
                .attr("aria-pressed", (shown.day == Some(date)).to_string())
                .on_click(Message::Daily(Turn::Day(date))),
        };
        cell.attr("--column", (date.weekday() + 1).to_string())
            .attr_if(date == today, "data-today")
            .text(day.to_string())
    });
    node("div.calendar").child(heading).child(node("div.days").children(weekdays).children(days))
}
