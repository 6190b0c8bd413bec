//! Finds the archive that kernels need in order to launch kernels.

use std::path::Path;

use cuprous_cuda_sys::nvjitlink;

use crate::{Error, ErrorKind, Result};

/// Where it is from nvJitLink's folder: in a toolkit or the wheels of CUDA 13, and in the wheels of CUDA 12.
const PLACES: &[&str] = if cfg!(windows) {
    &["../lib/x64/cudadevrt.lib", "../../lib/x64/cudadevrt.lib", "../../cuda_runtime/lib/x64/cudadevrt.lib"]
} else {
    &["libcudadevrt.a", "../../cuda_runtime/lib/libcudadevrt.a"]
};

/// The one of nvJitLink's own install, since it refuses that of a later release.
pub(super) fn read() -> Result<Vec<u8>> {
    nvjitlink::LIBRARY.load()?;
    let folder = nvjitlink::LIBRARY.path().and_then(Path::parent);
    let mut paths = folder.iter().flat_map(|folder| PLACES.iter().map(|place| folder.join(place)));
    let Some(path) = paths.find(|path| path.is_file()) else {
        let folder = folder.unwrap_or(Path::new("no folder")).display();
        return Err(Error::new(
            ErrorKind::MissingLibrary,
            format!("the device runtime is not with the nvJitLink in {folder}; run `cuprous fetch runtime`"),
        ));
    };
    std::fs::read(&path)
        .map_err(|error| Error::new(ErrorKind::Io, format!("cannot read {}: {error}", path.display())))
}
