//! The commands that make contests, list them and print their links.

use std::io::{self, Write};

use anyhow::{Context, Result};
use jiff::tz::TimeZone;

use crate::contest::{Contest, now, timestamp};
use crate::database::Database;
use crate::public_url::PublicUrl;
use crate::settings::Settings;
use crate::{codes, secrets};

pub async fn new(database: &Database, settings: Settings, url: Option<PublicUrl>) -> Result<()> {
    let token = secrets::token();
    let mut contest = Contest { url: url.clone(), ..settings.into_contest(&token)? };
    database.add_contest(&mut contest).await?;
    print_links(&contest.id, &token, url.clone())?;
    if let Some(code) = contest.join_code(now()) {
        let page = url.unwrap_or_default().join_page();
        eprintln!("Players can also type the code {} at {page}.", codes::grouped(code));
    }
    if let Some(ends) = contest.ends {
        let ends = timestamp(ends).to_zoned_datetime(TimeZone::system());
        eprintln!("It closes on {}.", ends.strftime("%F at %R %Z"));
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

pub async fn relink_host(database: &Database, url: Option<PublicUrl>) -> Result<()> {
    database.forget_hosts().await?;
    writeln!(io::stdout(), "{}", url.unwrap_or_default().host_link(&database.add_host().await?))?;
    eprintln!(
        "\nThat is the host's link, which makes and runs contests. Earlier ones no longer work."
    );
    Ok(())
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
