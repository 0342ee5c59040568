//! The file on disk: locked while score is kept, and whole at every instant.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::cli::exit::{Failure, Result};
use crate::cli::output::{Output, cannot_write};
use crate::cli::paths::cannot_read;
use crate::formats::limits::GAME_BYTES;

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
        match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            opened => Self::locked(path, opened).map(Some),
        }
    }

    pub fn create(path: &Path) -> Result<Self> {
        let file = Self::locked(path, File::create_new(path))?;
        file.sync_folder();
        Ok(file)
    }

    fn locked(path: &Path, opened: io::Result<File>) -> Result<Self> {
        let handle = opened.map_err(|error| cannot_write(path, &error))?;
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
        let mut output = Output::to(Some(&self.path))?;
        let Output::Replacing { draft, .. } = &output else { return Err(self.changed()) };
        // Locked before it takes the name, so that a second recorder finds no gap.
        let handle =
            draft.as_file().try_clone().map_err(|error| cannot_write(&self.path, &error))?;
        lock(&handle, &self.path)?;
        output.write(bytes)?;
        output.commit()?;
        self.handle = handle;
        self.sync_folder();
        Ok(())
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

fn lock(handle: &File, path: &Path) -> Result<()> {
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
