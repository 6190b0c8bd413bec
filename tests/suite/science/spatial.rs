//! `spatial`.

use cuprous_array::{Array, capture, s};
use cuprous_science::Float;
use cuprous_science::spatial::{Distance, Metric, Search, cdist, pdist};
use cuprous_tests::Result;

use super::sample;
use super::scipy::{SciPy, Within};
use crate::kit::assert_invalid;

cuprous_tests::tests! {
    [Device, Nvrtc] every_metric_agrees, every_size_agrees, close_points_keep_their_digits,
        neighbors_agree_with_a_tree_in_batches_of_any_size, neighbors_in_few_dimensions_agree_with_a_sort, bad_points_are_refused,
        a_high_power_stays_in_range, a_weighted_search_can_be_captured;
}

const METRICS: [(Metric, &str); 14] = [
    (Metric::Euclidean, "'euclidean'"),
    (Metric::SqEuclidean, "'sqeuclidean'"),
    (Metric::Cityblock, "'cityblock'"),
    (Metric::Chebyshev, "'chebyshev'"),
    (Metric::Minkowski(3.0), "'minkowski', p=3"),
    (Metric::Minkowski(0.5), "'minkowski', p=0.5"),
    (Metric::Minkowski(1.0), "'minkowski', p=1"),
    (Metric::Minkowski(f64::INFINITY), "'minkowski', p=np.inf"),
    (Metric::Cosine, "'cosine'"),
    (Metric::Correlation, "'correlation'"),
    (Metric::Hamming, "'hamming'"),
    (Metric::Jaccard, "'jaccard'"),
    (Metric::Canberra, "'canberra'"),
    (Metric::BrayCurtis, "'braycurtis'"),
];

fn every_metric_agrees() -> Result {
    let mut scipy = SciPy::start()?;
    let cases = METRICS.into_iter().flat_map(|metric| [0, 1, 2, 3].map(|variant| (metric, variant)));
    for ((metric, name), variant) in sample(cases, 5) {
        match variant {
            0 | 1 => metric_agrees::<f64>(&mut scipy, metric, name, variant == 1, 1e-13)?,
            _ => metric_agrees::<f32>(&mut scipy, metric, name, variant == 3, 1e-5)?,
        }
    }
    Ok(())
}

fn metric_agrees<T: Float>(
    scipy: &mut SciPy,
    metric: Metric,
    name: &str,
    is_weighted: bool,
    share: f64,
) -> Result {
    scipy.run("a = rng.integers(-2, 3, (7, 19)) * 0.25; a[0] = 0; a[1, 3] = np.nan; a[2] = a[3]")?;
    let a = scipy.array::<T>("a", "a")?;
    let b = scipy.array::<T>("b", "np.c_[rng.integers(-2, 3, (19, 4)) * 0.25, np.zeros(19)]")?.t();
    let weights = scipy.array::<T>("w", "rng.integers(0, 4, 19)")?;
    let (distance, arguments): (Distance<T>, _) = match is_weighted {
        true => (metric.weighted(&weights), format!("{name}, w=w.astype(float)")),
        false => (metric.into(), name.to_owned()),
    };
    let expected = format!("spatial.distance.cdist(a.astype(float), b.T.astype(float), {arguments})");
    scipy.check(&cdist(&a, &b, distance.clone())?, &expected, Within::OfLargest(share))?;
    let expected = format!("spatial.distance.pdist(a.astype(float), {arguments})");
    scipy.check(&pdist(&a, distance)?, &expected, Within::OfLargest(share))
}

fn every_size_agrees() -> Result {
    let mut scipy = SciPy::start()?;
    for shape @ [rows, _, depth] in [[0, 3, 2], [1, 0, 2], [1, 1, 1], [2, 3, 0], [65, 64, 3], [130, 5, 17]] {
        let a = scipy.array::<f32>("a", &format!("rng.normal(size=({rows}, {depth}))"))?;
        let b = scipy.array::<f32>("b", &format!("rng.normal(size=({}, {depth}))", shape[1]))?;
        let found = cdist(a.flip(0)?, &b, Metric::Euclidean)?;
        scipy.check(&found, "spatial.distance.cdist(a[::-1], b)", Within::Relative(1e-6))?;
        scipy.check(&pdist(&a, Metric::Euclidean)?, "spatial.distance.pdist(a)", Within::Relative(1e-6))?;
    }
    Ok(())
}

fn close_points_keep_their_digits() -> Result {
    let mut scipy = SciPy::start()?;
    let a = scipy.array::<f32>("a", "1e6 + rng.normal(size=(9, 3))")?;
    scipy.check(&pdist(&a, Metric::Euclidean)?, "spatial.distance.pdist(a)", Within::Relative(1e-6))
}

