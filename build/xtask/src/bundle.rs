//! `cargo xtask bundle`: everything that runs on a GPU host, for one that has no Rust toolchain.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo;

const MIB: f64 = 1024.0 * 1024.0;

pub(crate) fn run() -> Result<()> {
    // Optimising the suite's own code any further would take longer than all the rest.
    let settings = ["opt-level=1", "strip=true"];
    let mut suite = command();
    suite.args(settings.map(|setting| format!("--config=profile.gpu-host.package.cuprous-tests.{setting}")));
    let first = cargo::artifacts(suite.args(["--bin", "cuprous", "--test", "suite"]))?;
    let mut build = command();
    build.args(["--lib", "--bins", "--examples"]);
    // The `prebuilt` example shows that the newest toolkit's kernels run on an older driver.
    let toolkit = cargo::fetch(&first, &["--cuda", "13.5"])?;
    let built = cargo::artifacts(build.env("CUPROUS_PATH", toolkit).env("CUPROUS_REQUIRE_KERNELS", "1"))?;
    let bundle = crate::workspace_root().join("target").join("bundle");
    if bundle.exists() {
        fs::remove_dir_all(&bundle)?;
    }
    let mut bytes = copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("run.sh"), &bundle, "run.sh")?;
    for name in ["cuprous_sim", "dlpack"] {
        let file = format!("{}{name}{}", std::env::consts::DLL_PREFIX, std::env::consts::DLL_SUFFIX);
        bytes += copy(built.shared_library(name)?, &bundle.join("lib"), &file)?;
    }
    for entry in fs::read_dir(crate::workspace_root().join("tests/bench"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if [".py", ".txt", ".json"].iter().any(|end| name.ends_with(end)) {
            bytes += copy(&entry.path(), &bundle.join("peers"), &name)?;
        }
    }
    bytes += copy(first.program("suite")?, &bundle.join("bin"), "suite")?;
    for artifact in &built.0 {
        if let Some(program) = &artifact.executable {
            bytes += copy(program, &bundle.join("bin"), &artifact.target.name)?;
        }
    }
    let size = bytes as f64 / MIB;
    println!("{} ({size:.1} MiB)", bundle.display());
    Ok(())
}

/// The suite has the examples of kernels in Rust inside it, and compiles some ahead of time, so their programs stay out.
fn command() -> Command {
    let mut build = cargo::command("build");
    build.args(["--profile", "gpu-host", "--exclude", "cuprous-kernel", "--exclude", "prebuilt-rust"]);
    build
}

fn copy(file: &Path, folder: &Path, name: &str) -> Result<u64> {
    fs::create_dir_all(folder)?;
    fs::copy(file, folder.join(name)).with_context(|| format!("cannot copy {}", file.display()))
}
