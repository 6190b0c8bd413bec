//! Views, and every way in which an elementwise kernel walks them.

use cuprous_array::{Array, Complex32, Complex64, Element, INFER, MAX_RANK, NewAxis, s};
use cuprous_tests::Result;

use super::{counting, stream};
use crate::kit::assert_invalid;

cuprous_tests::tests! {
    [Device, Nvrtc]
    slices_follow_numpy, reshape_copies_only_when_it_must, vectors_cover_every_alignment_and_tail,
    broadcasts_cover_every_width, tiles_cover_every_edge, many_transposed_inputs_fit_in_shared_memory,
    assignment_is_right_under_overlap, assignment_leaves_the_gaps_alone, offsets_can_pass_32_bits,
    empty_arrays_are_valid, bad_views_are_refused, complex_numbers_must_be_aligned_whole, arrays_join;
}

/// The offset of each element from the first, in row-major order.
fn offsets<T: Element>(array: &Array<T>) -> Vec<i32> {
    array.shape().iter().zip(array.strides()).fold(vec![0], |outer, (&size, &stride)| {
        outer.iter().flat_map(|&base| (0..size as i32).map(move |i| base + i * stride as i32)).collect()
    })
}

fn slices_follow_numpy() -> Result {
    let a = counting(&stream()?, &[6])?;
    let cases: [(&[_], &[i32]); 8] = [
        (s![1..-1], &[1, 2, 3, 4]),
        (s![..;-2], &[5, 3, 1]),
        (s![4..1;-1], &[4, 3, 2]),
        (s![-100..100;4], &[0, 4]),
        (s![100..-100;-4], &[5, 1]),
        (s![4..1], &[]),
        (s![..usize::MAX;isize::MIN], &[]),
        (s![-2], &[4]),
    ];
    for (indices, expected) in cases {
        assert_eq!(a.slice(indices)?.to_vec()?, expected, "{indices:?}");
    }
    assert_eq!(a.reshape(&[2, INFER])?.slice(s![1, NewAxis])?.shape(), [1, 3]);
    Ok(())
}

fn reshape_copies_only_when_it_must() -> Result {
    let a = counting(&stream()?, &[4, 6])?;
    assert_eq!(a.slice(s![.., ..;2])?.ravel()?.strides(), [2]);
    assert_eq!(a.t().reshape(&[2, 3, 2, 2])?.strides(), [3, 1, 12, 6]);
    assert_eq!(a.t().reshape_view(&[2, 3, 2, 2])?.strides(), [3, 1, 12, 6]);
    assert_invalid(a.t().reshape_view(&[4, 6]), &["`reshape_view`", "[1, 6]", "copy", "[4, 6]"]);
    let copy = a.t().reshape(&[4, 6])?;
    a.assign(0)?;
    assert_eq!(copy.to_vec()?, offsets(&a.t()));
    Ok(())
}

fn vectors_cover_every_alignment_and_tail() -> Result {
    let stream = stream()?;
    let host = (0..9000u32).map(|i| (i % 251) as u8).collect::<Vec<_>>();
    let a = Array::from_slice(&stream, &[host.len()], &host)?;
    for (start, len) in [(0, 1), (0, 15), (16, 17), (0, 8192), (0, 8223), (1, 8193), (3, 45), (8, 40)] {
        let part = a.slice(s![start..start + len])?;
        let values = &host[start..][..len];
        let expected: Vec<_> =
            values.iter().zip(values.iter().rev()).map(|(x, y)| x.wrapping_sub(*y)).collect();
        assert_eq!((&part - part.flip(0)?).to_vec()?, expected, "{len} from {start}");
    }
    Ok(())
}

fn broadcasts_cover_every_width() -> Result {
    let stream = stream()?;
    for (rows, columns) in [(700, 3), (9, 6), (5, 1000)] {
        let [matrix, row, column] =
            [&[rows, columns][..], &[columns], &[rows, 1]].map(|shape| counting(&stream, shape));
        let expected: Vec<_> =
            (0..rows * columns).map(|i| (i + i % columns * (i / columns)) as i32).collect();
        assert_eq!((matrix? + row? * column?).to_vec()?, expected, "{rows} by {columns}");
    }
    Ok(())
}

