//! cuSPARSELt, against products on the CPU.

use cuprous::structured::{self, Compressed, Structured};
use cuprous::{Buffer, Device, ErrorKind, Matrix, MatrixMut, Order};
use cuprous_array::{bf16, f16};
use cuprous_tests::{Result, tests};

use super::each_case;
use super::host::{Dense, ORDERS, Value};
use crate::kit::{assert_invalid, assert_refused, kit};

tests! {
    [Device] what_cannot_be_loaded_is_refused;
    [Gpu, CusparseLt] halves_match_the_host, a_matrix_without_the_pattern_is_refused;
    [Gpu, CusparseLt, Alone] bytes_match_the_host;
    [Gpu, Nvrtc, CusparseLt, Alone] a_graph_keeps_its_matrix_and_is_ordered;
}

/// Whole numbers, of which no two among four neighbours along a row have one size.
fn weights(shape: [usize; 2]) -> Dense {
    Dense::from_fn(shape, |i, j| {
        let size = 1 + (i + j / 4 + j * (1 + 2 * (i / 4 % 2))) % 4;
        (if (i + j) % 3 == 0 { -(size as f64) } else { size as f64 }).into()
    })
}

/// Keeps an element if fewer than two of its four neighbours are larger in size.
fn pruned(dense: &Dense) -> Dense {
    dense.map(|i, j, value| {
        let larger = (j / 4 * 4..j / 4 * 4 + 4).filter(|&other| dense[[i, other]].norm() > value.norm());
        if larger.count() < 2 { value } else { 0.0.into() }
    })
}

fn whole(shape: [usize; 2], seed: u64) -> Dense {
    Dense::seeded::<f64>(shape, seed).map(|_, _, value| (3.0 * value.re).round().into())
}

fn check<T: Structured<Product: Value> + Value>(
    [m, k, n]: [usize; 3],
    orders: [Order; 3],
    beta: f32,
) -> Result {
    let stream = Device::new(0)?.stream()?;
    let padding = if beta == 0.0 { 0 } else { 32 };
    let dense = weights([m, k]);
    let mut a = dense.upload::<T>(&stream, orders[0], padding)?;
    structured::prune(&stream, a.view_mut())?;
    a.download(&stream)?.check("the pruned matrix", &pruned(&dense), 0.0)?;
    let compressed = Compressed::new(&stream, a.view())?;
    drop(a);

    let b = whole([k, n], 1);
    let old = whole([m, n], 2);
    let expected = &(&pruned(&dense) * &b).scaled(2.0) + &old.scaled(f64::from(beta));
    let old = if beta == 0.0 { old.scaled(f64::NAN) } else { old };
    let b = b.upload::<T>(&stream, orders[1], padding)?;
    let mut c = old.upload::<T::Product>(&stream, orders[2], padding)?;
    structured::multiply(&stream, 2.0, &compressed, b.view(), beta, c.view_mut())?;
    c.download(&stream)?.check("c", &expected, T::Product::EPSILON)
}

fn halves_match_the_host() -> Result {
    each_case(0..8, |bits| {
        let orders = [0, 1, 2].map(|bit| ORDERS[bits >> bit & 1]);
        check::<f16>([16, 16, 8], orders, 0.0)?;
        check::<f16>([144, 80, 136], orders, -1.0)?;
        check::<bf16>([48, 272, 24], orders, 0.5)
    })
}

fn bytes_match_the_host() -> Result {
    each_case(ORDERS, |&order| {
        check::<i8>([32, 32, 16], [Order::RowMajor, Order::ColumnMajor, order], 0.0)?;
        check::<i8>([96, 160, 48], [Order::RowMajor, Order::ColumnMajor, order], -1.0)
    })?;
    // The terms cancel but for 127, which is lost unless they are summed exactly.
    let stream = Device::new(0)?.stream()?;
    let mut row = [[127i8, 127, 0, 0].repeat(1024), [-127, -127, 0, 0].repeat(1024)].concat();
    row[0] = 126;
    let a = Compressed::new(&stream, Matrix::row_major(&stream.upload(&row.repeat(32))?, [32, 8192])?)?;
    let b = stream.full(8192 * 16, 127i8)?;
    let mut c = stream.alloc::<bf16>(32 * 16)?;
    let result = MatrixMut::row_major(&mut c, [32, 16])?;
    structured::multiply(&stream, 1.0, &a, Matrix::column_major(&b, [8192, 16])?, 0.0, result)?;
    assert_eq!(stream.download(&c)?, [bf16::from_f32(-127.0); 32 * 16]);
    Ok(())
}

fn a_matrix_without_the_pattern_is_refused() -> Result {
    let stream = Device::new(0)?.stream()?;
    let almost =
        pruned(&weights([32, 32])).map(|i, j, value| if i == 31 && j > 28 { 1.0.into() } else { value });
    for order in ORDERS {
        assert_invalid(
            Compressed::new(&stream, almost.upload::<f16>(&stream, order, 0)?.view()),
            &["`prune`"],
        );
    }
    Ok(())
}

fn a_graph_keeps_its_matrix_and_is_ordered() -> Result {
    let (kit, stream) = kit()?;
    let sparse = pruned(&weights([32, 32]));
    let a = Compressed::new(&stream, sparse.upload::<f16>(&stream, Order::RowMajor, 0)?.view())?;
    let mut b = whole([32, 8], 1).upload::<f16>(&stream, Order::RowMajor, 0)?;
    let mut c = whole([32, 8], 2).upload::<f16>(&stream, Order::RowMajor, 0)?;
    let graph = stream.capture(|s| structured::multiply(s, 1.0, &a, b.view(), 0.0, c.view_mut()))?;
    drop(a);
    kit.pause(&stream)?;
    stream.fill(&mut b.buffer, f16::ONE)?;
    kit.gpu.stream()?.replay(&graph)?;
    c.download(&stream)?.check("c", &(&sparse * &Dense::from_fn([32, 8], |_, _| 1.0.into())), 0.0)
}

fn what_cannot_be_loaded_is_refused() -> Result {
    let stream = Device::new(0)?.stream()?;
    let mut halves = stream.zeros::<f16>(1024)?;
    let mut bytes = stream.zeros::<i8>(1024)?;
    assert_invalid(
        structured::prune(&stream, MatrixMut::row_major(&mut halves, [128, 8])?),
        &["multiples of 16"],
    );
    assert_invalid(
        structured::prune(&stream, MatrixMut::row_major(halves.slice_mut(4..260)?, [16, 16])?),
        &["16 bytes"],
    );
    assert_invalid(
        structured::prune(&stream, MatrixMut::column_major(&mut bytes, [32, 32])?),
        &["row-major"],
    );
    stream.capture(|s| {
        assert_refused(
            Compressed::new(s, Matrix::row_major(&halves, [32, 32])?),
            ErrorKind::InvalidState,
            &["beforehand"],
        );
        s.fill(&mut bytes, 0)
    })?;

    let mut nothing = Buffer::<f16>::default();
    structured::prune(&stream, MatrixMut::row_major(&mut nothing, [0, 32])?)?;
    let a = Compressed::new(&stream, Matrix::row_major(&nothing, [0, 32])?)?;
    let mut multiply = |shape| {
        let b = Matrix::row_major(&halves, shape)?;
        structured::multiply(&stream, 1.0, &a, b, 0.0, MatrixMut::row_major(&mut nothing, [0, 32])?)
    };
    assert_invalid(multiply([64, 16]), &["`b`", "[32, 16]"]);
    Ok(multiply([32, 32])?)
}
