//! cuBLAS, against products on the CPU. The tolerance is 100 epsilons of the largest element, unless stated.

mod arrays;
mod cases;
mod checks;
mod each;
mod fused;
mod gemm;
mod level1;
mod level2;
mod level3;
mod operands;
mod ordering;
mod singular;
mod views;

cuprous_tests::tests! {
    .. arrays::tests(), checks::tests(), each::tests(), fused::tests(), gemm::tests(), level1::tests(), level2::tests(),
    level3::tests(), ordering::tests(), singular::tests(), views::tests()
}