fn neighbors_agree_with_a_tree_in_batches_of_any_size() -> Result {
    let mut scipy = SciPy::start()?;
    let points = scipy.array::<f32>("points", "rng.normal(size=(70, 5))")?;
    let queries = scipy.array::<f32>("queries", "rng.normal(size=(5, 5))")?;
    for (k, batch) in [(1, 1 << 26), (4, 170), (40, 0), (70, 150)] {
        let search = Search::new(&points, Metric::Euclidean)?.batch_pairs(batch);
        let (graph, found) = capture(&scipy.stream, |_| search.query(&queries, k))?;
        scipy.stream.replay(&graph)?;
        scipy.run(&format!(
            "distances, indices = spatial.KDTree(points).query(queries, list(range(1, {k} + 1)))"
        ))?;
        scipy.check(&found.distances, "distances", Within::Relative(1e-6))?;
        scipy.check(&found.indices, "indices", Within::Exact)?;
    }
    let ties = Search::new(points.zeros_like()?, Metric::Euclidean)?.batch_pairs(20);
    assert_eq!(ties.query(queries.slice(s![..1])?, 3)?.indices.to_vec()?, [0, 1, 2]);
    assert_eq!(ties.query(&queries, 0)?.indices.shape(), [5, 0]);
    Ok(())
}

/// Small whole coordinates make many ties, and their squares are exact.
fn neighbors_in_few_dimensions_agree_with_a_sort() -> Result {
    let mut scipy = SciPy::start()?;
    let cases = [(4300, 6, 3, 5), (9, 130, 4, 9), (140, 2, 1, 1), (33, 2, 2, 32), (700, 9, 2, 32)];
    for (count, queries, coordinates, k) in cases {
        scipy.run(&format!(
            "given = rng.integers(-9, 9, ({coordinates}, {count})).astype(float)\n\
             given[0, [0, 7]], given[0, 3] = np.nan, np.inf if {count} < 200 else 40"
        ))?;
        let points = scipy.array::<f32>("points", "given")?.t();
        scipy.run(&format!("asked = rng.integers(-12, 12, ({queries}, {coordinates})).astype(float)"))?;
        scipy.run("asked[1, -1] = np.nan")?;
        let queries = scipy.array::<f32>("queries", "asked")?;
        scipy.run(&format!(
            "all = spatial.distance.cdist(queries, points.T, 'sqeuclidean')\n\
             order = np.argsort(all, 1, kind='stable')[:, :{k}]"
        ))?;
        for (metric, power) in [(Metric::Euclidean, 0.5), (Metric::SqEuclidean, 1.0)] {
            let found = Search::new(&points, metric)?.query(&queries, k)?;
            scipy.check(&found.indices, "order", Within::Exact)?;
            scipy.check(
                &found.distances,
                &format!("np.take_along_axis(all, order, 1) ** {power}"),
                Within::Relative(1e-6),
            )?;
        }
    }
    Ok(())
}

fn bad_points_are_refused() -> Result {
    let stream = cuprous::Device::new(0)?.stream()?;
    let points = Array::<f32>::ones(&stream, &[4, 3])?;
    let row = points.slice(s![0])?;
    assert_invalid(pdist(&row, Metric::Euclidean), &["pdist", "rows of a matrix", "[3]"]);
    assert_invalid(cdist(&points, points.t(), Metric::Euclidean), &["cdist", "3 coordinates", "4"]);
    assert_invalid(pdist(&points, Metric::Minkowski(f64::NAN)), &["p must be positive"]);
    assert_invalid(pdist(points.t(), Metric::Euclidean.weighted(&row)), &["4 coordinates", "weights"]);
    assert_invalid(pdist(&points, Metric::Euclidean.weighted(-&row))?.to_vec(), &["weight is negative"]);
    assert_invalid(Search::new(&points, Metric::Euclidean)?.query(&points, 5), &["5 neighbours", "4 points"]);
    Ok(())
}

fn a_high_power_stays_in_range() -> Result {
    let stream = cuprous::Device::new(0)?.stream()?;
    let origin = Array::<f32>::zeros(&stream, &[1, 2])?;
    let points = [3e4, 4e4, 4e-6, 3e-6, 0.0, 0.0, f32::INFINITY, f32::INFINITY];
    let found =
        cdist(&origin, Array::from_slice(&stream, &[4, 2], &points), Metric::Minkowski(10.0))?.to_vec()?;
    let unit = (3f32.powi(10) + 4f32.powi(10)).powf(0.1);
    for (found, scale) in found.iter().zip([1e4, 1e-6]) {
        assert!((found / (unit * scale) - 1.0).abs() < 1e-5, "{found} at a scale of {scale}");
    }
    assert_eq!(found[2..], [0.0, f32::INFINITY]);
    Ok(())
}

fn a_weighted_search_can_be_captured() -> Result {
    let stream = cuprous::Device::new(0)?.stream()?;
    let points = Array::from_slice(&stream, &[2, 3], &[0.0f32, 0.0, 1.0, 2.0, 0.0, 9.0])?;
    let query = Array::from_slice(&stream, &[1, 3], &[1.0f32, 1.0, 1.0])?;
    let weights = Array::from_slice(&stream, &[3], &[1.0f32, 3.0, 0.0])?;
    let search = Search::new(&points, Metric::Cosine.weighted(&weights))?;
    weights.assign(1.0)?;
    let (graph, found) = capture(&stream, |_| search.query(&query, 1))?;
    stream.replay(&graph)?;
    // The weighted product is 2, and so is each weighted length.
    assert!((found.distances.to_vec()?[0] - 0.5).abs() < 1e-6);
    assert_eq!(found.indices.to_vec()?, [1]);
    Ok(())
}
