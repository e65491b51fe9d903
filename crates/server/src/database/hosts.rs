//! The tokens of the host's link, whose holder may make contests and run all of them.

use sqlx::{query, query_scalar};

use super::connection::Database;
use crate::secrets;

impl Database {
    /// Returns a new token. Earlier ones stay valid.
    pub async fn add_host(&self) -> sqlx::Result<String> {
        let token = secrets::token();
        let insert = query("INSERT INTO hosts VALUES ($1)").bind(secrets::hash(&token));
        insert.execute(&self.writers).await?;
        Ok(token)
    }

    pub async fn forget_hosts(&self) -> sqlx::Result<()> {
        query("DELETE FROM hosts").execute(&self.writers).await.map(drop)
    }

    pub async fn has_host(&self) -> sqlx::Result<bool> {
        Ok(query("SELECT token_hash FROM hosts").fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn is_host(&self, token: &str) -> sqlx::Result<bool> {
        let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM hosts WHERE token_hash = $1");
        Ok(count.bind(secrets::hash(token)).fetch_one(&self.readers).await? > 0)
    }
}
