//! The product of a chain of matrices.

use cuprous::{Error, Result};

use crate::site::Site;
use crate::{Array, ArrayLike, Element};

/// The product of two or more matrices, in the order that takes the fewest multiplications. The first may be a vector,
/// which is a row, and so may the last, which is a column.
///
/// # Errors
/// Fails if another is not a matrix, if neighbours do not fit, or with over 1,024 of them.
#[track_caller]
pub fn multi_dot<T: Element>(matrices: &[impl ArrayLike<T>]) -> Result<Array<T>> {
    let site = Site::of("multi_dot");
    super::check_count(matrices.len()).map_err(|error| site.blame(error))?;
    let arrays = matrices.iter().map(ArrayLike::to_array).collect::<Result<Vec<_>>>()?;
    let shapes: Vec<_> = arrays.iter().map(Array::shape).collect();
    let cuts = cheapest_cuts(&sides(&shapes).map_err(|error| site.blame(error))?);

    // A run comes off twice: to have its halves multiplied out, and then to multiply those.
    let mut runs = vec![(0, arrays.len() - 1, false)];
    let mut products = Vec::new();
    while let Some((first, last, has_halves)) = runs.pop() {
        if first == last {
            products.push(arrays[first].clone());
        } else if has_halves {
            let halves = products.split_off(products.len() - 2);
            products.push(halves[0].matmul(&halves[1])?);
        } else {
            let cut = cuts[first][last];
            runs.extend([(first, last, true), (cut + 1, last, false), (first, cut, false)]);
        }
    }
    Ok(products.swap_remove(0))
}

/// The rows of each matrix, and then the columns of the last.
fn sides(shapes: &[&[usize]]) -> Result<Vec<usize>> {
    if shapes.len() < 2 {
        return Err(Error::invalid("it needs at least 2 matrices"));
    }
    let mut sides = Vec::new();
    for (index, &shape) in shapes.iter().enumerate() {
        let [rows, columns] = match *shape {
            [rows, columns] => [rows, columns],
            [len] if index == 0 => [1, len],
            [len] if index == shapes.len() - 1 => [len, 1],
            _ => {
                return Err(Error::invalid(format!(
                    "operand {index} is not a matrix, but has shape {shape:?}"
                )));
            }
        };
        if sides.pop().is_some_and(|inner| inner != rows) {
            let before = shapes[index - 1];
            return Err(Error::invalid(format!(
                "operand {index} of shape {shape:?} cannot follow shape {before:?}"
            )));
        }
        sides.extend([rows, columns]);
    }
    Ok(sides)
}

/// For the run of matrices from each first to each last, the one that its left half best ends with.
fn cheapest_cuts(sides: &[usize]) -> Vec<Vec<usize>> {
    let count = sides.len() - 1;
    let mut cuts = vec![vec![0; count]; count];
    let mut costs = vec![vec![0f64; count]; count];
    for first in (0..count).rev() {
        for last in first + 1..count {
            let result = sides[first] as f64 * sides[last + 1] as f64;
            costs[first][last] = f64::INFINITY;
            for cut in first..last {
                let cost = costs[first][cut] + costs[cut + 1][last] + result * sides[cut + 1] as f64;
                if cost < costs[first][last] {
                    costs[first][last] = cost;
                    cuts[first][last] = cut;
                }
            }
        }
    }
    cuts
}
