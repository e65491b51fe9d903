//! The limits on the races that visitors make on a server that runs with `--open`.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

use crate::contest::{Contest, now};
use crate::database::Database;
use crate::error::ApiError;
use crate::rate_limit::Allowances;

const HOUR_MS: i64 = 3_600_000;
const LIFETIME_MS: i64 = 3 * HOUR_MS;
/// A room's last result can be seen for this long after it has closed.
const AFTERLIFE_MS: i64 = HOUR_MS / 4;
const ROOMS_PER_ADDRESS_AN_HOUR: NonZeroU32 = NonZeroU32::new(30).expect("it is not zero");
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

pub struct FriendlyRooms {
    most: i64,
    allowances: Allowances<IpAddr>,
}

impl FriendlyRooms {
    pub fn new(most: u32) -> Self {
        Self {
            most: most.into(),
            allowances: Allowances::new(Quota::per_hour(ROOMS_PER_ADDRESS_AN_HOUR)),
        }
    }

    /// Makes a race into a room of friends, unless its visitor or the server has too many.
    pub async fn admit(
        &self,
        database: &Database,
        contest: &mut Contest,
        visitor: IpAddr,
    ) -> Result<(), ApiError> {
        let race = contest.race.as_mut().filter(|_| !contest.is_signed).ok_or(ApiError::NotHost)?;
        race.is_friendly = true;
        contest.ends = Some(contest.created + LIFETIME_MS);
        if database.count_friendly_rooms().await? >= self.most {
            return Err(ApiError::Full(format!("this server has room for {} races", self.most)));
        }
        self.allowances.take(&visitor)
    }
}

/// Runs even without `--open`, because an earlier start may have had it.
pub async fn keep_deleting_expired(database: Database) {
    loop {
        if let Err(error) = database.delete_friendly_rooms(now() - AFTERLIFE_MS).await {
            tracing::warn!("cannot delete the rooms that have expired: {error}");
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}
