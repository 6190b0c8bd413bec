//! What is refused or answered before cuDNN is called.

use cuprous::dnn::{
    self, Attention, Convolution, Epilogue, Pooling, Statistics, Summary, Tensor, TensorLayout, TensorMut,
};
use cuprous::{Buffer, Device, ErrorKind};
use cuprous_array::f16;
use cuprous_tests::{Result, tests};

use crate::kit::{assert_invalid, assert_refused};

tests! {
    [] impossible_layouts_and_windows_are_refused;
    [Device] operands_that_do_not_fit_are_refused, empty_work_needs_no_library;
    [Simulator] the_simulator_says_that_it_lacks_cudnn;
}

fn impossible_layouts_and_windows_are_refused() -> Result {
    assert_invalid(TensorLayout::row_major(&[1; 6]), &["at most 5 axes"]);
    assert_invalid(TensorLayout::row_major(&[1 << 16, 1 << 15]), &["2^31"]);
    assert_invalid(TensorLayout::channels_last(&[usize::MAX; 4]), &["2^31"]);
    assert_invalid(TensorLayout::channels_last(&[3]), &["[batch, channels"]);
    assert_invalid(TensorLayout::strided(&[2, 3], &[1]), &["one for each axis"]);
    assert_invalid(TensorLayout::strided(&[2, 3], &[2, 1]), &["one place"]);
    assert_invalid(TensorLayout::strided(&[2, 3], &[0, 1]), &["one place"]);
    assert_eq!(TensorLayout::strided(&[2, 1, 3], &[1, 0, 2])?.span(), 6);

    let plain = Convolution::<1>::new();
    assert_invalid(plain.output_shape(&[1, 4, 9], &[2, 3, 1]), &["4 channels"]);
    assert_invalid(plain.groups(2).output_shape(&[1, 4, 9], &[3, 2, 1]), &["2 groups"]);
    assert_invalid(plain.groups(0).output_shape(&[1, 0, 9], &[3, 2, 1]), &["0 groups"]);
    assert_invalid(plain.output_shape(&[4, 9], &[2, 4, 1]), &["`x`", "3 axes"]);
    assert_invalid(plain.stride([0]).output_shape(&[1, 1, 9], &[1, 1, 1]), &["stride must be from 1"]);
    assert_invalid(plain.padding([usize::MAX]).output_shape(&[1, 1, 9], &[1, 1, 1]), &["padding"]);
    assert_invalid(plain.dilation([5]).output_shape(&[1, 1, 9], &[1, 1, 3]), &["spans 11"]);
    assert_invalid(Convolution::<0>::new().output_shape(&[1, 1], &[1, 1]), &["from 1 to 3 axes"]);
    assert_invalid(Pooling::new(Summary::Mean, [2]).padding([2]).output_shape(&[1, 1, 9]), &["can miss"]);
    Ok(())
}