fn tiles_cover_every_edge() -> Result {
    let stream = stream()?;
    let cases: [(&[usize], &[isize]); 7] = [
        (&[64, 128], &[1, 0]),
        (&[67, 131], &[1, 0]),
        (&[1500, 3], &[1, 0]),
        (&[3, 1500], &[1, 0]),
        (&[3, 300, 13], &[0, 2, 1]),
        (&[2, 5, 17, 19], &[0, 2, 3, 1]),
        (&[3, 4, 5, 3, 4, 5], &[5, 4, 3, 2, 1, 0]),
    ];
    for (shape, order) in cases {
        let view = counting(&stream, shape)?.permute(order)?;
        let sum = counting(&stream, view.shape())?;
        sum.add_assign(&view * 3)?;
        let expected: Vec<_> = offsets(&view).iter().zip(0..).map(|(offset, i)| offset * 3 + i).collect();
        assert!(sum.to_vec()? == expected, "{shape:?} in the order {order:?}");
    }
    Ok(())
}

fn many_transposed_inputs_fit_in_shared_memory() -> Result {
    let a = counting(&stream()?, &[35, 40])?;
    let term = || a.astype::<Complex64>().eval().map(|copy| copy.t());
    let expected: Vec<_> = offsets(&a.t()).iter().map(|&i| Complex64::from(f64::from(4 * i))).collect();
    assert!((term()? + term()? + term()? + term()?).to_vec()? == expected);
    Ok(())
}

fn assignment_is_right_under_overlap() -> Result {
    let stream = stream()?;
    let a = counting(&stream, &[5000])?;
    a.slice(s![1..])?.assign(a.slice(s![..-1])?)?;
    assert!(a.to_vec()?.into_iter().eq((-1..4999).map(|i| i.max(0))));

    let m = counting(&stream, &[70, 70])?;
    m.add_assign(m.t())?;
    assert!(m.to_vec()?.into_iter().eq((0..4900).map(|i| (i / 70 + i % 70) * 71)));
    m.sub_assign(m.slice(s![1])?)?;
    assert!(m.to_vec()?.into_iter().eq((0..4900).map(|i| (i / 70 - 1) * 71)));
    Ok(())
}

fn assignment_leaves_the_gaps_alone() -> Result {
    let stream = stream()?;
    let a = Array::full(&stream, &[3, 8], -1)?;
    a.slice(s![..;2, 7..3;-1])?.assign(counting(&stream, &[4])?)?;
    a.slice(s![1, 1..;3])?.assign(9)?;
    let edge = [-1, -1, -1, -1, 3, 2, 1, 0];
    assert_eq!(a.to_vec()?, [edge, [-1, 9, -1, -1, 9, -1, -1, 9], edge].concat());
    Ok(())
}

fn offsets_can_pass_32_bits() -> Result {
    let stream = stream()?;
    let rows = Array::<u8>::empty(&stream, &[3, (1 << 31) + 16])?;
    let corner = rows.slice(s![.., -16..])?;
    corner.assign(counting(&stream, &[3, 16])?.astype())?;
    assert_eq!(rows.slice(s![..;-1, -1])?.to_vec()?, [47, 31, 15]);
    assert_eq!(rows.slice(s![2, -3..])?.to_vec()?, [45, 46, 47]);
    Ok(())
}

