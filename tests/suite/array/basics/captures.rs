//! Array work in captures: it is recorded where it is written or refused, and its late failures are not lost.

use std::thread;

use cuprous::ErrorKind;
use cuprous_array::dlpack::DLManagedTensor;
use cuprous_array::{Array, capture, with_stream};
use cuprous_tests::{Result, assert_contains};

use super::{counting, stream};
use crate::kit::{assert_invalid, assert_refused};

cuprous_tests::tests! {
    [Device, Nvrtc]
    a_recapture_records_array_work, a_plain_capture_records_array_work,
    another_threads_work_is_refused_until_it_chooses, a_bad_index_fails_what_depends_on_it_and_nothing_else,
    an_assignment_ends_a_failure;
    [Device, Nvrtc, Alone]
    a_conditional_body_records_array_work;
}

fn a_recapture_records_array_work() -> Result {
    let stream = stream()?;
    let a = counting(&stream, &[3])?;
    let (mut graph, ()) = capture(&stream, |_| a.add_assign(1))?;
    graph.recapture(|_| a.mul_assign(10))?;
    assert_eq!(a.to_vec()?, [0, 1, 2]);
    stream.replay(&graph)?;
    assert_eq!(a.to_vec()?, [0, 10, 20]);
    Ok(())
}

fn a_conditional_body_records_array_work() -> Result {
    let stream = stream()?;
    let a = counting(&stream, &[3])?;
    let mut flag = stream.zeros::<u32>(1)?;
    let (graph, ()) = capture(&stream, |s| {
        s.run_if(&flag, |_| a.assign(a.flip(0)? * 10))?;
        a.add_assign(1)
    })?;
    stream.replay(&graph)?;
    assert_eq!(a.to_vec()?, [1, 2, 3]);
    stream.fill(&mut flag, 1)?;
    stream.replay(&graph)?;
    assert_eq!(a.to_vec()?, [31, 21, 11]);
    Ok(())
}

fn a_plain_capture_records_array_work() -> Result {
    let other = stream()?;
    let stream = stream()?;
    let a = counting(&other, &[3])?;
    let (graph, (doubled, table)) = stream.capture_returning(|s| {
        let table = with_stream(s.outside_capture()?, || (&a + 5).eval())?;
        Ok(((&table * 2).eval()?, table))
    })?;
    assert_eq!(table.to_vec()?, [5, 6, 7]);
    assert_refused(doubled.to_vec(), ErrorKind::InvalidState, &["no replay"]);
    stream.replay(&graph)?;
    assert_eq!((doubled.stream().as_raw(), doubled.to_vec()?), (stream.as_raw(), vec![10, 12, 14]));
    Ok(())
}

fn another_threads_work_is_refused_until_it_chooses() -> Result {
    let stream = stream()?;
    let a = counting(&stream, &[3])?;
    let b = counting(&stream, &[3])?;
    let (graph, made) = capture(&stream, |lent| {
        let worker = || {
            for refused in
                [a.add_assign(1), a.sum().eval().map(drop), Array::from_slice(&stream, &[], &[1]).map(drop)]
            {
                assert_refused(refused, ErrorKind::InvalidState, &["another thread", "with_stream"]);
            }
            with_stream(&stream, || b.add_assign(100))?;
            with_stream(lent, || a.add_assign(10))?;
            (a.on(lent) * 2).eval()
        };
        thread::scope(|scope| scope.spawn(worker).join().unwrap())
    })?;
    assert_eq!([a.to_vec()?, b.to_vec()?], [[0, 1, 2], [100, 101, 102]]);
    stream.replay(&graph)?;
    assert_eq!([a.to_vec()?, made.to_vec()?], [[10, 11, 12], [20, 22, 24]]);
    Ok(())
}

fn a_bad_index_fails_what_depends_on_it_and_nothing_else() -> Result {
    let other = stream()?;
    let stream = stream()?;
    let x = Array::from_slice(&stream, &[3], &[10, 20, 30])?;
    let indices = Array::from_slice(&stream, &[2], &[1i64, 7])?;
    let z = Array::<i32>::ones(&other, &[2])?;
    let (graph, (y, apart)) = capture(&stream, |_| Ok((x.take(&indices, 0)?, (&x + 1).eval()?)))?;
    stream.replay(&graph)?;
    assert_eq!((x.to_string(), apart.to_vec()?), ("[10 20 30]".into(), vec![11, 21, 31]));
    let bad = &["index 7 is out of bounds for an axis of size 3"];
    let folder = tempfile::tempdir()?;
    for _ in 0..2 {
        assert_invalid((&z + &y).to_vec(), bad);
        assert_invalid(other.download(&y.to_buffer()?), bad);
        assert_invalid(y.to_vec(), bad);
        assert_invalid(y.sum().item(), bad);
        assert_invalid(y.save(folder.path().join("y.npy")), bad);
        assert_invalid(y.to_dlpack::<DLManagedTensor>(&other), bad);
        assert_contains(&y, bad);
    }
    indices.assign(2)?;
    stream.replay(&graph)?;
    assert_eq!((&z + &y).to_vec()?, [31, 31]);
    Ok(())
}

fn an_assignment_ends_a_failure() -> Result {
    let stream = stream()?;
    let x = counting(&stream, &[2, 2])?;
    let indices = Array::from_slice(&stream, &[1], &[-3i8])?;
    let (graph, ()) = capture(&stream, |_| x.scatter(&indices, 9, 0))?;
    stream.replay(&graph)?;
    x.add_assign(1)?;
    x.slice_axis(1, 0..1)?.assign(5)?;
    assert_invalid(x.to_vec(), &["index -3"]);
    x.t().assign(6)?;
    assert_eq!(x.to_vec()?, [6; 4]);
    Ok(())
}
