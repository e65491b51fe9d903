//! Reads when a contest ends, as people write it. What could mean two times is refused.

use anyhow::{Context, Result, ensure};
use jiff::civil::{Date, DateTime, Time};
use jiff::{Span, Timestamp, ZonedDateTime};

const TIMES_OF_DAY: [&str; 6] = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M %p", "%I%p", "%I %p"];
const EXAMPLES: &str = "write the time as 15m, 14:30, \"2031-05-09 17:00\" or 2031-05-09T17:00Z";

pub fn parse(text: &str) -> Result<Timestamp> {
    parse_at(text.trim(), &ZonedDateTime::now())
}

fn parse_at(text: &str, now: &ZonedDateTime) -> Result<Timestamp> {
    let end = if let Ok(exact) = text.parse() {
        exact
    } else if let Ok(zoned) = text.parse::<ZonedDateTime>() {
        zoned.timestamp()
    } else if let Some(local) = local_time(text, now.date()) {
        let exact = now.time_zone().to_ambiguous_timestamp(local).unambiguous().ok();
        exact.context("the clocks change at that time, so add its offset, such as +01:00")?
    } else {
        // As a span, a mistyped time of day such as 25:00:00 would be that many hours.
        let wait = text.parse::<Span>().ok().filter(|_| !text.contains(':')).context(EXAMPLES)?;
        now.checked_add(wait).ok().context("that is too far off")?.timestamp()
    };
    ensure!(end > now.timestamp(), "that time has passed");
    Ok(end)
}

/// A time of day is today's, and a date alone is the end of that day.
fn local_time(text: &str, today: Date) -> Option<DateTime> {
    let time = TIMES_OF_DAY.iter().find_map(|format| Time::strptime(format, text).ok());
    let end_of_day = || Date::strptime("%F", text).ok().map(|day| day.at(23, 59, 59, 0));
    time.map(|time| today.to_datetime(time)).or_else(end_of_day).or_else(|| text.parse().ok())
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    /// At 09:00 on 9 May 2031 in Berlin.
    fn read(text: &str) -> Result<String, String> {
        let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let now = "2031-05-09T07:00Z".parse::<Timestamp>().unwrap().to_zoned_datetime(berlin);
        parse_at(text, &now).map(|end| end.to_string()).map_err(|error| error.to_string())
    }

    #[test]
    fn an_end_is_read_as_people_write_it() {
        for text in [
            "2031-05-09 17:00",
            "2031-05-09T17:00:00",
            "2031-05-09T15:00Z",
            "2031-05-09 11:00-04:00",
            "17:00",
            "17:00:00",
            "5pm",
            "5:00 PM",
            "8h",
            "7h60m",
            "480 minutes",
        ] {
            assert_eq!(read(text).as_deref(), Ok("2031-05-09T15:00:00Z"), "{text}");
        }
        assert_eq!(read("9:15").as_deref(), Ok("2031-05-09T07:15:00Z"));
        assert_eq!(read("15m").as_deref(), Ok("2031-05-09T07:15:00Z"));
        assert_eq!(read("2 days").as_deref(), Ok("2031-05-11T07:00:00Z"));
        assert_eq!(read("2031-05-09").as_deref(), Ok("2031-05-09T21:59:59Z"));
    }

    #[test]
    fn an_unclear_or_past_end_is_refused_with_its_cause() {
        for text in ["05/09/2031", "Friday", "15", "1430", "25:00:00", "2031-02-30", ""] {
            assert_eq!(read(text).unwrap_err(), EXAMPLES, "{text}");
        }
        for text in ["2:30", "9:00", "0m", "15m ago", "2031-05-08"] {
            assert_eq!(read(text).unwrap_err(), "that time has passed", "{text}");
        }
        assert!(read("2031-10-26 02:30").unwrap_err().contains("clocks change"));
    }
}
