//! Pooling.

use cuprous::Device;
use cuprous::dnn::{self, Float, Pooling, Summary};
use cuprous_array::{bf16, f16};
use cuprous_tests::{Result, tests};

use super::for_each_type;
use super::host::{Host, ORDERS, OnDevice, epsilons, indices, under};
use crate::libraries::each_case;
use crate::libraries::host::Value;

tests! {
    .. for_each_type!(every_summary_matches_the_host: f16, bf16, f32, f64)
}

fn check<T: Float + Value, const N: usize>(
    shape: &[usize],
    [window, stride, padding]: [[usize; N]; 3],
) -> Result {
    let stream = &Device::new(0)?.stream()?;
    let mut x = Host::seeded::<T>(shape, 1);
    x.values[1] = f64::NAN;
    let summaries = [Summary::Maximum, Summary::Mean, Summary::MeanWithoutPadding];
    let orders = &ORDERS[..if N == 3 { 1 } else { 2 }];
    each_case(
        summaries.iter().flat_map(|&summary| orders.iter().map(move |order| (shape, summary, order))),
        |&(_, summary, &(_, order))| {
            let pooling = Pooling::new(summary, window).stride(stride).padding(padding);
            let expected = Host::from_fn(&pooling.output_shape(shape)?, |at| {
                let points = indices(&window)
                    .filter_map(|tap| under(&at[2..], &tap, &shape[2..], [stride, padding, [1; N]]));
                let seen = Vec::from_iter(points.map(|point| x[&[&at[..2], &point[..]].concat()[..]]));
                let sum: f64 = seen.iter().sum();
                match summary {
                    _ if sum.is_nan() => f64::NAN,
                    Summary::Maximum => seen.into_iter().fold(f64::MIN, f64::max),
                    Summary::Mean => sum / window.iter().product::<usize>() as f64,
                    _ => sum / seen.len() as f64,
                }
            });
            let mut y = OnDevice::<T>::unset(stream, &expected.shape, order)?;
            dnn::pool(stream, pooling, x.upload::<T>(stream, order)?.view(), y.view_mut())?;
            y.check(stream, "y", &expected, if summary == Summary::Maximum { 0.0 } else { epsilons::<T>() })
        },
    )
}

fn every_summary_matches_the_host<T: Float + Value>() -> Result {
    let planes = [
        ([2, 5, 8, 9], [[3, 2], [2, 1], [1, 0]]),
        ([3, 16, 4, 4], [[4, 4], [4, 4], [0, 0]]),
        ([2, 1, 5, 3], [[3, 3], [1, 1], [2, 1]]),
    ];
    each_case(planes, |(shape, windows)| check::<T, 2>(shape, *windows))?;
    check::<T, 1>(&[2, 3, 11], [[4], [3], [2]])?;
    check::<T, 3>(&[1, 2, 5, 4, 6], [[2, 3, 2], [1, 2, 2], [1, 1, 0]])
}
