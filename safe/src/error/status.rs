//! From a failed C call to an [`Error`]: its kind, and what the user can do about it.

use std::sync::Arc;

use cuprous_softlink::{LoadError, LoadErrorKind, Status};

use super::{Call, Error, ErrorKind};

const FAULTED: &str = "CUDA is unusable until the process ends; compute-sanitizer finds the kernel at fault";

/// Kinds and remedies by the end of a status's name, which is how NVIDIA's libraries agree. The longest
/// that fits counts.
const STATUSES: &[(&str, ErrorKind, &str)] = &[
    ("_OUT_OF_MEMORY", ErrorKind::OutOfMemory, ""),
    ("_ALLOC_FAILED", ErrorKind::OutOfMemory, ""),
    ("_ALLOCATION_FAILED", ErrorKind::OutOfMemory, ""),
    (
        "_STUB_LIBRARY",
        ErrorKind::StubDriver,
        "this is NVIDIA's stub driver; take its folder off the library path",
    ),
    ("_NO_DEVICE", ErrorKind::NoDevice, "the driver sees no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES"),
    ("_DRIVER_MISMATCH", ErrorKind::NoDriver, "the driver's library and kernel module differ; reboot"),
    ("_RM_VERSION_MISMATCH", ErrorKind::NoDriver, "the driver's library and kernel module differ; reboot"),
    (
        "_COMPAT_NOT_SUPPORTED_ON_DEVICE",
        ErrorKind::NoDriver,
        "this GPU cannot use the forward-compatible driver; take its `compat` folder off the library path",
    ),
    ("_DRIVER_NOT_LOADED", ErrorKind::NoDriver, "NVIDIA's kernel module is not loaded"),
    (
        "_UNSUPPORTED_PTX_VERSION",
        ErrorKind::TooOld,
        "the PTX is newer than the driver; update it, or ship a cubin",
    ),
    ("_REQUIRES_NEWER_DRIVER", ErrorKind::TooOld, "update the driver"),
    (
        "_NO_BINARY_FOR_GPU",
        ErrorKind::Unsupported,
        "the image has no code for this device; add its architecture or PTX",
    ),
    ("_INVALID_PTX", ErrorKind::Compile, ""),
    ("_NOT_SUPPORTED", ErrorKind::Unsupported, ""),
    ("_UNSUPPORTED", ErrorKind::Unsupported, ""),
    ("_ARCH_MISMATCH", ErrorKind::Unsupported, ""),
    ("_ILLEGAL_ADDRESS", ErrorKind::Fatal, FAULTED),
    ("_MISALIGNED_ADDRESS", ErrorKind::Fatal, FAULTED),
    ("_INVALID_ADDRESS_SPACE", ErrorKind::Fatal, FAULTED),
    ("_ILLEGAL_INSTRUCTION", ErrorKind::Fatal, FAULTED),
    ("_HARDWARE_STACK_ERROR", ErrorKind::Fatal, FAULTED),
    ("_INVALID_PC", ErrorKind::Fatal, FAULTED),
    ("_LAUNCH_FAILED", ErrorKind::Fatal, FAULTED),
    ("_LAUNCH_TIMEOUT", ErrorKind::Fatal, FAULTED),
    ("_ERROR_ASSERT", ErrorKind::Fatal, FAULTED),
    ("_TENSOR_MEMORY_LEAK", ErrorKind::Fatal, FAULTED),
    ("CUDA_ERROR_CONTAINED", ErrorKind::Fatal, FAULTED),
    ("CUDA_ERROR_EXTERNAL_DEVICE", ErrorKind::Fatal, "a device outside CUDA failed; restart the process"),
    ("_MPS_CLIENT_TERMINATED", ErrorKind::Fatal, "the MPS server ended this client; restart the process"),
    ("_ECC_UNCORRECTABLE", ErrorKind::Fatal, "the device's memory is failing"),
    ("CUDA_ERROR_DEINITIALIZED", ErrorKind::Fatal, "the process is exiting"),
    ("_CONTEXT_IS_DESTROYED", ErrorKind::Fatal, "other code destroyed or reset the context"),
    ("_CAPTURE_UNSUPPORTED", ErrorKind::InvalidState, "this cannot be done in a capture"),
    ("_CAPTURE_INVALIDATED", ErrorKind::InvalidState, "an earlier call, on any thread, broke the capture"),
    ("CUDA_ERROR_ILLEGAL_STATE", ErrorKind::Other, "under the simulator, see its report on standard error"),
    ("_INVALID_VALUE", ErrorKind::InvalidArgument, ""),
    ("_INVALID_ARGUMENT", ErrorKind::InvalidArgument, ""),
    ("_BAD_PARAM", ErrorKind::InvalidArgument, ""),
    ("_INVALID_INPUT", ErrorKind::InvalidArgument, ""),
    ("_INVALID_OPTION", ErrorKind::InvalidArgument, ""),
    ("_INVALID_IMAGE", ErrorKind::InvalidArgument, ""),
];

