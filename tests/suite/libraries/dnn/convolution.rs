//! Convolution, its epilogues and its gradients.

use cuprous::dnn::{self, Activation, Convolution, Epilogue, Float, TensorLayout};
use cuprous::{Device, ErrorKind};
use cuprous_array::{bf16, f16};
use cuprous_tests::{Result, tests};

use super::for_each_type;
use super::host::{Host, ORDERS, OnDevice, epsilons, indices, under};
use crate::libraries::each_case;
use crate::libraries::host::Value;

tests! {
    [Gpu, Cudnn] f32_keeps_its_digits_unless_tf32_is_allowed, smooth_activations_need_the_channels_last;
    .. for_each_type!(results_and_gradients_match_the_host: f16, bf16, f32, f64)
}

#[derive(Debug)]
struct Case<const N: usize> {
    /// The batch, the channels, the outputs and the groups.
    counts: [usize; 4],
    sizes: [usize; N],
    taps: [usize; N],
    /// The stride, the padding and the dilation.
    steps: [[usize; N]; 3],
}

impl<const N: usize> Case<N> {
    fn convolution(&self) -> Convolution<N> {
        let [stride, padding, dilation] = self.steps;
        Convolution::new().stride(stride).padding(padding).dilation(dilation).groups(self.counts[3])
    }

    /// Seeded values for the input, the weight and the result.
    fn operands<T: Value>(&self) -> Result<[Host; 3]> {
        let [batch, channels, outputs, groups] = self.counts;
        let x = Host::seeded::<T>(&[&[batch, channels], &self.sizes[..]].concat(), 1);
        let weight = Host::seeded::<T>(&[&[outputs, channels / groups], &self.taps[..]].concat(), 2);
        let y = Host::seeded::<T>(&self.convolution().output_shape(&x.shape, &weight.shape)?, 3);
        Ok([x, weight, y])
    }

    /// Calls `visit` with the indices of the input, the weight and the result that meet in each product.
    fn products(&self, weight: &[usize], y: &[usize], mut visit: impl FnMut(&[usize], &[usize], &[usize])) {
        let outputs_in_group = weight[0] / self.counts[3];
        let window = Vec::from_iter(indices(&weight[1..]));
        for of_y in indices(y) {
            for tap in &window {
                if let Some(point) = under(&of_y[2..], &tap[1..], &self.sizes, self.steps) {
                    let channel = of_y[1] / outputs_in_group * weight[1] + tap[0];
                    visit(&[&[of_y[0], channel], &point[..]].concat(), &[&of_y[1..2], tap].concat(), &of_y);
                }
            }
        }
    }

    fn sums(&self, x: &Host, weight: &Host, shape: &[usize]) -> Host {
        let mut sums = Host::zeros(shape);
        self.products(&weight.shape, shape, |of_x, of_weight, of_y| {
            sums[of_y] += x[of_x] * weight[of_weight]
        });
        sums
    }

    fn check<T: Float + Value>(&self) -> Result {
        let stream = &Device::new(0)?.stream()?;
        let convolution = self.convolution();
        let [x, weight, other] = self.operands::<T>()?;
        let mut dx = Host::zeros(&x.shape);
        let mut dw = Host::zeros(&weight.shape);
        self.products(&weight.shape, &other.shape, |of_x, of_weight, of_y| {
            dx[of_x] += other[of_y] * weight[of_weight];
            dw[of_weight] += other[of_y] * x[of_x];
        });
        let mut spoilt = x.clone();
        spoilt.values[0] = f64::NAN;
        let sums = self.sums(&spoilt, &weight, &other.shape);
        let bias = Host::seeded::<T>(&other.shape[1..2], 4);
        let relu = |value: f64| if value < 0.0 { 0.0 } else { value };

        each_case(ORDERS, |&(_, order)| {
            let [on_x, on_spoilt, on_weight, on_other] =
                [&x, &spoilt, &weight, &other].map(|host| host.upload::<T>(stream, order).unwrap());
            let on_bias = bias.upload::<T>(stream, TensorLayout::row_major)?.buffer;
            let rectified = Epilogue::new(Activation::Relu);
            let expect = |value: &dyn Fn(&[usize]) -> f64| Host::from_fn(&sums.shape, value);
            for (what, epilogue, expected) in [
                ("plain", Epilogue::default(), sums.clone()),
                ("bias", Epilogue::default().bias(&on_bias), expect(&|at| sums[at] + bias.values[at[1]])),
                ("relu", rectified, expect(&|at| relu(sums[at]))),
                (
                    "all",
                    rectified.bias(&on_bias).residual(on_other.view()),
                    expect(&|at| relu(sums[at] + other[at] + bias.values[at[1]])),
                ),
            ] {
                let mut y = OnDevice::<T>::unset(stream, &sums.shape, order)?;
                dnn::convolve(
                    stream,
                    convolution,
                    on_spoilt.view(),
                    on_weight.view(),
                    epilogue,
                    y.view_mut(),
                )?;
                y.check(stream, what, &expected, 2.0 * epsilons::<T>())?;
            }
            let mut found = OnDevice::<T>::unset(stream, &x.shape, order)?;
            dnn::input_gradient(stream, convolution, on_other.view(), on_weight.view(), found.view_mut())?;
            found.check(stream, "dx", &dx, epsilons::<T>())?;
            let mut found = OnDevice::<T>::unset(stream, &weight.shape, order)?;
            dnn::weight_gradient(stream, convolution, on_other.view(), on_x.view(), found.view_mut())?;
            found.check(stream, "dw", &dw, epsilons::<T>())
        })
    }
}

