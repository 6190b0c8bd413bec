use cuprous::Stream;
use cuprous_array::nn::{self, Attention, Conv, Pool};
use cuprous_array::{Array, capture, f16};
use cuprous_tests::Result;

use super::{launches, stream};

cuprous_tests::tests! {
    [Device, Nvrtc]
        channels_stay_last,
        a_replay_takes_new_elements,
        halves_are_summed_as_f32,
        norms_do_not_overflow_on_the_way,
        a_hidden_key_has_no_effect,
        empty_sums_leave_the_bias_or_zeros;
    [Gpu, Nvrtc, Cudnn] large_convolutions_agree_with_their_parts;
    [Simulator, Nvrtc] a_layer_is_one_kernel;
}

fn array(stream: &Stream, shape: &[usize], values: &[f32]) -> Result<Array<f32>> {
    Ok(Array::from_slice(stream, shape, values)?)
}

fn channels_stay_last() -> Result {
    let stream = stream()?;
    let plain = array(&stream, &[1, 2, 3], &[1.0, -2.0, 3.0, 4.0, 5.0, -6.0])?;
    let x = nn::channels_last(&plain)?;
    assert_eq!(stream.download(&x.base()?)?, [1.0, 4.0, -2.0, 5.0, 3.0, -6.0]);
    assert!(nn::is_channels_last(&x) && !nn::is_channels_last(&plain));
    assert!(nn::channels_last(&x)?.may_share_memory(&x));

    let weight = Array::ones(&stream, &[2, 2, 2])?;
    let last_weight = nn::channels_last(&weight)?;
    for (x, weight, is_last) in [(&plain, &weight, false), (&x, &weight, true), (&plain, &last_weight, true)]
    {
        let sums = nn::conv1d(x, weight, None, Conv::new())?;
        assert_eq!(nn::is_channels_last(&sums), is_last);
        assert_eq!(sums.to_vec()?, [8.0, 0.0, 8.0, 0.0]);
    }
    // An expression is stored as its array is, with a batch or without.
    let means = nn::avg_pool1d(&nn::relu(&x), Pool::new(2).stride(1))?;
    assert!(nn::is_channels_last(&means));
    assert_eq!(means.to_vec()?, [0.5, 1.5, 4.5, 2.5]);
    let sums = nn::conv1d(&nn::relu(x.squeeze_axis(0)), &weight, None, Conv::new())?;
    assert_eq!((sums.shape(), sums.strides()), (&[2, 2][..], &[1, 2][..]));
    assert_eq!(sums.to_vec()?, [10.0, 8.0, 10.0, 8.0]);
    Ok(())
}

fn a_replay_takes_new_elements() -> Result {
    let stream = stream()?;
    let x = Array::<f32>::zeros(&stream, &[1, 1, 4])?;
    let weight = array(&stream, &[1, 1, 2], &[-1.0, 1.0])?;
    let (graph, results) = capture(&stream, |_| {
        Ok([
            nn::conv1d(&x, &weight, None, Conv::new())?,
            nn::avg_pool1d(&x, Pool::new(2))?,
            nn::scaled_dot_product_attention(&x, &x, &x, Attention::new())?,
            nn::group_norm(&x, 1, None, None, 0.0).eval()?,
        ])
    })?;
    for step in [2.0, 6.0] {
        x.assign(array(&stream, &[4], &[0.0, 0.0, step, step])?)?;
        stream.replay(&graph)?;
        let [differences, means, attended, normal] = &results;
        assert_eq!(differences.to_vec()?, [0.0, step, 0.0]);
        assert_eq!(means.to_vec()?, [0.0, step]);
        assert_eq!(attended.to_vec()?, [0.0, 0.0, step, step]);
        let errors =
            normal.to_vec()?.into_iter().zip([-1.0, -1.0, 1.0, 1.0]).map(|(found, wanted)| found - wanted);
        assert!(errors.map(f32::abs).all(|error| error < 1e-6), "{normal}");
    }
    Ok(())
}

/// In `f16` a sum of ones stops at 2,048, and 300 × 300 overflows.
fn halves_are_summed_as_f32() -> Result {
    let stream = stream()?;
    let ones = Array::from_slice(&stream, &[1, 1, 3000], &[f16::ONE; 3000])?;
    assert_eq!(nn::conv1d(&ones, &ones, None, Conv::new())?.item()?, f16::from_f32(3000.0));
    assert_eq!(nn::avg_pool1d(&ones, Pool::new(3000))?.item()?, f16::ONE);
    let keys = Array::from_slice(&stream, &[2, 1], &[300.0, 299.0].map(f16::from_f32))?;
    let attended = nn::scaled_dot_product_attention(&keys, &keys, &keys, Attention::new())?;
    assert_eq!(attended.to_vec()?, [f16::from_f32(300.0); 2]);
    Ok(())
}

