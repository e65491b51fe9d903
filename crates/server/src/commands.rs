//! The commands that make contests, list them and print their links.

use std::io::{self, Write};

use anyhow::{Context, Result};
use game_2048_rules::board::Size;
use game_2048_rules::game::Rules;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::contest::{Contest, now};
use crate::database::Database;
use crate::public_url::PublicUrl;
use crate::{end_time, names, secrets};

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
    /// When it closes: in 15m or 2h, today at 14:30, "2031-05-09 17:00" in this computer's time zone,
    /// or 2031-05-09T17:00Z. A date alone means the end of that day [default: when the organiser closes it]
    #[arg(long, value_name = "TIME", value_parser = end_time::parse)]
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