const WIDE: Case<2> = Case { counts: [2, 16, 24, 1], sizes: [7, 6], taps: [3, 3], steps: [[1; 2]; 3] };

fn results_and_gradients_match_the_host<T: Float + Value>() -> Result {
    let planes = [
        WIDE,
        Case { counts: [3, 3, 5, 1], sizes: [9, 11], taps: [4, 2], steps: [[2, 3], [2, 0], [1, 2]] },
        Case { counts: [1, 6, 9, 3], sizes: [5, 5], taps: [2, 3], steps: [[1, 1], [0, 1], [2, 1]] },
        Case { counts: [2, 8, 8, 8], sizes: [6, 7], taps: [3, 3], steps: [[1; 2]; 3] },
        Case { counts: [2, 8, 16, 1], sizes: [5, 4], taps: [1, 1], steps: [[2, 2], [0, 0], [1, 1]] },
    ];
    let line = Case { counts: [2, 1, 4, 1], sizes: [20], taps: [5], steps: [[2], [4], [2]] };
    let volume = Case {
        counts: [1, 8, 8, 1],
        sizes: [4, 3, 5],
        taps: [2, 3, 2],
        steps: [[1, 1, 2], [0, 1, 1], [1; 3]],
    };
    let outcomes = [
        each_case(planes, |case| case.check::<T>()),
        each_case([line], |case| case.check::<T>()),
        each_case([volume], |case| case.check::<T>()),
    ];
    outcomes.into_iter().collect()
}

fn f32_keeps_its_digits_unless_tf32_is_allowed() -> Result {
    let stream = &Device::new(0)?.stream()?;
    let order = TensorLayout::channels_last;
    // TF32 rounds this to 1.
    let value = 1.0 + 0.5f64.powi(13);
    let x = Host::from_fn(&[16, 64, 16, 16], |_| value).upload::<f32>(stream, order)?;
    let weight = Host::from_fn(&[64, 64, 3, 3], |_| 1.0).upload::<f32>(stream, order)?;
    let mut y = OnDevice::<f32>::unset(stream, &[16, 64, 14, 14], order)?;
    let mut first = |convolution: Convolution<2>| -> Result<f64> {
        dnn::convolve(stream, convolution, x.view(), weight.view(), Epilogue::default(), y.view_mut())?;
        Ok(stream.download(y.buffer.slice(..1)?)?[0].into())
    };
    assert_eq!(first(Convolution::new())?, 576.0 * value);
    assert!([576.0, 576.0 * value].contains(&first(Convolution::new().tf32())?));
    Ok(())
}

fn smooth_activations_need_the_channels_last() -> Result {
    let stream = &Device::new(0)?.stream()?;
    let [x, weight, y] = WIDE.operands::<f16>()?;
    let sums = WIDE.sums(&x, &weight, &y.shape);
    // The normal distribution's share below `value`, by the midpoint rule.
    let below = |value: f64| {
        let density = |step: i32| (-(value * (f64::from(step) + 0.5) / 200.0).powi(2) / 2.0).exp();
        0.5 + (0..200).map(density).sum::<f64>() * value / 200.0 / std::f64::consts::TAU.sqrt()
    };
    let gelu = Host::from_fn(&y.shape, |at| sums[at] * below(sums[at]));
    let silu = Host::from_fn(&y.shape, |at| sums[at] / (1.0 + (-sums[at]).exp()));
    for (activation, expected) in [(Activation::Gelu, gelu), (Activation::Silu, silu)] {
        for (name, order) in ORDERS {
            let x = x.upload::<f16>(stream, order)?;
            let weight = weight.upload::<f16>(stream, order)?;
            let mut y = OnDevice::<f16>::unset(stream, &y.shape, order)?;
            let epilogue = Epilogue::new(activation);
            match dnn::convolve(stream, WIDE.convolution(), x.view(), weight.view(), epilogue, y.view_mut()) {
                Err(error) if name == "row-major" => {
                    assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}")
                }
                outcome => {
                    outcome.map_err(Into::into).and_then(|()| y.check(stream, name, &expected, 1.0))?
                }
            }
        }
    }
    Ok(())
}