fn empty_arrays_are_valid() -> Result {
    let stream = stream()?;
    let none = Array::<f32>::zeros(&stream, &[3, 0])?;
    let sum = (none.slice(s![2..])? + Array::ones(&stream, &[2, 1, 1])?).eval()?;
    assert_eq!((sum.shape(), sum.to_vec()?), (&[2, 1, 0][..], vec![]));
    none.t().flip(1)?.assign(1.0)?;
    assert_eq!(none.reshape(&[INFER, 5])?.shape(), [0, 5]);
    assert_invalid(none.reshape(&[INFER, 0]), &["[3, 0]", "[INFER, 0]"]);
    assert_invalid(none.item(), &["[3, 0]"]);
    Ok(())
}

fn bad_views_are_refused() -> Result {
    let stream = stream()?;
    let a = counting(&stream, &[2, 3])?;
    assert_invalid(a.slice(s![0, -4]), &["index -4", "axis 1", "[2, 3]"]);
    assert_invalid(a.slice(s![0, 0, 0]), &["too many indices"]);
    assert_invalid(a.slice(s![..;0]), &["step of 0"]);
    assert_invalid(a.reshape(&[4, INFER]), &["[2, 3]", "[4, INFER]"]);
    assert_invalid(a.reshape(&[INFER, INFER]), &["[2, 3]", "[INFER, INFER]"]);
    assert_invalid(a.permute(&[1, -1]), &["[1, -1]", "[2, 3]"]);
    assert_invalid(a.flip(isize::MIN), &["no axis"]);
    assert_invalid(a.squeeze_axis(0), &["axis 0", "[2, 3]"]);
    assert_invalid(a.broadcast_to(&[3]), &["[2, 3]", "[3]"]);
    assert_invalid(a.broadcast_to(&[usize::MAX, 2, 3]), &["limit"]);
    assert_invalid(a.broadcast_to(&[2, 2, 3])?.assign(0), &["share memory"]);
    assert_invalid(a.slice(s![0])?.assign(&a), &["[2, 3]", "[3]"]);
    assert_invalid(Array::<u8>::zeros(&stream, &[1; MAX_RANK + 1]), &["limit of 16"]);
    assert_invalid(Array::from_slice(&stream, &[2, 2], &[1, 2, 3]), &["[2, 2]", "3 were given"]);
    for (stride, offset) in [(2, 2), (-1, 1), (isize::MAX, 0), (1, usize::MAX)] {
        let view = Array::<i32>::from_strided(&stream, &[3], &[stride], offset, a.to_buffer()?);
        assert_invalid(view, &["leaves a buffer of 6"]);
    }
    Ok(())
}

fn complex_numbers_must_be_aligned_whole() -> Result {
    let stream = stream()?;
    let parts = stream.zeros::<f32>(8)?.into_shared();
    let singles = |start: usize| parts.slice(start..start + 4)?.cast::<Complex32>();
    assert_invalid(Array::<Complex32>::from_buffer(&stream, &[2], singles(1)?), &["aligned", "8 bytes"]);
    let aligned = Array::<Complex32>::from_buffer(&stream, &[2], singles(2)?)?;
    assert_eq!(aligned.to_vec()?, [Complex32::default(); 2]);
    let double = singles(2)?.cast::<Complex64>()?;
    assert_invalid(Array::<Complex64>::from_buffer(&stream, &[1], double), &["aligned", "16 bytes"]);
    Ok(())
}

fn arrays_join() -> Result {
    let a = counting(&stream()?, &[2, 2])?;
    assert_eq!(Array::concatenate(&[&a, &a.slice(s![.., 1..])?], -1)?.to_vec()?, [0, 1, 1, 2, 3, 3]);
    let stacked = Array::stack(&[a.clone(), a.t()], 2)?;
    assert_eq!((stacked.shape(), stacked.to_vec()?), (&[2, 2, 2][..], vec![0, 0, 1, 2, 2, 1, 3, 3]));
    assert_invalid(Array::concatenate(&[&a, &a.ravel()?], 0), &["[2, 2]", "[4]"]);
    assert_invalid(Array::stack(&[&a, &a.ravel()?], 0), &["[2, 2]", "[4]"]);
    assert_invalid(Array::stack(&[a][..0], 0), &["no arrays"]);
    Ok(())
}
