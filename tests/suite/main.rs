//! The suite. It runs on a GPU where there is one, and on the simulator elsewhere.
//!
//! Each module is a subject, and lists its tests and what they need with [`cuprous_tests::tests!`].

mod absent;
mod array;
mod bindings;
mod buffers;
mod calls;
mod cg;
mod compile;
mod discovery;
mod driver;
mod events;
mod examples;
#[cfg(unix)]
mod external;
mod faults;
mod graphs;
mod guards;
mod harness;
mod interop;
mod kernel;
mod kit;
mod late;
mod launches;
mod libraries;
mod memory;
mod model;
mod nodes;
mod observe;
mod partitions;
mod promises;
mod ptx;
#[cfg(target_os = "linux")]
mod replacing;
mod science;
mod simulator;
mod statuses;
mod streams;
mod tuning;

fn main() -> std::process::ExitCode {
    #[rustfmt::skip]
    let subjects = [
        absent::tests(),
        array::tests(),
        bindings::tests(),
        buffers::tests(),
        calls::tests(),
        cg::tests(),
        compile::tests(),
        discovery::tests(),
        driver::tests(),
        events::tests(),
        examples::tests(),
        #[cfg(unix)]
        external::tests(),
        faults::tests(),
        graphs::tests(),
        guards::tests(),
        harness::tests(),
        interop::tests(),
        kernel::tests(),
        late::tests(),
        launches::tests(),
        libraries::tests(),
        model::tests(),
        memory::tests(),
        nodes::tests(),
        observe::tests(),
        partitions::tests(),
        promises::tests(),
        ptx::tests(),
        #[cfg(target_os = "linux")]
        replacing::tests(),
        science::tests(),
        simulator::tests(),
        statuses::tests(),
        streams::tests(),
        tuning::tests(),
    ];
    if std::env::var_os("CUPROUS_ARRAY_SMALL_JOBS").is_none() {
        // SAFETY: the process has no other thread yet.
        unsafe { std::env::set_var("CUPROUS_ARRAY_SMALL_JOBS", "0") };
    }
    cuprous_tests::run_suite(subjects)
}