fn operands_that_do_not_fit_are_refused() -> Result {
    let stream = &Device::new(0)?.stream()?;
    let input = stream.zeros::<f16>(64)?;
    let mut output = stream.zeros::<f16>(64)?;
    let mut floats = stream.zeros::<f32>(4)?;
    assert_invalid(Tensor::row_major(&input, &[2, 31]), &["62 elements, not 64"]);
    assert_invalid(Tensor::new(&input, TensorLayout::strided(&[2, 2], &[64, 1])?), &["66 elements, not 64"]);
    let of = |shape: &[usize]| Tensor::new(&input, TensorLayout::row_major(shape)?);
    macro_rules! result {
        ($shape:expr) => {
            TensorMut::new(&mut output, TensorLayout::row_major(&$shape)?)?
        };
    }

    let x = of(&[1, 2, 5])?;
    let weight = of(&[3, 2, 2])?;
    let convolve = |x, epilogue, y: TensorMut<'_, f16>| {
        dnn::convolve(stream, Convolution::<1>::new(), x, weight, epilogue, y)
    };
    let plain = Epilogue::default();
    assert_invalid(convolve(x, plain, result!([1, 3, 5])), &["`y`", "[1, 3, 4]"]);
    assert_invalid(convolve(x, plain.bias(&input), result!([1, 3, 4])), &["`bias`", "length 3"]);
    assert_invalid(convolve(x, plain.residual(x), result!([1, 3, 4])), &["`residual`"]);
    let last = Tensor::new(&input, TensorLayout::channels_last(&[1, 2, 5])?)?;
    assert_invalid(convolve(last, plain, result!([1, 3, 4])), &["all row-major or all channels-last"]);
    assert_invalid(
        dnn::input_gradient(stream, Convolution::<1>::new(), x, weight, result!([1, 2, 5])),
        &["[1, 3, 4]"],
    );
    assert_invalid(
        dnn::pool(stream, Pooling::new(Summary::Maximum, [2]), x, result!([1, 2, 3])),
        &["[1, 2, 2]"],
    );

    let five = input.slice(..5)?;
    assert_invalid(
        dnn::layer_norm(stream, x, five, &input, 0.0, result!([1, 2, 5])),
        &["`bias`", "length 5"],
    );
    assert_invalid(dnn::rms_norm(stream, x, five, f32::NAN, result!([1, 2, 5])), &["`epsilon`"]);
    assert_invalid(dnn::rms_norm(stream, last, five, 0.0, result!([1, 2, 5])), &["row-major"]);
    let parameters = stream.zeros::<f32>(2)?;
    let (mean, inverse_deviation) = floats.split_at_mut(1)?;
    let statistics = Statistics { mean, inverse_deviation };
    assert_invalid(
        dnn::batch_norm(stream, x, &parameters, &parameters, 0.0, result!([1, 2, 5]), statistics),
        &["`mean`"],
    );

    let attend = |attention, query, key, output: TensorMut<'_, f16>| {
        dnn::attend(stream, attention, query, key, key, output)
    };
    let three_heads = of(&[1, 3, 1, 8])?;
    let usual = Attention::new();
    assert_invalid(attend(usual, x, x, result!([1, 2, 5])), &["4 axes"]);
    assert_invalid(attend(usual, three_heads, of(&[1, 2, 1, 8])?, result!([1, 3, 1, 8])), &["3 heads"]);
    assert_invalid(attend(usual, three_heads, of(&[1, 3, 0, 8])?, result!([1, 3, 1, 8])), &["cannot share"]);
    assert_invalid(attend(usual.scale(-1.0), three_heads, three_heads, result!([1, 3, 1, 8])), &["above 0"]);
    let narrow = of(&[1, 1, 2, 4])?;
    assert_invalid(attend(usual, narrow, narrow, result!([1, 1, 2, 4])), &["`query`", "16 bytes"]);
    Ok(())
}

fn empty_work_needs_no_library() -> Result {
    let stream = &Device::new(0)?.stream()?;
    let nothing = Buffer::<f32>::default();
    let mut no_room = Buffer::<f32>::default();
    let mut weights = stream.full(2, 7.0f32)?;
    let windows = Convolution::<1>::new();
    let x = Tensor::row_major(&nothing, &[0, 1, 3])?;
    let dy = Tensor::row_major(&nothing, &[0, 1, 2])?;
    let weight = Tensor::row_major(&weights, &[1, 1, 2])?;
    dnn::convolve(
        stream,
        windows,
        x,
        weight,
        Epilogue::default(),
        TensorMut::row_major(&mut no_room, &[0, 1, 2])?,
    )?;
    dnn::input_gradient(stream, windows, dy, weight, TensorMut::row_major(&mut no_room, &[0, 1, 3])?)?;
    dnn::pool(stream, Pooling::new(Summary::Mean, [3]), x, TensorMut::row_major(&mut no_room, &[0, 1, 1])?)?;
    dnn::rms_norm(stream, dy, &weights, 0.0, TensorMut::row_major(&mut no_room, &[0, 1, 2])?)?;
    dnn::weight_gradient(stream, windows, dy, x, TensorMut::row_major(&mut weights, &[1, 1, 2])?)?;
    assert_eq!(stream.download(&weights)?, [0.0; 2]);
    Ok(())
}

fn the_simulator_says_that_it_lacks_cudnn() -> Result {
    cuprous_sim::install()?;
    let stream = &Device::new(0)?.stream()?;
    let input = stream.zeros::<f32>(2)?;
    let mut output = stream.zeros::<f32>(1)?;
    let x = Tensor::row_major(&input, &[1, 1, 2])?;
    let pooled = dnn::pool(
        stream,
        Pooling::new(Summary::Mean, [2]),
        x,
        TensorMut::row_major(&mut output, &[1, 1, 1])?,
    );
    assert_refused(pooled, ErrorKind::Unsupported, &["simulator cannot run cuDNN"]);
    Ok(())
}
