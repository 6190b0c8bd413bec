//! Rare meetings of gathers, reductions, captures and threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use cuprous::watch::{Occasion, Reader};
use cuprous_array::{Array, Axes, Elementwise, Expr, Outside, assign_all, capture, eval_all, s};
use cuprous_tests::Result;

use super::{compiles, counting, launches, stream};

cuprous_tests::tests! {
    [Device, Nvrtc]
    a_reduction_can_be_gathered_from, positions_can_be_gathered_from,
    a_live_write_during_a_capture_preserves,
    empty_and_single_views, one_value_asked_for_twice, a_dropped_watch_hears_nothing_of_its_capture,
    lines_of_a_kernel_that_is_split, an_expression_that_cannot_run_spoils_no_other;
    [Device, Nvrtc, Alone]
    a_reduction_in_a_body_leaves_the_capture_around_it, a_reduction_is_a_constant_on_any_stream;
    [Simulator, Nvrtc]
    a_recorded_loop_on_a_constant_repeats_its_kernels, what_a_capture_did_not_record_is_kept_afterwards,
    a_result_is_not_written_while_a_scan_waits_to_read_it;
}

fn a_reduction_can_be_gathered_from() -> Result {
    let x = counting(&stream()?, &[2, 3])?;
    let padded = x.sum_over(Axes::keep(1)).pad(&[(0, 0), (1, 1)], Outside::Fill(-1.0));
    assert_eq!(padded.to_vec()?, [-1.0, 3.0, -1.0, -1.0, 12.0, -1.0]);
    Ok(())
}

fn positions_can_be_gathered_from() -> Result {
    let places = Expr::positions(&stream()?, &[4]);
    assert_eq!(places.roll(1, 0).to_vec()?, [3, 0, 1, 2]);
    let (rolled, same) = eval_all((places.roll(1, 0) + &places, &places))?;
    assert_eq!((rolled.to_vec()?, same.to_vec()?), (vec![3, 1, 3, 5], vec![0, 1, 2, 3]));
    Ok(())
}

fn a_reduction_in_a_body_leaves_the_capture_around_it() -> Result {
    let stream = stream()?;
    let x = counting(&stream, &[3])?;
    let flag = stream.upload(&[1u32])?;
    let (graph, shifted) = capture(&stream, |lent| {
        let doubled = &x * 2.0;
        let mut total = Expr::from(0.0);
        lent.run_if(&flag, |_| {
            total = doubled.sum();
            Ok(())
        })?;
        Ok(total + &x)
    })?;
    stream.replay(&graph)?;
    assert_eq!(shifted.to_vec()?, [6.0, 7.0, 8.0]);
    Ok(())
}

fn a_live_write_during_a_capture_preserves() -> Result {
    let [stream, other] = [stream()?, stream()?];
    let memory = stream.upload(&[1.0f64; 2])?.into_shared();
    let x = Array::<f64>::from_buffer(&stream, &[2], memory.clone())?;
    let doubled = &x * 2.0;
    capture(&stream, |_| memory.fill(&other, 9.0))?;
    assert_eq!((doubled.to_vec()?, x.to_vec()?), (vec![2.0; 2], vec![9.0; 2]));
    Ok(())
}

fn a_reduction_is_a_constant_on_any_stream() -> Result {
    let [stream, other] = [stream()?, stream()?];
    let x = counting(&stream, &[3])?;
    let first = x.sum();
    let second = x.max();
    let flag = stream.upload(&[1u32])?;
    let (graph, y) = other.capture_returning(|lent| {
        let y = (&x + &first).eval()?;
        lent.run_if(&flag, |_| y.add_assign(&second)).map(|()| y)
    })?;
    x.assign(1.0)?;
    other.replay(&graph)?;
    assert_eq!(y.to_vec()?, [6.0; 3]);
    Ok(())
}

fn empty_and_single_views() -> Result {
    let x = counting(&stream()?, &[2, 3])?;
    let next = &x + 1.0;
    assert_eq!(next.slice(s![.., 3..]).sum_over(1).to_vec()?, [0.0; 2]);
    assert_eq!(next.flip(1).slice(s![1.., ..1]).squeeze().to_vec()?, [6.0]);
    assert_eq!(next.sum_over(Axes::keep(..)).squeeze().broadcast_to(&[2]).to_vec()?, [21.0; 2]);
    assert_eq!(next.roll(1, 1).t().slice(s![0]).to_vec()?, [3.0, 6.0]);
    assert_eq!(next.slice(s![..0]).roll(1, 1).max_over(1).to_vec()?, [0.0; 0]);
    assert_eq!((&x - x.max_over(Axes::keep(1)).flip(0)).to_vec()?, [-5.0, -4.0, -3.0, 1.0, 2.0, 3.0]);
    Ok(())
}

