//! cuDNN, against plain loops on the CPU.

mod attention;
mod convolution;
mod host;
mod norms;
mod ordering;
mod pooling;
mod refusals;

cuprous_tests::tests! {
    .. attention::tests(), convolution::tests(), norms::tests(), ordering::tests(), pooling::tests(), refusals::tests()
}

/// A `Vec<Test>` with one test on a GPU for each generic `fn<T>() -> Result` and each of the types.
macro_rules! for_each_type {
    ($test:ident: $($T:ident),+) => {{
        use cuprous_tests::{Tag, Test};
        let module = module_path!().trim_start_matches("suite::");
        let name = |element| format!("{module}::{}::{element}", stringify!($test));
        vec![$(Test::new(name(stringify!($T)), &[Tag::Gpu, Tag::Cudnn], $test::<$T>)),+]
    }};
}
use for_each_type;
