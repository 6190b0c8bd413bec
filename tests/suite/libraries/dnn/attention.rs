//! Attention.

use cuprous::Device;
use cuprous::dnn::{self, Attention, Float, TensorLayout};
use cuprous_array::{bf16, f16};
use cuprous_tests::{Result, tests};

use super::for_each_type;
use super::host::{Host, OnDevice, Order};
use crate::libraries::each_case;
use crate::libraries::host::Value;

tests! {
    .. for_each_type!(attention_matches_the_host: f16, bf16)
}

/// Each token has its heads side by side, and then a gap, as a joint projection leaves them.
fn by_token(shape: &[usize]) -> cuprous::Result<TensorLayout> {
    let token = shape[1] * shape[3] + 16;
    TensorLayout::strided(shape, &[shape[2] * token, shape[3], token, 1])
}

#[derive(Debug)]
struct Case {
    /// Of the queries, and of the keys.
    heads: [usize; 2],
    tokens: [usize; 2],
    /// Of the keys, and of the values.
    widths: [usize; 2],
    is_causal: bool,
    order: Order,
}

fn attention_matches_the_host<T: Float + Value>() -> Result {
    let stream = &Device::new(0)?.stream()?;
    let cases = [
        Case {
            heads: [2, 1],
            tokens: [1, 1],
            widths: [64, 64],
            is_causal: true,
            order: TensorLayout::row_major,
        },
        Case {
            heads: [2, 2],
            tokens: [70, 70],
            widths: [64, 64],
            is_causal: true,
            order: TensorLayout::row_major,
        },
        Case { heads: [4, 2], tokens: [13, 150], widths: [32, 32], is_causal: false, order: by_token },
        Case { heads: [3, 1], tokens: [1, 41], widths: [24, 24], is_causal: false, order: by_token },
        Case {
            heads: [1, 1],
            tokens: [19, 11],
            widths: [64, 32],
            is_causal: true,
            order: TensorLayout::row_major,
        },
    ];
    each_case(
        cases,
        |&Case {
             heads: [heads, shared],
             tokens: [queries, keys],
             widths: [width, value_width],
             is_causal,
             order,
         }| {
            let query = Host::seeded::<T>(&[2, heads, queries, width], 1);
            let key = Host::seeded::<T>(&[2, shared, keys, width], 2);
            let value = Host::seeded::<T>(&[2, shared, keys, value_width], 3);
            let scale = if is_causal { (width as f64).powf(-0.5) } else { 0.75 };
            let weights = Host::from_fn(&[2, heads, queries, keys], |at| {
                let terms = (0..width).map(|i| {
                    query[&[at[0], at[1], at[2], i][..]] * key[&[at[0], at[1] * shared / heads, at[3], i][..]]
                });
                if is_causal && at[3] > at[2] { 0.0 } else { (scale * terms.sum::<f64>()).exp() }
            });
            let expected = Host::from_fn(&[2, heads, queries, value_width], |at| {
                let weight = |token| weights[&[at[0], at[1], at[2], token][..]];
                let mixed = (0..keys)
                    .map(|token| weight(token) * value[&[at[0], at[1] * shared / heads, token, at[3]][..]]);
                mixed.sum::<f64>() / (0..keys).map(weight).sum::<f64>()
            });

            let [query, key, value] =
                [query, key, value].map(|host| host.upload::<T>(stream, order).unwrap());
            let mut output = OnDevice::<T>::unset(stream, &expected.shape, order)?;
            let attention = if is_causal { Attention::new().causal() } else { Attention::new().scale(0.75) };
            dnn::attend(stream, attention, query.view(), key.view(), value.view(), output.view_mut())?;
            output.check(stream, "the output", &expected, 2.0)
        },
    )
}