fn norms_do_not_overflow_on_the_way() -> Result {
    let x = array(&stream()?, &[2], &[1e30, -1e30])?;
    for normal in [nn::layer_norm(&x, &[2], None, None, 1e-5), nn::rms_norm(&x, &[2], None, 1e-5)] {
        let found = normal.to_vec()?;
        assert!((found[0] - 1.0).abs() < 1e-6 && found[1] == -found[0], "{found:?}");
    }
    Ok(())
}

fn a_hidden_key_has_no_effect() -> Result {
    let stream = stream()?;
    let queries = array(&stream, &[3, 1], &[1.0; 3])?;
    let cache = array(&stream, &[2, 1], &[5.0, f32::NAN])?;
    let mask = Array::from_slice(&stream, &[3, 2], &[true, false, false, false, true, true])?;
    let found =
        nn::scaled_dot_product_attention(&queries, &cache, &cache, Attention::new().mask(&mask))?.to_vec()?;
    assert_eq!(found[..2], [5.0, 0.0]);
    assert!(found[2].is_nan());
    Ok(())
}

fn empty_sums_leave_the_bias_or_zeros() -> Result {
    let stream = stream()?;
    let empty = |shape: &[usize]| Array::<f32>::empty(&stream, shape);
    let bias = array(&stream, &[1], &[7.0])?;
    let sums = nn::conv1d(&empty(&[1, 0, 3])?, &empty(&[1, 0, 2])?, Some(&bias), Conv::new())?;
    assert_eq!(sums.to_vec()?, [7.0; 2]);
    let query = bias.reshape(&[1, 1])?;
    let attended =
        nn::scaled_dot_product_attention(&query, &empty(&[0, 1])?, &empty(&[0, 2])?, Attention::new())?;
    assert_eq!(attended.to_vec()?, [0.0; 2]);
    assert_eq!(nn::adaptive_avg_pool1d(&query, 0)?.shape(), [1, 0]);
    assert_eq!(nn::log_softmax(empty(&[2, 0]), 1).eval()?.shape(), [2, 0]);
    assert_eq!(nn::layer_norm(empty(&[2, 0]), &[0], None, None, 1e-5).eval()?.shape(), [2, 0]);
    Ok(())
}

fn a_layer_is_one_kernel() -> Result {
    cuprous_sim::install()?;
    let stream = stream()?;
    let x = array(&stream, &[2, 2, 2], &[1.0; 8])?;
    let gains = array(&stream, &[2], &[1.0; 2])?;
    let gains = Some(&gains);
    assert_eq!(launches(|| nn::gelu(nn::layer_norm(&x + 1.0, &[2], gains, gains, 1e-5)).eval())?, 1);
    assert_eq!(launches(|| nn::rms_norm(&x, &[2], gains, 1e-5).eval())?, 1);
    assert_eq!(launches(|| nn::log_softmax(&x, -1).eval())?, 1);
    assert_eq!(launches(|| nn::conv1d(&x, &x, gains, Conv::new().padding_same().residual(&x).relu()))?, 1);
    assert_eq!(launches(|| nn::scaled_dot_product_attention(&x, &x, &x, Attention::new().causal()))?, 1);
    Ok(())
}

/// cuDNN takes the whole batch, and our own kernel each image alone. Small whole numbers make both exact.
fn large_convolutions_agree_with_their_parts() -> Result {
    fn check<T: cuprous_array::Float>(is_last: bool, options: Conv<'_, T, 2>, side: usize) -> Result {
        let stream = stream()?;
        let mut random = cuprous_array::Random::new(&stream, 1)?;
        let mut whole =
            |shape: &[usize]| (random.uniform::<f32>(shape)? * 4.0 - 2.0).round().astype::<T>().eval();
        let x = whole(&[64, 16, 20, 20])?;
        let x = if is_last { nn::channels_last(&x)? } else { x.flip(-1)? };
        let weight = whole(&[24, 16, side, side])?;
        let bias = whole(&[24])?.flip(0)?;
        let residual = whole(nn::conv2d(&x, &weight, None, options)?.shape())?;
        let (graph, all) =
            capture(&stream, |_| nn::conv2d(&x, &weight, Some(&bias), options.residual(&residual).relu()))?;
        stream.replay(&graph)?;
        assert_eq!(nn::is_channels_last(&all), is_last);
        for image in [0, 63] {
            let [x, residual, found] =
                [&x, &residual, &all].map(|array| array.slice(cuprous_array::s![image]).unwrap());
            let alone = nn::conv2d(&x, &weight, Some(&bias), options.residual(&residual).relu())?;
            assert_eq!(found.astype::<f64>().to_vec()?, alone.astype::<f64>().to_vec()?);
        }
        Ok(())
    }
    check::<f16>(true, Conv::new().padding(1), 3)?;
    check::<cuprous_array::bf16>(false, Conv::new().stride([1, 2]).dilation(2), 3)?;
    check::<f32>(true, Conv::new().padding_same(), 2)?;
    check::<f32>(false, Conv::new().padding_same(), 3)?;
    check::<f64>(true, Conv::new(), 3)
}
