//! A file's new content, written beside it until it is whole.

use std::fs::{File, Metadata};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::interrupt;

/// Dropped without `commit`, or interrupted, it leaves the old file as it was and nothing beside it.
pub(super) struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    can_take_name: bool,
    _listing: Listing,
}

/// The draft's entry in the list of what an interruption removes.
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        interrupt::drafts().retain(|draft| *draft != self.0);
    }
}

impl Draft {
    /// Through a link, it is the file linked to that gets the content.
    pub fn for_file(path: &Path) -> io::Result<Self> {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let old = target.metadata().ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        if old.is_some() {
            // A rename asks only the folder's permission, so the file's own is tried here.
            File::options().write(true).open(&target)?;
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        interrupt::watch()?;
        let file = {
            let mut drafts = interrupt::drafts();
            // Made as any new file is, rather than as a private one.
            let file = tempfile::Builder::new()
                .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))?;
            drafts.push(file.path().to_owned());
            file
        };
        let listing = Listing(file.path().to_owned());
        let mut can_take_name = true;
        if let Some(old) = old {
            can_take_name = take_over_owner(file.as_file(), &old);
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, target, can_take_name, _listing: listing })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Whether `commit` renames the draft, which is atomic. Where that would split hard links or
    /// change the owner, it copies the content into the old file instead.
    pub const fn can_take_name(&self) -> bool {
        self.can_take_name
    }

    /// `last_check` runs once the draft is on the disk, just before the old content goes.
    pub fn commit(self, last_check: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        self.file().sync_all()?;
        last_check()?;
        let _uninterrupted = interrupt::drafts();
        if self.can_take_name {
            return self.file.persist(&self.target).map(drop).map_err(|failed| failed.error);
        }
        let mut old = File::options().write(true).open(&self.target)?;
        copy_over(self.file.as_file(), &mut old).map_err(|error| match self.file.keep() {
            Ok((_, kept)) => {
                io::Error::other(format!("{error}; its whole new content is in {}", kept.display()))
            }
            Err(_) => error,
        })
    }
}

fn copy_over(mut new: &File, old: &mut File) -> io::Result<()> {
    new.rewind()?;
    let len = io::copy(&mut new, old)?;
    old.set_len(len)?;
    old.sync_all()
}

/// Says whether the draft can then stand in for the old file.
#[cfg(unix)]
fn take_over_owner(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    let has_owner = |new: Metadata| (new.uid(), new.gid()) == (old.uid(), old.gid());
    let is_owned = draft.metadata().is_ok_and(has_owner)
        || fchown(draft, Some(old.uid()), Some(old.gid())).is_ok();
    is_owned && old.nlink() == 1
}

/// There is no telling here whether the old file has other names, nor a way to hand on its owner.
#[cfg(not(unix))]
const fn take_over_owner(_: &File, _: &Metadata) -> bool {
    false
}
