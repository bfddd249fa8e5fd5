//! Reading a PostgreSQL URL as libpq does, where sqlx alone would protect the line less than the URL asks.
//!
//! No error repeats any part of the URL that might be of a password.

use std::net::IpAddr;
use std::path::PathBuf;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

/// Looks up a variable of the environment.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn environment(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

const MODE: [&str; 2] = ["sslmode", "ssl-mode"];
const ROOT: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];

/// The other parameters that sqlx follows.
const FOLLOWED: [&str; 13] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
    "sslcert",
    "ssl-cert",
    "sslkey",
    "ssl-key",
    "statement-cache-capacity",
];

/// Parameters that protect nothing, and that hosts put in their URLs. The store has timeouts of its own.
const PASSED_OVER: [&str; 12] = [
    "connect_timeout",
    "tcp_user_timeout",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "client_encoding",
    "fallback_application_name",
    "load_balance_hosts",
    "sslcompression",
    "sslnegotiation",
    "sslsni",
];

/// Demands that sqlx cannot meet: the parameter, its variable, and the values that ask for no more than it does.
const DEMANDS: [(&str, &str, &[&str]); 10] = [
    ("channel_binding", "PGCHANNELBINDING", &["disable", "prefer"]),
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("requiressl", "PGREQUIRESSL", &["0"]),
    ("sslcertmode", "PGSSLCERTMODE", &["allow"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    // A server that cannot be written to is refused anyway.
    ("target_session_attrs", "PGTARGETSESSIONATTRS", &["any", "primary", "read-write"]),
];

fn is_followed(key: &str) -> bool {
    FOLLOWED.contains(&key) || key.starts_with("options[")
}

/// `text` as a URL, unless a sign in its password may have been taken for the start of the next part.
pub fn parse(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok().filter(Url::has_authority)?;
    let is_stray = |key: &str, value: &str| key.contains('@') || (value.contains('@') && !names_somebody(key));
    let has_stray_at = url.path().contains('@') || url.query_pairs().any(|(key, value)| is_stray(&key, &value));
    (!has_stray_at && url.fragment().is_none()).then_some(url)
}

/// Whether the value of `key` may hold an `@` of its own.
fn names_somebody(key: &str) -> bool {
    is_followed(key) || ROOT.contains(&key)
}

/// The host, port and name of the database.
pub fn place(text: &str) -> Option<String> {
    parse(text).map(|url| url[url::Position::BeforeHost..url::Position::AfterPath].to_owned())
}

fn setting(url: &Url, keys: &[&str], variable: &str, environment: Environment) -> Option<String> {
    let given = url.query_pairs().filter(|(key, _)| keys.contains(&&**key)).last();
    given.map(|(_, value)| value.into_owned()).or_else(|| environment(variable)).filter(|value| !value.is_empty())
}

/// The file of the authorities to trust in place of the system's, if there is one.
pub fn root_file(url: &Url, environment: Environment) -> Option<PathBuf> {
    let (variable, usual) =
        if cfg!(windows) { ("APPDATA", "postgresql/root.crt") } else { ("HOME", ".postgresql/root.crt") };
    match setting(url, &ROOT, "PGSSLROOTCERT", environment) {
        Some(root) => (root != "system").then(|| root.into()),
        None => Some(PathBuf::from(environment(variable)?).join(usual)).filter(|file| file.exists()),
    }
}

pub fn options(text: &str, environment: Environment) -> Result<PgConnectOptions, String> {
    let url = parse(text).ok_or_else(|| crate::Error::PostgresUrl.to_string())?;
    refuse_what_is_not_done(&url, environment)?;
    let mut followed = url.clone();
    followed.query_pairs_mut().clear().extend_pairs(url.query_pairs().filter(|(key, _)| is_followed(key)));
    let options = PgConnectOptions::from_url(&followed).map_err(|error| error.to_string())?;

    let root = root_file(&url, environment);
    let mode = mode(&url, &options, root.is_some(), environment)?;
    let authorities = match root.filter(|_| matches!(mode, PgSslMode::VerifyCa | PgSslMode::VerifyFull)) {
        Some(file) => std::fs::read(&file).map_err(|cause| format!("sslrootcert: {}: {cause}", file.display()))?,
        None => Vec::new(),
    };
    Ok(options.ssl_mode(mode).ssl_root_cert_from_pem(authorities).disable_statement_logging())
}

fn refuse_what_is_not_done(url: &Url, environment: Environment) -> Result<(), String> {
    for (key, variable, met) in DEMANDS {
        if setting(url, &[key], variable, environment).is_some_and(|value| !met.contains(&value.as_str())) {
            let mend = "leave it out, and let sslmode=verify-full prove who the server is";
            return Err(format!("Parlour cannot do what {key} (or {variable}) asks: {mend}"));
        }
    }
    let is_known = |key: &str| {
        let mut others = MODE.iter().chain(&ROOT).chain(&PASSED_OVER).chain(DEMANDS.iter().map(|(key, ..)| key));
        is_followed(key) || others.any(|known| *known == key)
    };
    match url.query_pairs().find(|(key, _)| !is_known(key)) {
        // It may be what follows an `&` in the password.
        Some(_) if url.query_pairs().any(|(key, _)| key == "password") => {
            Err("its URL has a parameter that Parlour does not know; an & in a password is written %26".to_owned())
        }
        Some((key, _)) => Err(format!("Parlour does not know the parameter {key:?} in its URL")),
        None => Ok(()),
    }
}

fn mode(url: &Url, options: &PgConnectOptions, has_root: bool, environment: Environment) -> Result<PgSslMode, String> {
    let asked = setting(url, &MODE, "PGSSLMODE", environment).map(|mode| mode.parse()).transpose();
    let asked = asked.map_err(|_| "sslmode is disable, allow, prefer, require, verify-ca or verify-full")?;
    if options.get_socket().is_some() || options.get_host().starts_with('/') {
        return Ok(PgSslMode::Disable);
    }
    let named_root = setting(url, &ROOT, "PGSSLROOTCERT", environment);
    let host = setting(url, &["hostaddr"], "PGHOSTADDR", environment).unwrap_or_else(|| options.get_host().to_owned());
    Ok(match asked {
        None if named_root.is_none() && is_this_machine(&host) => PgSslMode::Prefer,
        None | Some(PgSslMode::VerifyFull) => PgSslMode::VerifyFull,
        // The system's authorities sign for anybody's name, so without the name they prove nothing.
        Some(_) if named_root.is_some_and(|root| root == "system") => {
            return Err("sslrootcert=system needs sslmode=verify-full".to_owned());
        }
        Some(PgSslMode::VerifyCa) if !has_root => return Err("sslmode=verify-ca needs sslrootcert=FILE".to_owned()),
        Some(PgSslMode::Require) if has_root => PgSslMode::VerifyCa,
        // With `allow`, sqlx would never try TLS.
        Some(PgSslMode::Allow) => PgSslMode::Prefer,
        Some(mode) => mode,
    })
}

fn is_this_machine(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mode that `url` comes to, or why it is refused. `ROOT` stands for a file.
    fn outcome(url: &str, variables: &[(&str, &str)]) -> String {
        let root = tempfile::NamedTempFile::new().unwrap();
        let fill = |text: &str| text.replace("=ROOT", &format!("={}", root.path().display()));
        let environment = |name: &str| variables.iter().find(|(key, _)| *key == name).map(|(_, text)| fill(text));
        options(&fill(url), &environment).map_or_else(|cause| cause, |options| format!("{:?}", options.get_ssl_mode()))
    }

    #[test]
    fn a_host_other_than_this_machine_is_verified_unless_the_url_says_otherwise() {
        for (place, mode) in [
            ("db.example/club", "VerifyFull"),
            ("192.0.2.7/club", "VerifyFull"),
            ("localhost.example/club", "VerifyFull"),
            ("localhost/club?host=db.example", "VerifyFull"),
            ("localhost/club?hostaddr=192.0.2.7", "VerifyFull"),
            ("db.example/club?sslmode=disable", "Disable"),
            ("db.example/club?sslmode=allow", "Prefer"),
            ("db.example/club?sslmode=require", "Require"),
            ("localhost/club", "Prefer"),
            ("127.0.0.1/club", "Prefer"),
            ("[::1]/club", "Prefer"),
            ("%2Frun%2Fpostgresql/club?sslmode=require", "Disable"),
        ] {
            assert_eq!(outcome(&format!("postgres://ada@{place}"), &[]), mode, "{place}");
        }
        assert_eq!(outcome("postgres://db.example/club", &[("PGSSLMODE", "disable")]), "Disable");
    }

    #[test]
    fn an_authority_that_is_named_is_checked() {
        for (query, said) in [
            ("sslmode=require&sslrootcert=ROOT", "VerifyCa"),
            ("sslrootcert=ROOT", "VerifyFull"),
            ("sslrootcert=system", "VerifyFull"),
            ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
            ("sslmode=verify-ca", "needs sslrootcert"),
            ("sslmode=require&sslrootcert=missing.crt", "missing.crt"),
        ] {
            let outcome = outcome(&format!("postgres://localhost/club?{query}"), &[]);
            assert!(outcome.contains(said), "{query}: {outcome}");
        }
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join(if cfg!(windows) { "postgresql" } else { ".postgresql" });
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("root.crt"), "").unwrap();
        let variables = ["HOME", "APPDATA"].map(|name| (name, home.path().to_str().unwrap()));
        assert_eq!(outcome("postgres://db.example/club?sslmode=require", &variables), "VerifyCa");
    }

    #[test]
    fn what_cannot_be_done_is_refused_and_what_need_not_be_is_passed_over() {
        for (query, said) in [
            ("channel_binding=require", "cannot do what channel_binding"),
            ("sslcrl=revoked.crl", "cannot do what sslcrl"),
            ("sslmod=disable", "\"sslmod\""),
            ("sslmode=requier", "sslmode is disable,"),
            ("password=top&secret", "written %26"),
            ("channel_binding=prefer&connect_timeout=5&user=ada@club", "VerifyFull"),
        ] {
            let outcome = outcome(&format!("postgres://db.example/club?{query}"), &[]);
            assert!(outcome.contains(said) && !outcome.contains("secret"), "{query}: {outcome}");
        }
        assert!(outcome("postgres://db.example/club", &[("PGCHANNELBINDING", "require")]).contains("cannot do"));
    }
}
