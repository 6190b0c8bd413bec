//! Normalisation.

use cuprous::Device;
use cuprous::dnn::{self, Float, Statistics, TensorLayout};
use cuprous_array::{bf16, f16};
use cuprous_tests::{Result, tests};

use super::for_each_type;
use super::host::{Host, ORDERS, OnDevice, epsilons, indices};
use crate::libraries::each_case;
use crate::libraries::host::Value;

tests! {
    .. for_each_type!(rows_match_the_host: f16, bf16, f32), for_each_type!(channels_match_the_host: f16, bf16, f32)
}

/// Large enough to show in every type.
const EPSILON: f32 = 0.25;

/// The mean of `values`, and what their distances from it are multiplied by.
fn statistics(values: &[f64], is_centred: bool) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = if is_centred { values.iter().sum::<f64>() / count } else { 0.0 };
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    (mean, (variance + f64::from(EPSILON)).powf(-0.5))
}

fn rows_match_the_host<T: Float + Value>() -> Result {
    let stream = &Device::new(0)?.stream()?;
    let order = TensorLayout::row_major;
    each_case(
        [([2, 3, 256], true), ([1, 5, 37], true), ([2, 3, 256], false), ([1, 5, 37], false)],
        |&(shape, is_centred)| {
            let width = shape[2];
            let x = Host::seeded::<T>(&shape, 1);
            let [scale, bias] = [2, 3].map(|seed| Host::seeded::<T>(&[width], seed));
            let of_rows = Vec::from_iter(x.values.chunks(width).map(|row| statistics(row, is_centred)));
            let expected = Host::from_fn(&shape, |at| {
                let (mean, factor) = of_rows[at[0] * shape[1] + at[1]];
                (x[at] - mean) * factor * scale.values[at[2]]
                    + if is_centred { bias.values[at[2]] } else { 0.0 }
            });
            let [x, scale, bias] = [x, scale, bias].map(|host| host.upload::<T>(stream, order).unwrap());
            let mut y = OnDevice::<T>::unset(stream, &shape, order)?;
            if is_centred {
                dnn::layer_norm(stream, x.view(), &scale.buffer, &bias.buffer, EPSILON, y.view_mut())?;
            } else {
                dnn::rms_norm(stream, x.view(), &scale.buffer, EPSILON, y.view_mut())?;
            }
            y.check(stream, "y", &expected, 2.0 * epsilons::<T>())
        },
    )
}

fn channels_match_the_host<T: Float + Value>() -> Result {
    const CHANNELS: usize = 16;
    let stream = &Device::new(0)?.stream()?;
    let shape = [4, CHANNELS, 5, 3];
    let x = Host::seeded::<T>(&shape, 1);
    let [scale, bias] = [2, 3].map(|seed| Host::seeded::<f32>(&[CHANNELS], seed));
    let channel = |own| Vec::from_iter(indices(&shape).filter(|at| at[1] == own).map(|at| x[&at[..]]));
    let of_channels = Vec::from_iter((0..CHANNELS).map(|own| statistics(&channel(own), true)));
    let expected = Host::from_fn(&shape, |at| {
        let (mean, factor) = of_channels[at[1]];
        (x[at] - mean) * factor * scale.values[at[1]] + bias.values[at[1]]
    });
    each_case(ORDERS, |&(_, order)| {
        let vector = |host: &Host| host.upload::<f32>(stream, TensorLayout::row_major).unwrap();
        let [scale, bias, mut mean, mut factor] = [&scale, &bias, &bias, &bias].map(vector);
        let x = x.upload::<T>(stream, order)?;
        let mut y = OnDevice::<T>::unset(stream, &shape, order)?;
        let found = Statistics { mean: mean.buffer.view_mut(), inverse_deviation: factor.buffer.view_mut() };
        dnn::batch_norm(stream, x.view(), &scale.buffer, &bias.buffer, EPSILON, y.view_mut(), found)?;
        y.check(stream, "y", &expected, 2.0 * epsilons::<T>())?;
        mean.check(stream, "the means", &Host::from_fn(&[CHANNELS], |at| of_channels[at[0]].0), 64.0)?;
        factor.check(stream, "the factors", &Host::from_fn(&[CHANNELS], |at| of_channels[at[0]].1), 16.0)
    })
}
