//! Which alerts have been given, and where Web Push reaches people.

use parlour_table::{Digest, TableId, Uptime};

use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link};

/// A browser's address at its push service, and the keys that only it can read with, in base64url.
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
}

impl Link {
    /// Notes that an alert is being given, and says whether the caller is the first to.
    pub async fn claim_alert(&mut self, id: TableId, kind: &str, occasion: Uptime) -> Result<bool, Fault> {
        let sql = "INSERT INTO alerts SELECT table_id, $2, $3 FROM tables WHERE table_id = $1
            ON CONFLICT (table_id, kind) DO UPDATE SET occasion = $3 WHERE alerts.occasion < $3 RETURNING 1";
        self.finds(sql, &[Text(id.as_str()), Text(kind), Number(occasion.0)]).await
    }

    /// Lets a table that was woken for an alert sleep `until` then, unless it has moved on from `event`.
    pub async fn let_sleep(&mut self, id: TableId, event: u64, until: Uptime) -> Result<(), Fault> {
        let sql = "UPDATE tables SET wake = $3 WHERE table_id = $1 AND event = $2";
        self.run(sql, &[Text(id.as_str()), Number(event as i64), Number(until.0)]).await
    }

    /// The key that signs pushes, which is `fresh` if there was none.
    pub async fn push_key(&mut self, fresh: Option<&str>) -> Result<String, Fault> {
        if let Some(fresh) = fresh {
            self.run("UPDATE club SET push_key = $1 WHERE push_key = ''", &[Text(fresh)]).await?;
        }
        Ok(self.row::<(String,)>("SELECT push_key FROM club", &[]).await?.unwrap_or_default().0)
    }

    /// Gives the browser with the cookie `secret` this subscription, or none.
    pub async fn subscribe(
        &mut self,
        holder: Digest,
        secret: Digest,
        wanted: Option<&Subscription>,
    ) -> Result<(), Fault> {
        self.run("DELETE FROM subscriptions WHERE secret = $1", &[Key(secret)]).await?;
        let Some(Subscription { endpoint, p256dh, auth, language }) = wanted else { return Ok(()) };
        self.forget_endpoint(holder, endpoint).await?;
        let row = [Key(secret), Key(holder), Text(endpoint), Text(p256dh), Text(auth), Text(language)];
        self.run("INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5, $6)", &row).await
    }

    pub async fn is_subscribed(&mut self, secret: Digest) -> Result<bool, Fault> {
        self.finds("SELECT 1 FROM subscriptions WHERE secret = $1", &[Key(secret)]).await
    }

    pub async fn subscriptions(&mut self, holder: Digest) -> Result<Vec<Subscription>, Fault> {
        let rows = self
            .rows("SELECT endpoint, p256dh, auth, language FROM subscriptions WHERE holder = $1", &[Key(holder)])
            .await?;
        Ok(rows
            .into_iter()
            .map(|(endpoint, p256dh, auth, language)| Subscription { endpoint, p256dh, auth, language })
            .collect())
    }

    pub async fn forget_endpoint(&mut self, holder: Digest, endpoint: &str) -> Result<(), Fault> {
        self.run("DELETE FROM subscriptions WHERE holder = $1 AND endpoint = $2", &[Key(holder), Text(endpoint)]).await
    }
}
