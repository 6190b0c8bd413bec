//! The kinds of memory beyond plain and pinned buffers, and the descriptors over them.

mod bounds;
mod boxes;
#[cfg(unix)]
mod descriptors;
mod geometries;
mod globals;
mod growable;
mod host;
mod ipc;
mod l2;
mod peers;
mod pointers;
mod pools;
mod textures;
mod tma;

cuprous_tests::tests! {
    .. bounds::tests(), boxes::tests(), globals::tests(), growable::tests(), host::tests(), ipc::tests(), peers::tests(),
    pools::tests(), textures::tests(), tma::tests(), geometries::tests(), l2::tests(), pointers::tests(),
    by_descriptor()
}

fn by_descriptor() -> Vec<cuprous_tests::Test> {
    #[cfg(unix)]
    return descriptors::tests();
    #[cfg(not(unix))]
    Vec::new()
}

/// Fails the next `times` calls of a driver function on the simulator, for want of memory.
fn run_out(function: &str, times: u64) {
    let status = cuprous::sys::CUresult::CUDA_ERROR_OUT_OF_MEMORY;
    cuprous_sim::Failure::of(function).times(times).status(status).inject(cuprous_sim::Scope::Thread);
}

/// Device 0 of a simulator that this test has to itself, and a stream.
fn simulated(config: cuprous_sim::Config) -> cuprous_tests::Result<(cuprous::Device, cuprous::Stream)> {
    config.install()?;
    let gpu = cuprous::Device::new(0)?;
    Ok((gpu, gpu.stream()?))
}