const CUDNN_FAMILIES: [&str; 2] = ["CUDNN_STATUS_NOT_SUPPORTED", "CUDNN_STATUS_BAD_PARAM"];

fn from_status(message: String, status: Option<&'static str>) -> Error {
    // cuDNN adds a detail to the end of its general statuses.
    let general = |name: &'static str| CUDNN_FAMILIES.into_iter().find(|family| name.starts_with(family));
    let status = status.map(|name| general(name).unwrap_or(name));
    let fitting = STATUSES.iter().filter(|(ending, ..)| status.is_some_and(|name| name.ends_with(ending)));
    let known = fitting.max_by_key(|(ending, ..)| ending.len());
    match known {
        Some(&(_, kind, "")) => Error::new(kind, message),
        Some(&(_, kind, remedy)) => Error::new(kind, format!("{message}: {remedy}")),
        None => Error::new(ErrorKind::Other, message),
    }
}

fn load_kind(error: &LoadError) -> ErrorKind {
    match (error.kind(), error.library()) {
        (LoadErrorKind::MissingSymbol, _) => ErrorKind::TooOld,
        (LoadErrorKind::Unsupported, _) => ErrorKind::Unsupported,
        (LoadErrorKind::Stub, "cuda") => ErrorKind::StubDriver,
        (_, "cuda") => ErrorKind::NoDriver,
        _ => ErrorKind::MissingLibrary,
    }
}

/// Lets `?` work on a call into any of the sys crates.
impl<S: Status> From<cuprous_softlink::Error<S>> for Error {
    #[cold]
    fn from(error: cuprous_softlink::Error<S>) -> Self {
        if let Some(cause) = error.load_error() {
            return Self::new(load_kind(cause), error.to_string());
        }
        let name = error.status().and_then(S::name);
        let call = Call { function: error.function(), name, code: error.status().and_then(S::code) };
        let mut converted = from_status(error.to_string(), name);
        Arc::make_mut(&mut converted.0).call = Some(call);
        converted
    }
}

impl From<LoadError> for Error {
    #[cold]
    fn from(error: LoadError) -> Self {
        Self::new(load_kind(&error), error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_ending_hides_a_longer_one() {
        for &(ending, kind, remedy) in STATUSES {
            let error = from_status(String::new(), Some(ending));
            assert!(error.kind() == kind && error.to_string().ends_with(remedy), "{ending}: {error:?}");
        }
    }

    #[test]
    fn a_detail_does_not_hide_the_kind_of_a_cudnn_status() {
        let kind = |name| from_status(String::new(), Some(name)).kind();
        assert_eq!(kind("CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN"), ErrorKind::Unsupported);
        assert_eq!(kind("CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER"), ErrorKind::InvalidArgument);
    }
}
