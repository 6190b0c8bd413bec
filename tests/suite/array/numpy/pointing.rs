//! The operations of `pointing.py`.

use cuprous::Result;
use cuprous_array::{Array, ravel_multi_index, select};

use super::wire::{Case, one, operations, together, typed};

operations! { |case: T|
    Element {
        "take_points" => one(case.input::<T>(0)?.take_points(&indices(case, 1)?, axis(case)?)),
        "scatter_points" => {
            case.input::<T>(0)?.scatter_points(&indices(case, 2)?, case.input(1), axis(case)?)?;
            one(case.flat::<T>(0))
        },
        "put_along_axis" => {
            case.input::<T>(0)?.put_along_axis::<i32>(case.input(2), case.input(1), axis(case)?)?;
            one(case.flat::<T>(0))
        },
        "assign_where" => case.input::<T>(0)?.assign_where(case.input(1), case.input(2)).and_then(|()| one(case.flat::<T>(0))),
        "assign_masked" => case.input::<T>(0)?.assign_masked(case.input(1), case.input(2)).and_then(|()| one(case.flat::<T>(0))),
        "place" => case.input::<T>(0)?.place(case.input(1), case.input(2)).and_then(|()| one(case.flat::<T>(0))),
        "compress" => one(case.input::<T>(0)?.compress(case.input(1), axis(case)?)),
        "argwhere" => one(case.input::<T>(0)?.argwhere()),
        "choose" => one(case.input::<i8>(0)?.choose(&[case.input::<T>(1)?, case.input(2)?, case.input(3)?])),
        "select" => {
            let cases = [(case.input::<bool>(0)?, case.input::<T>(2)?), (case.input(1)?, case.input(3)?)];
            together([select(cases.clone(), T::ONE), case.input::<T>(2)?.piecewise(cases, T::ONE)])
        },
    }
    Numeric {
        "scatter_add_points" => {
            case.input::<T>(0)?.scatter_add_points(&indices(case, 2)?, case.input(1), axis(case)?)?;
            one(case.flat::<T>(0))
        },
    }
    Integer {
        "unravel_index" => together(case.input::<T>(0)?.unravel_index(&case.list("shape"))?),
        "ravel_multi_index" => one(ravel_multi_index(&case.inputs::<T>()?, &case.list("shape"))),
    }
}

fn axis(case: &Case) -> Result<isize> {
    case.setting("axis")
}

fn indices(case: &Case, first: usize) -> Result<Vec<Array<i32>>> {
    (first..first + case.setting::<usize>("count")?).map(|input| case.input(input)).collect()
}
