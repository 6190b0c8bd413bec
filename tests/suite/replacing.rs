//! Writing over a file: whatever happens, it holds all of the old contents or all of the new.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use cuprous::sparse::market;
use cuprous::{Device, Graph, Stream};
use cuprous_array::Array;
use cuprous_array::files::{Npz, Safetensors, TextFormat};
use cuprous_tests::{Finished, Result, assert_contains, error_text, finish, helper, ignore, tests};
use tempfile::tempdir;

tests! {
    [Device] a_full_disk_or_a_kill_leaves_the_old_file, permissions_and_links_are_kept,
        a_read_only_file_is_refused, a_pipe_is_written_as_it_is, standard_output_is_added_to,
        a_path_that_cannot_be_a_file_is_named;
    [Device, Helper] write_to_argument;
}

const ELEMENTS: usize = 1 << 20;

fn sevens(stream: &Stream, len: usize) -> Result<Array<u8>> {
    Ok(Array::from_slice(stream, &[len], &vec![7; len])?)
}

/// A graph whose drawing takes a few KiB.
fn graph(stream: &Stream) -> Result<Graph> {
    let mut buffer = stream.zeros::<u8>(1)?;
    Ok(stream.capture(|s| (0..200).try_for_each(|value| s.fill(&mut buffer, value)))?)
}

/// Draws a graph if the path ends in `.dot`, and otherwise saves in the format of its ending. A second argument limits files to
/// 1 KiB, past which a write fails (`full`) or ends the process (`kill`).
fn write_to_argument() -> Result {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("no path")?;
    let stream = Device::new(0)?.stream()?;
    let array = sevens(&stream, ELEMENTS)?;
    let graph = graph(&stream)?;
    if let Some(fate) = arguments.next() {
        let action = if fate == "kill" { libc::SIG_DFL } else { libc::SIG_IGN };
        // SAFETY: neither action is a handler, and the limits outlive the calls.
        unsafe {
            libc::signal(libc::SIGXFSZ, action);
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 1024, rlim_max: 1024 });
        }
    }
    let saved = match Path::new(&path).extension().and_then(|end| end.to_str()) {
        Some("dot") => graph.write_dot(&path),
        Some("npz") => Npz::save(&path, &[("x", array.into())]),
        Some("safetensors") => Safetensors::save(&path, &[("x", array.into())]),
        Some("txt") => array.save_text(&path, &TextFormat::new()),
        Some("raw") => array.save_raw(&path),
        Some("mtx") => market::save(&path, [1, 1], &[0; 999], &[0; 999], &[7.0; 999]),
        _ => array.save(&path),
    };
    Ok(saved?)
}

fn has_unnamed_files(folder: &Path) -> bool {
    use std::os::unix::fs::OpenOptionsExt;
    File::options().write(true).custom_flags(libc::O_TMPFILE).open(folder).is_ok()
}

fn a_full_disk_or_a_kill_leaves_the_old_file() -> Result {
    for name in ["kept.npy", "kept.dot", "kept.npz", "kept.safetensors", "kept.txt", "kept.raw", "kept.mtx"] {
        for fate in ["full", "kill"] {
            let folder = tempdir()?;
            let path = folder.path().join(name);
            fs::write(&path, "precious")?;
            let Finished { status, stderr, .. } = finish(helper(write_to_argument).arg(&path).arg(fate), 60)?;
            assert_eq!(status.code(), (fate == "full").then_some(1), "{name}, {fate}: {stderr}");
            assert_eq!(fs::read_to_string(&path)?, "precious", "{name}, {fate}");
            if fate == "full" || has_unnamed_files(folder.path()) {
                assert_eq!(fs::read_dir(&folder)?.count(), 1, "{name}, {fate}");
            }
        }
    }
    Ok(())
}

fn permissions_and_links_are_kept() -> Result {
    let stream = Device::new(0)?.stream()?;
    let folder = tempdir()?;
    let link = folder.path().join("link");
    let target = folder.path().join("data/target");
    fs::create_dir(folder.path().join("data"))?;
    symlink("data/target", &link)?;

    sevens(&stream, 2)?.save(&link)?;
    let usual = File::create(folder.path().join("usual"))?.metadata()?.mode();
    assert_eq!(target.metadata()?.mode(), usual);

    fs::set_permissions(&target, Permissions::from_mode(0o660))?;
    sevens(&stream, 3)?.save(&link)?;
    assert_eq!(Array::<u8>::load(&stream, &target)?.to_vec()?, [7; 3]);
    graph(&stream)?.write_dot(&link)?;
    assert_contains(fs::read_to_string(&target)?, &["digraph"]);
    assert_eq!(target.metadata()?.mode() & 0o7777, 0o660);
    assert!(link.is_symlink());
    assert_eq!(fs::read_dir(folder.path().join("data"))?.count(), 1);
    Ok(())
}

fn a_read_only_file_is_refused() -> Result {
    let folder = tempdir()?;
    let path = folder.path().join("kept.npy");
    fs::write(&path, "precious")?;
    fs::set_permissions(&path, Permissions::from_mode(0o444))?;
    if File::options().write(true).open(&path).is_ok() {
        return ignore("needs a user whom permissions bind");
    }
    let saved = sevens(&Device::new(0)?.stream()?, 2)?.save(&path);
    assert_contains(error_text(saved), &["kept.npy", "ermission denied"]);
    assert_eq!(fs::read_to_string(&path)?, "precious");
    Ok(())
}

fn a_pipe_is_written_as_it_is() -> Result {
    let stream = Device::new(0)?.stream()?;
    let folder = tempdir()?;
    let pipe = folder.path().join("pipe");
    finish(Command::new("mkfifo").arg(&pipe), 60)?.success()?;
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read(pipe)
    });
    sevens(&stream, 3)?.save(&pipe)?;
    assert!(pipe.metadata()?.file_type().is_fifo());
    let received = reader.join().map_err(|_| "the reader panicked")??;
    assert_eq!(Array::<u8>::read_npy(&stream, &received[..])?.to_vec()?, [7; 3]);
    Ok(())
}

fn standard_output_is_added_to() -> Result {
    let folder = tempdir()?;
    let log = folder.path().join("log");
    fs::write(&log, "earlier")?;
    let output = File::options().append(true).open(&log)?;
    assert!(helper(write_to_argument).arg("/dev/stdout").stdout(output).status()?.success());
    let contents = fs::read(&log)?;
    let saved = contents.strip_prefix(b"earlier").ok_or("the log's start is lost")?;
    assert_eq!(Array::<u8>::read_npy(&Device::new(0)?.stream()?, saved)?.len(), ELEMENTS);
    Ok(())
}

fn a_path_that_cannot_be_a_file_is_named() -> Result {
    let array = sevens(&Device::new(0)?.stream()?, 2)?;
    let folder = tempdir()?;
    symlink("loop", folder.path().join("loop"))?;
    for (name, cause) in
        [("absent/a.npy", "cannot make a file in"), ("loop", "symbolic links"), (".", "a directory")]
    {
        assert_contains(error_text(array.save(folder.path().join(name))), &[name, cause]);
    }
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}
