//! Telling whether two names are one file, whatever links lie between them.

use std::path::Path;

/// The same for every name of one file or folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FileId(system::Key);

#[derive(Clone, Copy, Debug)]
pub(super) enum Stream {
    Input,
    Output,
    Error,
}

impl FileId {
    /// `None` unless it is an ordinary file or a folder.
    pub fn of_path(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|found| found.is_file() || found.is_dir())?;
        system::key_of_path(path, &metadata).map(Self)
    }

    /// `None` unless the stream is redirected to an ordinary file.
    pub fn of_stream(stream: Stream) -> Option<Self> {
        let handle = match stream {
            Stream::Input => same_file::Handle::stdin(),
            Stream::Output => same_file::Handle::stdout(),
            Stream::Error => same_file::Handle::stderr(),
        };
        let handle = handle.ok()?;
        let is_file = handle.as_file().metadata().ok()?.is_file();
        is_file.then(|| Self(system::key_of_handle(&handle)))
    }
}

#[cfg(unix)]
mod system {
    use std::fs::Metadata;
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;

    /// The device and the inode.
    pub type Key = (u64, u64);

    pub fn key_of_path(_: &Path, metadata: &Metadata) -> Option<Key> {
        Some((metadata.dev(), metadata.ino()))
    }

    pub fn key_of_handle(handle: &same_file::Handle) -> Key {
        (handle.dev(), handle.ino())
    }
}

#[cfg(not(unix))]
mod system {
    use std::fs::Metadata;
    use std::hash::{DefaultHasher, Hash, Hasher};
    use std::path::Path;

    /// A hash of the volume and the file's index. The handle itself is not kept, since an open
    /// file cannot be replaced here.
    pub type Key = u64;

    pub fn key_of_path(path: &Path, _: &Metadata) -> Option<Key> {
        same_file::Handle::from_path(path).ok().as_ref().map(key_of_handle)
    }

    pub fn key_of_handle(handle: &same_file::Handle) -> Key {
        let mut hasher = DefaultHasher::new();
        handle.hash(&mut hasher);
        hasher.finish()
    }
}
