//! Reads files and replaces them in one step, for this crate and those that are released with it.
//!
//! New contents go to a `draft` beside the file, which takes the file's name only when it is whole and on the
//! disk. So an error, a kill or a power cut leaves the old file as it was.

mod draft;
pub mod text;

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use self::draft::Draft;
use crate::{Error, ErrorKind};

/// Gives `read` the file at `path`, which any error then names.
pub fn load<R>(path: &Path, read: impl FnOnce(File) -> crate::Result<R>) -> crate::Result<R> {
    let outcome = File::open(path).map_err(failed).and_then(read);
    outcome.map_err(|error| error.context(format_args!("loading {}", path.display())))
}

/// Makes what `write` writes the contents of the file at `path`, unless it fails. Any error names the file.
pub fn save(path: &Path, write: impl FnOnce(&File) -> crate::Result<()>) -> crate::Result<()> {
    let outcome = Replacement::begin(path).map_err(failed).and_then(|replacement| {
        write(replacement.file())?;
        replacement.commit().map_err(failed)
    });
    outcome.map_err(|error| error.context(format_args!("saving {}", path.display())))
}

/// A failure to read or write.
pub fn failed(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, error.to_string())
}

/// Makes `parts`, one after another, the contents of the file at `path`.
pub fn replace(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let replacement = Replacement::begin(path)?;
    for part in parts {
        replacement.file().write_all(part)?;
    }
    replacement.commit()
}

/// The next contents of a file. Dropping it changes nothing, unless the file is a stream.
pub(crate) enum Replacement {
    /// For a regular file, or a new one. `target` is not a link.
    Whole { draft: Draft, target: PathBuf, old: Option<Box<Metadata>> },
    /// A pipe, a device or an open descriptor has no name to take, and is written as it is.
    Stream { file: File, path: PathBuf },
}

impl Replacement {
    pub(crate) fn begin(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        let old = match fs::metadata(&target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(Box::new(found?)),
        };
        if is_descriptor(&target) || old.as_ref().is_some_and(|old| !old.is_file()) {
            return Self::stream(target);
        }
        if old.is_some() {
            // A rename would ask only whether the folder may be written.
            File::options().write(true).open(&target)?;
        }
        let folder = folder_of(&target);
        let draft = Draft::new(folder, old.is_some()).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make a file in {}: {error}", folder.display()))
        })?;
        Ok(Self::Whole { draft, target, old })
    }

    fn stream(path: PathBuf) -> io::Result<Self> {
        // The shell may have sent standard output or error to the end of a log.
        let append = is_descriptor(&path) && (path.ends_with("1") || path.ends_with("2"));
        let file = File::options().write(true).append(append).truncate(!append).open(&path)?;
        Ok(Self::Stream { file, path })
    }

    fn file(&self) -> &File {
        match self {
            Self::Whole { draft, .. } => draft.file(),
            Self::Stream { file, .. } => file,
        }
    }

    /// Where C code, which wants a name, can write the contents.
    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Whole { draft, .. } => draft.path(),
            Self::Stream { path, .. } => path,
        }
    }

    /// What has been written so far. `None` for a stream.
    pub(crate) fn contents(&self) -> io::Result<Option<Vec<u8>>> {
        match self {
            Self::Whole { draft, .. } => fs::read(draft.path()).map(Some),
            Self::Stream { .. } => Ok(None),
        }
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        let Self::Whole { draft, target, old } = self else { return Ok(()) };
        if let Some(old) = old {
            inherit(draft.file(), &old)?;
        }
        draft.file().sync_all()?;
        draft.rename(&target)
    }
}

/// Gives `file` the permissions of the one that it replaces, and its group and owner where the user may.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    // A file system with one mode for all its files may refuse to set even that.
    if file.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    file.set_permissions(old.permissions())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether `path` stands for a file that a process has open, as the target of `/dev/stdout` does.
fn is_descriptor(path: &Path) -> bool {
    let Ok(folder) = folder_of(path).canonicalize() else { return false };
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
}

/// The end of a chain of links, which need not exist.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    /// Linux's own limit. Using the end of a longer chain, or of a loop, gives the system's error.
    const MOST_LINKS: usize = 40;
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !target.is_symlink() || is_descriptor(&target) {
            return Ok(target);
        }
        target = folder_of(&target).join(fs::read_link(&target)?);
    }
    Ok(path.to_owned())
}
