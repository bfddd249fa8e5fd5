//! The tokens that stand for a player, and the links that make one.

use std::time::Duration;

use parlour_table::{Digest, Token, millis};

use super::Player;
use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link, key};

/// With one more, the one that has gone unused for longest ends.
const MOST_SESSIONS: usize = 32;

/// What a token is.
#[derive(Clone)]
pub enum Session {
    /// It has never been a player's.
    None,
    Ended,
    Live {
        player: Player,
        seen: i64,
        blocked: Vec<Digest>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    /// Signs its player in.
    Device,
    /// The same, and takes away the password and all other sessions.
    Reset,
    /// Lets somebody become a player.
    Invitation,
}

impl LinkKind {
    fn name(self) -> &'static str {
        match self {
            Self::Device => "device",
            Self::Reset => "reset",
            Self::Invitation => "invitation",
        }
    }

    fn life(self) -> Duration {
        match self {
            Self::Device => Duration::from_mins(15),
            Self::Reset => Duration::from_hours(2 * 24),
            Self::Invitation => Duration::from_hours(30 * 24),
        }
    }
}

impl Link {
    pub async fn session(&mut self, secret: Digest) -> Result<Session, Fault> {
        let sql = "SELECT holder, seen, ended, (SELECT string_agg(blocked, ' ') FROM blocks WHERE holder = own.holder)
            FROM sessions own WHERE secret = $1";
        Ok(match self.row::<(String, i64, i64, Option<String>)>(sql, &[Key(secret)]).await? {
            None => Session::None,
            Some((holder, seen, 0, blocked)) => {
                let blocked = blocked.unwrap_or_default().split_whitespace().map(|text| key(text.to_owned())).collect();
                self.player(key(holder)).await?.map_or(Session::Ended, |player| Session::Live { player, seen, blocked })
            }
            Some(_) => Session::Ended,
        })
    }

    /// The secret and the state of the session that has issued a seat's `token`, if one has.
    pub async fn issuer(&mut self, token: &Token) -> Result<Option<(Digest, Session)>, Fault> {
        let Some(mark) = token.mark() else { return Ok(None) };
        let sql = "SELECT secret FROM sessions WHERE secret BETWEEN $1 AND $2 LIMIT 1";
        let Some((secret,)) = self.row(sql, &[Text(mark), Text(&format!("{mark}g"))]).await? else { return Ok(None) };
        let secret = key(secret);
        Ok(Some((secret, self.session(secret).await?)))
    }

    pub async fn add_session(&mut self, holder: Digest, secret: Digest, device: &str, now: i64) -> Result<(), Fault> {
        for (old, ..) in self.sessions(holder).await?.into_iter().skip(MOST_SESSIONS - 1) {
            self.end_session(old).await?;
        }
        self.run(
            "INSERT INTO sessions VALUES ($1, $2, $3, $4, 0)",
            &[Key(secret), Key(holder), Text(device), Number(now)],
        )
        .await
    }

    pub async fn note_use(&mut self, secret: Digest, now: i64) -> Result<(), Fault> {
        self.run("UPDATE sessions SET seen = $2 WHERE secret = $1 AND ended = 0", &[Key(secret), Number(now)]).await
    }

    /// The live sessions of `holder`, each with its device and when it was last used, the latest first.
    pub async fn sessions(&mut self, holder: Digest) -> Result<Vec<(Digest, String, i64)>, Fault> {
        let sql = "SELECT secret, device, seen FROM sessions WHERE holder = $1 AND ended = 0 ORDER BY seen DESC";
        Ok(self
            .rows(sql, &[Key(holder)])
            .await?
            .into_iter()
            .map(|(secret, device, seen)| (key(secret), device, seen))
            .collect())
    }

    /// Ends a session with its pushes, and any link that it may have made. The caller has taken a turn.
    pub async fn end_session(&mut self, secret: Digest) -> Result<(), Fault> {
        for sql in [
            "UPDATE sessions SET ended = (SELECT turn FROM club), device = '', seen = 0 WHERE secret = $1 AND ended = 0",
            "DELETE FROM subscriptions WHERE secret = $1",
            "DELETE FROM links WHERE kind = 'device' AND holder = (SELECT holder FROM sessions WHERE secret = $1)",
        ] {
            self.run(sql, &[Key(secret)]).await?;
        }
        Ok(())
    }

    /// Ends every link and session of `holder`, but the one that is `kept`.
    pub async fn end_sessions(&mut self, holder: Digest, kept: Option<Digest>) -> Result<(), Fault> {
        for (secret, ..) in self.sessions(holder).await? {
            if Some(secret) != kept {
                self.end_session(secret).await?;
            }
        }
        self.run("DELETE FROM links WHERE holder = $1", &[Key(holder)]).await
    }

    /// The turn, the holder and the secret of each session that has ended after the turn `last`.
    pub async fn ended_after(&mut self, last: i64) -> Result<Vec<(i64, Digest, Digest)>, Fault> {
        let sql = "SELECT ended, holder, secret FROM sessions WHERE ended > 0 AND ended > $1 ORDER BY ended";
        Ok(self
            .rows(sql, &[Number(last)])
            .await?
            .into_iter()
            .map(|(turn, holder, secret)| (turn, key(holder), key(secret)))
            .collect())
    }

    /// Makes a link, in place of any of the same kind that `holder` has.
    pub async fn add_link(&mut self, kind: LinkKind, holder: Option<Digest>, now: i64) -> Result<Token, Fault> {
        let (token, holder) = (Token::random(&mut rand::rng()), holder.map_or(Text(""), Key));
        let stale = "DELETE FROM links WHERE expires < $1 OR (holder = $2 AND holder <> '' AND kind = $3)";
        self.run(stale, &[Number(now), holder, Text(kind.name())]).await?;
        let row = [Key(token.digest()), holder, Text(kind.name()), Number(now + millis(kind.life()))];
        self.run("INSERT INTO links VALUES ($1, $2, $3, $4)", &row).await.map(|()| token)
    }

    /// The kind and the holder of a link that is still good.
    pub async fn find_link(&mut self, secret: Digest, now: i64) -> Result<Option<(LinkKind, Digest)>, Fault> {
        let sql = "SELECT kind, holder FROM links WHERE secret = $1 AND expires >= $2";
        let kinds = [LinkKind::Device, LinkKind::Reset, LinkKind::Invitation];
        let read =
            |(name, holder): (String, _)| Some((kinds.into_iter().find(|kind| kind.name() == name)?, key(holder)));
        Ok(self.row(sql, &[Key(secret), Number(now)]).await?.and_then(read))
    }

    pub async fn spend_link(&mut self, secret: Digest) -> Result<(), Fault> {
        self.run("DELETE FROM links WHERE secret = $1", &[Key(secret)]).await
    }
}
