//! Copying a SQLite database, whether or not a server has it open.

use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, query, query_scalar};
use tempfile::{Builder, NamedTempFile};

/// What SQLite adds to a database's name for each of its files.
const ENDINGS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

pub struct Backup {
    pub tables: i64,
    pub players: i64,
    pub bytes: u64,
}

/// The copy is of one moment, and only its owner can read it. It gets its name once it is whole and on the disk.
pub async fn back_up(database: &Path, target: &Path) -> Result<Backup, String> {
    let source = database.canonicalize().map_err(|error| format!("Cannot read {}: {error}", database.display()))?;
    let cannot_write = |why: String| format!("Cannot write {}: {why}", target.display());
    let target = free_place(&source, target).map_err(cannot_write)?;
    let failed = |error| format!("Cannot copy {} to {}: {error}", database.display(), target.display());
    copy(&source, &target).await.map_err(failed)
}

fn free_place(source: &Path, target: &Path) -> Result<PathBuf, String> {
    let name = target.file_name().filter(|_| !target.is_dir()).ok_or("it is a folder. Give a file's name.")?;
    let folder = target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let place = folder.canonicalize().map_err(|error| format!("its folder cannot be opened: {error}"))?.join(name);
    let real_place = place.canonicalize().unwrap_or_else(|_| place.clone());
    if ENDINGS.iter().any(|ending| with_ending(source, ending) == real_place) {
        return Err("it is the database itself, or one of its files.".to_owned());
    }
    match place.symlink_metadata() {
        Ok(_) => Err("it exists already. Choose another name, or delete it first.".to_owned()),
        Err(_) => Ok(place),
    }
}

async fn copy(source: &Path, target: &Path) -> Result<Backup, Box<dyn Error>> {
    let folder = target.parent().ok_or("it has no folder")?;
    // SQLite may put a journal beside the copy. A folder takes both away after a failure.
    let workplace = Builder::new().prefix("unfinished-backup-").tempdir_in(folder)?;
    let partial = NamedTempFile::new_in(&workplace)?;

    // A writer would fold a log that is there into the database, and a reader would leave an empty one behind.
    let has_log = with_ending(source, "-wal").exists();
    let mut original = SqliteConnectOptions::new().filename(source).read_only(has_log).connect().await?;
    let path = partial.path().to_str().ok_or("its name is not Unicode")?;
    let copied = query("VACUUM INTO $1").bind(path).execute(&mut original).await;
    original.close().await.and(copied)?;

    let mut duplicate = SqliteConnectOptions::new().filename(path).read_only(true).connect().await?;
    let tables = query_scalar("SELECT COUNT(DISTINCT code) FROM journal").fetch_one(&mut duplicate).await;
    // A database that no server has opened since before there were players has no table of them.
    let players =
        query_scalar("SELECT COUNT(*) FROM players WHERE seen > 0").fetch_one(&mut duplicate).await.unwrap_or(0);
    duplicate.close().await?;
    let tables = tables.map_err(|error| format!("it is not Pipsheet's database ({error})"))?;

    partial.as_file().sync_all()?;
    let bytes = partial.persist_noclobber(target)?.metadata()?.len();
    // The name is in the folder, which only Unix can flush.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(Backup { tables, players, bytes })
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    OsString::from_iter([path.as_os_str(), ending.as_ref()]).into()
}
