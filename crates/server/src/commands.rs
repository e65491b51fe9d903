//! The commands that make contests, list them and print their links.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use game_2048_rules::board::Size;
use game_2048_rules::game::Rules;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::contest::{Contest, now};
use crate::database::Database;
use crate::public_url::PublicUrl;
use crate::{names, secrets};

const MAX_MINUTES: f64 = 10_080.0;

#[derive(clap::Args)]
pub struct New {
    /// What players see it called
    #[arg(long, value_parser = names::title)]
    title: String,
    /// The board: a side from 2 to 8, or rows and columns as in 3x4
    #[arg(long, default_value_t = Size::DEFAULT)]
    size: Size,
    /// The name of a rule set, such as classic or relentless
    #[arg(long, default_value = "classic", value_parser = rules)]
    rules: Rules,
    /// When it closes: "2031-05-09 17:00" in this computer's time zone, or 2031-05-09T17:00Z.
    /// A date alone means the end of that day [default: when the organiser closes it]
    #[arg(long, value_name = "TIME", value_parser = end)]
    ends: Option<Timestamp>,
    /// How many attempts each player has [default: no limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    attempts: Option<u32>,
    /// How long an attempt may take [default: no limit]
    #[arg(long = "minutes", value_name = "M", value_parser = milliseconds)]
    attempt_ms: Option<i64>,
    /// Take only players whom your own site has signed
    #[arg(long)]
    signed: bool,
}

pub async fn new(database: &Database, new: New, url: Option<PublicUrl>) -> Result<()> {
    let token = secrets::token();
    let contest = Contest {
        size: new.size,
        rules: new.rules,
        ends: new.ends.map(|it| it.as_millisecond()),
        attempts: new.attempts.map(i64::from),
        attempt_ms: new.attempt_ms,
        is_signed: new.signed,
        url: url.clone(),
        ..Contest::without_limits(secrets::contest_id(), new.title, &token)
    };
    database.add_contest(&contest).await?;
    print_links(&contest.id, &token, url)?;
    if let Some(ends) = new.ends {
        eprintln!(
            "It closes on {}.",
            ends.to_zoned_datetime(TimeZone::system()).strftime("%F at %R %Z")
        );
    }
    Ok(())
}

pub async fn list(database: &Database) -> Result<()> {
    for contest in database.contests().await? {
        let state = if contest.is_closed(now()) { "closed" } else { "open" };
        writeln!(io::stdout(), "{:<12}{state:<8}{}", contest.id, contest.title)?;
    }
    Ok(())
}

pub async fn relink(database: &Database, id: &str, url: Option<PublicUrl>) -> Result<()> {
    let contest = database.contest(id.trim()).await?;
    let contest =
        contest.with_context(|| format!("this database has no contest {id:?}: see `list`"))?;
    let (token, url) = (secrets::token(), url.or(contest.url));
    database.relink(&contest.id, &secrets::hash(&token), url.as_ref()).await?;
    print_links(&contest.id, &token, url)
}

/// Prints only the id and the two links to standard output, so that scripts can read them.
fn print_links(id: &str, token: &str, url: Option<PublicUrl>) -> Result<()> {
    let url = url.unwrap_or_default();
    writeln!(io::stdout(), "{id}\n{}\n{}", url.players_link(id), url.organiser_link(id, token))?;
    eprintln!(
        "\nThose are the contest's id, the link to send to players, and the organiser's link.\n\
         Keep the last one to yourself. The links work while `game-2048-server serve` runs."
    );
    if url.is_local() {
        eprintln!("They are for this computer only: --url names the address that others use.");
    }
    Ok(())
}

fn rules(text: &str) -> Result<Rules> {
    let names = Rules::ALL.map(Rules::name).join(" or ");
    Rules::from_name(&text.trim().to_lowercase()).context(format!("the rules are {names}"))
}

fn milliseconds(minutes: &str) -> Result<i64> {
    let seconds = minutes.trim().parse().ok().map(|minutes: f64| (minutes * 60.0).round());
    let seconds = seconds.filter(|it| (1.0..=MAX_MINUTES * 60.0).contains(it));
    Ok(seconds.context("give minutes, such as 5 or 2.5, from a second to a week")? as i64 * 1000)
}

fn end(text: &str) -> Result<Timestamp> {
    let end = parse_time(text.trim(), TimeZone::system())?;
    ensure!(end > Timestamp::now(), "that time has passed");
    Ok(end)
}

fn parse_time(text: &str, zone: TimeZone) -> Result<Timestamp> {
    if let Ok(exact) =
        text.parse().or_else(|_| text.parse().map(|it: ZonedDateTime| it.timestamp()))
    {
        return Ok(exact);
    }
    let local = match Date::strptime("%F", text) {
        Ok(day) => day.at(23, 59, 59, 0),
        Err(_) => (text.parse::<DateTime>().ok())
            .context("write the time as \"2031-05-09 17:00\" or 2031-05-09T17:00Z")?,
    };
    let exact = zone.to_ambiguous_timestamp(local).unambiguous();
    exact.ok().context("the clocks change at that time, so add its offset, such as +01:00")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_end_is_read_as_people_write_it_and_never_guessed() {
        let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let read = |text| parse_time(text, berlin.clone()).map(|it| it.to_string()).ok();
        for text in ["2031-05-09 17:00", "2031-05-09T17:00:00", "2031-05-09T15:00Z"] {
            assert_eq!(read(text).as_deref(), Some("2031-05-09T15:00:00Z"), "{text}");
        }
        assert_eq!(read("2031-05-09 11:00-04:00").as_deref(), Some("2031-05-09T15:00:00Z"));
        assert_eq!(read("2031-05-09").as_deref(), Some("2031-05-09T21:59:59Z"));
        for unclear in ["05/09/2031", "17:00", "Friday", "2031-10-26 02:30", "2031-02-30"] {
            assert_eq!(read(unclear), None, "{unclear}");
        }
    }
}
