//! The operations of `contractions.py`.

use cuprous_array::{Array, ArrayLike, Element, Expr, einsum, multi_dot};

use super::wire::{Answer, Case, one, operations, typed};

/// An operand of `einsum` that is an array, or only an expression.
struct Given<T>(Array<T>, bool);

impl<T: Element> ArrayLike<T> for Given<T> {
    fn as_array(&self) -> Option<&Array<T>> {
        (!self.1).then_some(&self.0)
    }

    fn to_expr(&self) -> Expr<T> {
        self.0.expr()
    }
}

fn subscripted<T: Element>(case: &Case) -> Answer {
    let subscripts: String = case.list::<u8>("subscripts").into_iter().map(char::from).collect();
    let operands = case.inputs::<T>()?.into_iter().zip(case.list("lazy"));
    one(einsum(&subscripts, &operands.map(|(array, is_lazy)| Given(array, is_lazy)).collect::<Vec<_>>()))
}

operations! { |case: T|
    Element {
        "matmul_tiny" | "matmul_tiled" | "matmul_stacked" | "matmul_long" | "matmul_vector" => {
            one(case.input::<T>(0)?.matmul(&case.input(1)?))
        },
        "einsum_one" | "einsum_two" | "einsum_several" | "einsum_many" => subscripted::<T>(case),
        "tensordot" => {
            let axes = (&case.list("first")[..], &case.list("second")[..]);
            one(case.input::<T>(0)?.tensordot(&case.input(1)?, axes))
        },
        "tensordot_by_count" => one(case.input::<T>(0)?.tensordot(&case.input(1)?, case.setting::<usize>("count")?)),
        "inner" => one(case.input::<T>(0)?.inner(&case.input(1)?)),
        "dot" => one(case.input::<T>(0)?.dot(&case.input(1)?)),
        "outer" => one(case.input::<T>(0)?.outer(&case.input(1)?)),
        "kron" => one(case.input::<T>(0)?.kron(&case.input(1)?)),
        "vdot" => one(case.input::<T>(0)?.vdot(&case.input(1)?)),
        "vecdot" => one(case.input::<T>(0)?.vecdot(&case.input(1)?, case.setting::<isize>("axis")?)),
        "multi_dot" => one(multi_dot(&case.inputs::<T>()?)),
    }
    Numeric {
        "cross" => one(case.input::<T>(0)?.cross(&case.input(1)?, case.setting::<isize>("axis")?)),
    }
}
