//! The benchmarks: `bench [SUBJECT…] [FILE.mtx…]`. Each module is a subject.

mod arrays;
mod blas;
mod cg;
mod compile;
mod composed;
mod dnn;
mod driver;
mod fft;
mod kernels;
mod layouts;
mod linalg;
mod models;
mod products;
mod programs;
mod science;
mod selection;
mod simulator;
mod softlink;
mod sparse;
mod sparse_arrays;
mod structured;

fn main() -> std::process::ExitCode {
    #[rustfmt::skip]
    let subjects: &[cuprous_tests::bench::Subject] = &[
        ("arrays", arrays::run),
        ("blas", blas::run),
        ("cg", cg::run),
        ("compile", compile::run),
        ("composed", composed::run),
        ("dnn", dnn::run),
        ("driver_alloc", driver::allocate::warm),
        ("driver_graph", driver::graph::run),
        ("driver_launch", driver::launch::one_thread),
        ("driver_live_buffers", driver::allocate::crowded),
        ("driver_pipeline", driver::pipeline::run),
        ("driver_sweep", driver::transfer::sweep),
        ("driver_temporaries", driver::temporaries::run),
        ("driver_threads", driver::launch::eight_threads),
        ("driver_transfer", driver::transfer::large),
        ("fft", fft::run),
        ("kernels", kernels::run),
        ("layouts", layouts::run),
        ("linalg", linalg::run),
        ("models", models::run),
        ("products", products::run),
        ("programs", programs::run),
        ("science_maths", science::maths::run),
        ("science_ndimage", science::ndimage::run),
        ("science_signal", science::signal::run),
        ("science_solvers", science::solvers::run),
        ("selection", selection::run),
        ("simulator", simulator::run),
        ("soak", driver::soak::run),
        ("softlink", softlink::run),
        ("sparse", sparse::run),
        ("sparse_arrays", sparse_arrays::run),
        ("structured", structured::run),
    ];
    cuprous_tests::bench::run(subjects)
}
