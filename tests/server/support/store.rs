//! An empty database for one test.

use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

pub struct Store {
    pub url: String,
    folder: TempDir,
    /// In PostgreSQL, each test has a schema of its own.
    schema: Option<String>,
}

impl Store {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite:{}", folder.path().join("test.db").display()), folder, schema: None }
    }

    pub fn postgres() -> Self {
        let url = std::env::var("PARLOUR_TEST_POSTGRES")
            .expect("this test needs PARLOUR_TEST_POSTGRES, such as postgres://me@127.0.0.1/scratch");
        let schema = format!("test_{:x}", rand::random::<u64>());
        let url = format!("{url}{}options=-c%20search_path%3D{schema}", if url.contains('?') { '&' } else { '?' });
        let store = Self { url, folder: tempfile::tempdir().unwrap(), schema: Some(schema.clone()) };
        store.run(&format!("CREATE SCHEMA {schema}"));
        store
    }

    /// Another empty database of the same kind.
    pub fn another(&self) -> Self {
        if self.is_postgres() { Self::postgres() } else { Self::sqlite() }
    }

    pub fn is_postgres(&self) -> bool {
        self.schema.is_some()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs `sql` behind the server's back, and gives the text in its rows' first column.
    pub fn run(&self, sql: &str) -> Vec<String> {
        use sqlx::Row;

        let sql = sqlx::raw_sql(AssertSqlSafe(sql));
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            if self.is_postgres() {
                let rows = sql.fetch_all(&mut PgConnection::connect(&self.url).await.unwrap()).await;
                rows.unwrap().iter().map(|row| row.get(0)).collect()
            } else {
                let mut link = SqliteConnection::connect(&format!("{}?mode=rwc", self.url)).await.unwrap();
                let rows = sql.fetch_all(&mut link).await;
                link.close().await.unwrap();
                rows.unwrap().iter().map(|row| row.get(0)).collect()
            }
        })
    }

    /// Makes every append fail as it does on a full disk, or lets them through again.
    pub fn set_full(&self, full: bool) {
        self.run(match (full, self.is_postgres()) {
            (true, false) => {
                "CREATE TRIGGER no_room BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END"
            }
            (true, true) => {
                "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
                CREATE TRIGGER no_room BEFORE INSERT ON entries EXECUTE FUNCTION no_room()"
            }
            (false, false) => "DROP TRIGGER no_room",
            (false, true) => "DROP FUNCTION no_room CASCADE",
        });
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some(schema) = self.schema.as_ref().filter(|_| !std::thread::panicking()) {
            self.run(&format!("DROP SCHEMA {schema} CASCADE"));
        }
    }
}
