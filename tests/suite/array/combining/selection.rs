//! Selection, sets and signals: long rows, captures and refusals.

use cuprous::ErrorKind;
use cuprous_array::{Array, Beyond, Bins, Overlap, capture, histogramdd, lexsort, polynomial};
use cuprous_tests::{Result, assert_contains, error_text};

use crate::kit::{assert_refused, kit};

cuprous_tests::tests! {
    [Device, Nvrtc] the_top_of_a_row_of_many_tiles_keeps_the_first_ties, each_replay_selects_anew,
        what_does_not_fit_is_refused_by_name, an_infinite_tap_reaches_only_its_own_terms,
        a_joint_histogram_has_exact_edges_in_a_range, a_kaiser_window_is_symmetric_and_peaks_at_one;
}

fn the_top_of_a_row_of_many_tiles_keeps_the_first_ties() -> Result {
    let (_, stream) = kit()?;
    let values: Vec<i32> = (0..70_001).map(|place| (place * 7919 % 1000 - 500) << 12).collect();
    let mut order: Vec<i64> = (0..values.len() as i64).collect();
    order.sort_by_key(|&place| -values[place as usize]);
    let (top, places) = Array::from_slice(&stream, &[values.len()], &values)?.top_k(100, 0)?;
    assert_eq!(places.to_vec()?, order[..100]);
    assert_eq!(top.to_vec()?, order[..100].iter().map(|&place| values[place as usize]).collect::<Vec<_>>());
    Ok(())
}

fn each_replay_selects_anew() -> Result {
    let (_, stream) = kit()?;
    let x = Array::<f32>::zeros(&stream, &[5])?;
    let pair = Array::from_slice(&stream, &[2], &[1.0f32, 4.0])?;
    let (graph, (places, floats, found)) = capture(&stream, |_| {
        let floats = [
            x.partition(2, 0).slice_axis(0, 2..3),
            x.convolve(&pair, Overlap::Valid),
            x.interp(&pair, &-&pair),
        ];
        Ok((x.top_k(2, 0)?.1, Array::concatenate(&floats, 0)?, x.isin(&pair).eval()?))
    })?;
    stream.replay(&graph)?;
    x.assign(Array::from_slice(&stream, &[5], &[3.0, 9.0, 1.0, 4.0, 2.0]))?;
    stream.replay(&graph)?;
    assert_eq!(places.to_vec()?, [1, 3]);
    assert_eq!(floats.to_vec()?, [3.0, 21.0, 37.0, 8.0, 18.0, -3.0, -4.0, -1.0, -4.0, -2.0]);
    assert_eq!(found.to_vec()?, [false, false, true, true, false]);
    assert_refused(capture(&stream, |_| x.unique_counts()).map(drop), ErrorKind::InvalidState, &["captured"]);
    Ok(())
}

fn what_does_not_fit_is_refused_by_name() -> Result {
    let (_, stream) = kit()?;
    let vector = Array::<f32>::ones(&stream, &[3])?;
    let matrix = Array::<f32>::ones(&stream, &[3, 2])?;
    assert_contains(error_text(vector.top_k(1, 1)), &["`top_k`", "selection.rs", "no axis 1"]);
    assert_contains(error_text(lexsort(&[&vector, &matrix], 0).eval()), &["`lexsort`", "[3] and [3, 2]"]);
    assert_contains(error_text(matrix.convolve(&vector, Overlap::Full).eval()), &["`convolve`", "[3, 2]"]);
    assert_contains(error_text(matrix.interp(&vector, &matrix.ravel()?).eval()), &["3 places and 6 heights"]);
    assert_contains(
        error_text(matrix.interp_with(&vector, &vector, Beyond::Period(0.0)).eval()),
        &["period"],
    );
    assert_contains(error_text(polynomial::polyval(&matrix, &vector).eval()), &["`polyval`", "[3, 2]"]);
    assert_contains(error_text(histogramdd(&[&vector], &[Bins::Even(2); 2])), &["1 variables", "2 axes"]);
    assert_contains(error_text(histogramdd(&[&vector; 2], &[Bins::Even(1 << 14); 2])), &["268435456"]);
    let roots = vector.slice_axis(0, ..1)?.broadcast_to(&[1 << 20])?;
    assert_contains(error_text(polynomial::poly(&roots).eval()), &["limit of 65536"]);
    assert_contains(error_text(Array::<f32>::kaiser(&stream, 4, f64::NAN)), &["beta"]);
    Ok(())
}

fn a_kaiser_window_is_symmetric_and_peaks_at_one() -> Result {
    let (_, stream) = kit()?;
    for (len, beta) in [(1, 8.6), (3, 0.1), (99, 8.6), (1001, -700.0)] {
        let window = Array::<f64>::kaiser(&stream, len, beta)?.to_vec()?;
        assert_eq!(window[len / 2], 1.0);
        assert!(window.iter().eq(window.iter().rev()));
    }
    Ok(())
}

/// The nearest `f32` is under 0.7.
fn a_joint_histogram_has_exact_edges_in_a_range() -> Result {
    let x = Array::full(&kit()?.1, &[1], 0.7f32)?;
    assert_eq!(histogramdd(&[x], &[Bins::Within(10, 0.0, 1.0)])?.0.argmax().item()?, 6);
    Ok(())
}

fn an_infinite_tap_reaches_only_its_own_terms() -> Result {
    let (_, stream) = kit()?;
    let signal = Array::<f32>::ones(&stream, &[3])?;
    let taps = Array::from_slice(&stream, &[2], &[f32::INFINITY, 2.0])?;
    assert_eq!(
        signal.convolve(&taps, Overlap::Full).to_vec()?,
        [f32::INFINITY, f32::INFINITY, f32::INFINITY, 2.0]
    );
    Ok(())
}
