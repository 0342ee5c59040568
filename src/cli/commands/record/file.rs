//! The file on disk: locked while score is kept, and whole at every instant.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::cli::draft::Draft;
use crate::cli::exit::{Failure, Result};
use crate::cli::output::cannot_write;
use crate::cli::paths::cannot_read;
use crate::formats::limits::GAME_BYTES;

/// The error that Windows gives for a file that someone else holds.
const SHARING_VIOLATION: i32 = 32;

pub(super) struct ScoreFile {
    path: PathBuf,
    /// It holds the lock, which the system lifts however the process ends.
    handle: File,
    /// What was last read or written.
    bytes: Vec<u8>,
}

impl ScoreFile {
    /// `None` if there is no such file yet.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(refused(path, "it is not an ordinary file"));
        }
        match exclusive().open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            opened => Self::locked(path, opened).map(Some),
        }
    }

    pub fn create(path: &Path) -> Result<Self> {
        let file = Self::locked(path, exclusive().create_new(true).open(path))?;
        file.sync_folder();
        Ok(file)
    }

    fn locked(path: &Path, opened: io::Result<File>) -> Result<Self> {
        let handle = opened.map_err(|error| match error.raw_os_error() {
            Some(SHARING_VIOLATION) if cfg!(windows) => {
                refused(path, "another program has it open for writing")
            }
            _ => cannot_write(path, &error),
        })?;
        lock(&handle, path)?;
        let mut file = Self { path: path.to_owned(), handle, bytes: Vec::new() };
        file.bytes = file.read()?;
        if file.bytes.len() > GAME_BYTES {
            return Err(refused(path, "it is larger than the limit of 16 MiB for one game"));
        }
        file.check_unchanged()?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Makes `text` the file's content, and returns once it is on the disk.
    pub fn save(&mut self, text: &str) -> Result<()> {
        self.check_unchanged()?;
        // An event may take the place of the last line break, and then brings a new one. The file
        // thus never ends in a bare event, which could not be told from one that was cut off.
        let kept = self.bytes.trim_ascii_end().len();
        if text.len() > self.bytes.len() && text.as_bytes().starts_with(&self.bytes[..kept]) {
            self.append(kept, text.as_bytes()).map_err(|error| cannot_write(&self.path, &error))?;
        } else {
            self.replace(text.as_bytes())?;
        }
        self.bytes = text.into();
        Ok(())
    }

    fn append(&mut self, kept: usize, bytes: &[u8]) -> io::Result<()> {
        let write_end = |mut handle: &File, bytes: &[u8]| {
            handle.seek(SeekFrom::Start(kept as u64))?;
            handle.write_all(&bytes[kept..])?;
            handle.sync_data()
        };
        write_end(&self.handle, bytes).inspect_err(|_| {
            // A full disk may have taken half an event.
            let _ = self.handle.set_len(self.bytes.len() as u64);
            let _ = write_end(&self.handle, &self.bytes);
        })
    }

    fn replace(&mut self, bytes: &[u8]) -> Result<()> {
        let failed = |error| cannot_write(&self.path, &error);
        // Windows cannot give a new file the name of one that is open.
        let draft =
            (!cfg!(windows)).then(|| Draft::for_file(&self.path)).transpose().map_err(failed)?;
        let Some(draft) = draft.filter(Draft::can_take_name) else {
            return self.overwrite_end(bytes).map_err(failed);
        };
        // Locked before it takes the name, so that a second recorder finds no gap.
        let mut handle = draft.file().try_clone().map_err(failed)?;
        lock(&handle, &self.path)?;
        handle.write_all(bytes).map_err(failed)?;
        draft.commit(|| Ok(())).map_err(failed)?;
        self.handle = handle;
        self.sync_folder();
        Ok(())
    }

    /// Changes the file where it lies, from the first byte that differs.
    fn overwrite_end(&self, bytes: &[u8]) -> io::Result<()> {
        let kept = self.bytes.iter().zip(bytes).take_while(|(old, new)| old == new).count();
        let mut handle = &self.handle;
        handle.seek(SeekFrom::Start(kept as u64))?;
        handle.write_all(&bytes[kept..])?;
        handle.set_len(bytes.len() as u64)?;
        handle.sync_data()
    }

    /// A new name survives a power cut only once its folder is synced. Not every system can do so.
    fn sync_folder(&self) {
        let path = self.path.canonicalize().unwrap_or_default();
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    }

    fn read(&self) -> Result<Vec<u8>> {
        let (mut handle, mut bytes) = (&self.handle, Vec::new());
        handle
            .rewind()
            .and_then(|()| handle.take(GAME_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Failure::Usage(cannot_read(&self.path, &error)))?;
        Ok(bytes)
    }

    /// An editor heeds no lock, and what it wrote must not be lost.
    fn check_unchanged(&self) -> Result<()> {
        if self.has_its_name() && self.read()? == self.bytes { Ok(()) } else { Err(self.changed()) }
    }

    fn changed(&self) -> Failure {
        refused(
            &self.path,
            "another program has changed it, so what you typed last is not saved: run this again to go on",
        )
    }

    #[cfg(unix)]
    fn has_its_name(&self) -> bool {
        use std::os::unix::fs::MetadataExt;
        match (self.handle.metadata(), self.path.metadata()) {
            (Ok(held), Ok(named)) => (held.dev(), held.ino()) == (named.dev(), named.ino()),
            _ => false,
        }
    }

    #[cfg(not(unix))]
    fn has_its_name(&self) -> bool {
        self.path.exists()
    }
}

/// On Windows a lock would keep readers out too, so there the file is opened for one writer alone.
fn exclusive() -> OpenOptions {
    let mut options = File::options();
    options.read(true).write(true);
    #[cfg(windows)]
    {
        const FILE_SHARE_READ: u32 = 1;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ);
    }
    options
}

fn lock(handle: &File, path: &Path) -> Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    match handle.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(refused(path, "another `ludo-replay record` has it open"))
        }
        // Where files cannot be locked, the check before each write still catches a second writer.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

pub(super) fn refused(path: &Path, reason: &str) -> Failure {
    Failure::usage(format!("cannot keep score in {}: {reason}", path.display()))
}
