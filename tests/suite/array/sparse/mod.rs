//! Sparse arrays against SciPy. `libraries::sparse` has the routines of cuSPARSE.

/// Tests that run each `fn<T, I>(&mut Judge, &SparseArray<T, I>) -> Result` on generated matrices: two pairs of types
/// on small ones where `$tags` allow, and every type of element on large ones too with a GPU.
macro_rules! judged {
    ($tags:expr; $($check:ident),+) => {{
        use cuprous_array::{Complex32, Complex64};
        let mut all = Vec::new();
        $(
            let name = format!("{}::{}", module_path!().trim_start_matches("suite::"), stringify!($check));
            all.extend([
                super::cases::small::<f32, i32>(&name, $tags, $check),
                super::cases::small::<Complex64, i64>(&name, $tags, $check),
                super::cases::large::<f32, i64>(&name, $tags, $check),
                super::cases::large::<f64, i32>(&name, $tags, $check),
                super::cases::large::<Complex32, i32>(&name, $tags, $check),
            ]);
        )+
        all
    }};
}

mod building;
mod cases;
mod factors;
mod judge;
mod moving;
mod reductions;

cuprous_tests::tests! {
    .. building::tests(), factors::tests(), moving::tests(), reductions::tests()
}