fn one_value_asked_for_twice() -> Result {
    let x = counting(&stream()?, &[3])?;
    let total = x.sum();
    let [first, second, third] = eval_all([total.clone(), total.clone(), x.sum()])?;
    assign_all([(&first, 7.0), (&third, 8.0)])?;
    assert_eq!((first.item()?, second.item()?, third.item()?, total.item()?), (7.0, 3.0, 8.0, 3.0));
    Ok(())
}

#[derive(Default)]
struct Counter(AtomicUsize);

impl Reader for Counter {
    fn preserve(readers: &[Arc<Self>], _: Occasion<'_>) -> cuprous::Result<()> {
        readers.iter().for_each(|reader| _ = reader.0.fetch_add(1, Ordering::Relaxed));
        Ok(())
    }
}

fn a_dropped_watch_hears_nothing_of_its_capture() -> Result {
    let stream = stream()?;
    let counter = Arc::<Counter>::default();
    let memory = stream.upload(&[1u32])?;
    stream.capture(|lent| memory.view().watch(lent, Arc::downgrade(&counter)).map(drop))?;
    assert_eq!(counter.0.load(Ordering::Relaxed), 0);
    Ok(())
}

fn what_a_capture_did_not_record_is_kept_afterwards() -> Result {
    cuprous_sim::install()?;
    let stream = stream()?;
    let x = counting(&stream, &[3])?;
    let empty = counting(&stream, &[0])?;
    let (_graph, totals) =
        capture(&stream, |lent| Ok([Expr::positions(lent, &[4]).astype::<f64>().sum(), empty.sum()]))?;
    for (total, expected) in totals.iter().zip([18.0, 0.0]) {
        let scaled = (&x * total).sum();
        assert_eq!(scaled.item()?, expected);
        assert_eq!(launches(|| scaled.item())?, (expected, 1));
    }
    Ok(())
}

fn a_result_is_not_written_while_a_scan_waits_to_read_it() -> Result {
    cuprous_sim::install()?;
    let launched = || cuprous_sim::calls(cuprous_sim::Scope::Process).of("cuLaunchKernel");
    let x = counting(&stream()?, &[3])?;
    // With the other thread's kernels loaded, its write comes while the scan is compiled.
    let earlier = x.sum();
    earlier.eval()?.assign(0.0)?;
    let total = x.sum();
    let before = launched();
    let sums = std::thread::scope(|scope| {
        scope.spawn(|| {
            while launched() == before {
                std::thread::yield_now();
            }
            std::thread::sleep(Duration::from_millis(5));
            total.eval().and_then(|array| array.assign(0.0)).unwrap();
        });
        (&x + &total).cumsum(0).to_vec()
    })?;
    assert_eq!(sums, [3.0, 7.0, 12.0]);
    Ok(())
}

fn lines_of_a_kernel_that_is_split() -> Result {
    let x = counting(&stream()?, &[150, 2, 3])?;
    let sum = (1..150).fold(x.slice(s![0])?.expr(), |sum, part| sum + x.slice(s![part]));
    let centred = &sum - sum.mean_over(Axes::keep(1));
    let scaled = &centred / centred.max_over(Axes::keep(1));
    drop((sum, centred));
    assign_all(((&x.slice(s![0])?, scaled.flip(1)), (&x.slice(s![1])?, scaled)))?;
    assert_eq!(x.slice(s![..2, 0])?.to_vec()?, [1.0, 0.0, -1.0, -1.0, 0.0, 1.0]);
    Ok(())
}

fn an_expression_that_cannot_run_spoils_no_other() -> Result {
    // SAFETY: it does not compile, so it does not run.
    let broken =
        unsafe { Elementwise::<(f64,), f64>::new("broken", "double broken(double x) { return y; }") }?;
    let shared = (0..10).fold(counting(&stream()?, &[2])?.expr(), |x, _| x + 1.0);
    let _neighbour = broken.apply(&shared);
    assert_eq!((0..400).fold(shared, |x, _| x + 1.0).to_vec()?, [410.0, 411.0]);
    Ok(())
}

fn a_recorded_loop_on_a_constant_repeats_its_kernels() -> Result {
    cuprous_sim::install()?;
    let stream = stream()?;
    let start = counting(&stream, &[3])?.cumsum(0);
    let (graph, last) = capture(&stream, |_| {
        (0..40).try_fold(start.clone(), |x, _| {
            let next = x * 1.0 + 1.0;
            next.eval().map(|_| next)
        })
    })?;
    assert!(compiles() <= 5, "{}", compiles());
    stream.replay(&graph)?;
    assert_eq!((last.to_vec()?, start.to_vec()?), (vec![40.0, 41.0, 43.0], vec![0.0, 1.0, 3.0]));
    Ok(())
}
