//! The player that a bot signs in as, whose token is kept in a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parlour_table::Digest;
use serde::Deserialize;
use serde_json::json;

use super::site::{Site, Trouble};
use crate::bots;
use crate::failure::{Done, Failure};

/// What a bot is called if it is given no name: `level 3 bot`, or after its engine's file.
pub fn usual_name(bot: &str) -> String {
    let file = bots::command(bot).and_then(shlex::split).and_then(|words| {
        let file = words.iter().rfind(|word| Path::new(word).is_file()).or(words.first())?;
        Some(Path::new(file).file_stem()?.to_string_lossy().into_owned())
    });
    format!("{} bot", file.unwrap_or_else(|| bot.replace(':', " ")).chars().take(20).collect::<String>())
}

/// Where the token of the bot `name` at `site` is kept.
pub fn usual_file(site: &Site, name: &str) -> Done<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "parlour");
    let folders =
        folders.ok_or_else(|| Failure::input("this user has no data folder: name a file with --token-file"))?;
    let key = String::from(Digest::of(&format!("{} {}", site.origin, name.to_lowercase())));
    Ok(folders.data_local_dir().join("bots").join(format!("{}.token", &key[..16])))
}

/// The token in `file`. If there is none yet, makes the bot `name` and keeps its token there.
pub fn token(site: &Site, file: &Path, name: &str, invitation: Option<&str>) -> Done<String> {
    #[derive(Deserialize)]
    struct Made {
        token: String,
    }

    let failed = |cause: io::Error| Failure::File { file: file.display().to_string(), cause };
    match std::fs::read_to_string(file) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
        kept => return kept.map(|text| text.trim().to_owned()).map_err(failed),
    }
    // Begun first, so that no name is taken whose token cannot be kept. Only its owner can read it.
    let folder = std::path::absolute(file).map_err(failed)?.with_file_name("");
    let mut draft =
        std::fs::create_dir_all(&folder).and_then(|()| tempfile::NamedTempFile::new_in(&folder)).map_err(failed)?;
    let invitation = invitation.and_then(|link| link.rsplit('=').next());
    let Made { token } =
        site.post("players", &json!({"name": name, "bot": true, "invitation": invitation})).map_err(|trouble| {
            match trouble {
                Trouble::Refused { rule, .. } if rule == "player-name-taken" => Failure::input(format!(
                    "there is a player called {name} already: choose another --name, or give its --token-file"
                )),
                other => other.into(),
            }
        })?;
    writeln!(draft, "{token}").and_then(|()| draft.as_file().sync_all()).map_err(failed)?;
    draft.persist(file).map_err(|failure| failed(failure.error))?;
    Ok(token)
}
