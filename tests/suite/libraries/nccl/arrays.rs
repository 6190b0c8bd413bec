//! The operations on arrays, on any number of ranks.

use cuprous::nccl::Communicator;
use cuprous::nccl::Reduction::{Max, Sum};
use cuprous_array::{Array, Expr, capture, s};
use cuprous_tests::{Result, is_sanitizing};

/// Goes on after a wrong result, which keeps the ranks in step, and reports them all.
pub(super) fn check_arrays(world: &Communicator) -> Result {
    let stream = world.device().stream()?;
    let rank = world.rank();
    let size = world.size();
    let len = 6 * size;
    let last = size - 1;
    let of = |rank: usize| Vec::from_iter((0..len).map(|place| (100 * rank + place) as i32));
    let all = Vec::from_iter((0..size).flat_map(of));
    let sums = Vec::from_iter((0..len).map(|place| all[place..].iter().step_by(len).sum::<i32>()));
    let part = |whole: &[i32]| whole[6 * rank..][..6].to_vec();
    // Odd ranks keep their elements in column-major order.
    let own = || {
        let x = Array::from_slice(&stream, &[2 * size, 3], &of(rank))?;
        if rank.is_multiple_of(2) { Ok(x) } else { x.t().copy().map(|columns| columns.t()) }
    };
    let mut wrong = Vec::new();
    let mut check = |name: &str, found: Array<i32>, rows: usize, expected: &[i32]| -> Result {
        if found.shape() != [rows, 3] || found.to_vec()? != expected {
            wrong.push(format!("{name} gave {found}"));
        }
        Ok(())
    };

    let x = own()?;
    check("all_reduce", x.all_reduce(world, Sum)?, 2 * size, &sums)?;
    check("an expression", (&x + 0).all_reduce(world, Max)?, 2 * size, &of(last))?;
    check("reduce_scatter", x.reduce_scatter(world, Sum)?, 2, &part(&sums))?;
    check("all_gather", x.all_gather(world)?, 2 * size * size, &all)?;
    check("all_to_all", x.all_to_all(world)?, 2 * size, &Vec::from_iter(all.chunks(len).flat_map(part)))?;
    let before = (rank + last) % size;
    check("send_receive", x.send_receive(world, (rank + 1) % size, before)?, 2 * size, &of(before))?;
    let reduced = x.reduce_to(world, Sum, last)?;
    let gathered = x.gather_to(world, last)?;
    assert_eq!([reduced.is_some(), gathered.is_some()], [rank == last; 2]);
    if let (Some(reduced), Some(gathered)) = (reduced, gathered) {
        check("reduce_to", reduced, 2 * size, &sums)?;
        check("gather_to", gathered, 2 * size * size, &all)?;
    }

    let earlier: Expr<i32> = &x * 1;
    x.all_reduce_in_place(world, Sum)?;
    check("all_reduce_in_place", x, 2 * size, &sums)?;
    check("an expression from before", earlier.eval()?, 2 * size, &of(rank))?;
    let x = own()?;
    x.broadcast_from(world, last)?;
    check("broadcast_from", x, 2 * size, &of(last))?;
    let x = own()?;
    x.slice(s![..2])?.scatter_from(world, (rank == last).then_some(&x), last)?;
    check("scatter_from", x.slice(s![..2])?, 2, &part(&of(last)))?;
    let x = own()?;
    if size > 1 && rank == 0 {
        x.send_to(world, last)?;
    } else if size > 1 && rank == last {
        x.receive_from(world, 0)?;
        check("receive_from", x, 2 * size, &of(0))?;
    }

    let x = own()?;
    let (graph, total) = capture(&stream, |_| x.all_reduce(world, Sum))?;
    x.assign(1)?;
    stream.replay(&graph)?;
    check("a replay", total, 2 * size, &vec![size as i32; len])?;
    // NCCL reads the whole word that a byte lies in, which the sanitizer reports.
    let (shape, each): (&[usize], _) = if is_sanitizing() { (&[16], 16) } else { (&[], 1) };
    let marks = Array::full(&stream, shape, rank == 0)?.all_gather(world)?.to_vec()?;
    let none = x.slice(s![..0])?.all_gather(world)?;
    world.synchronize(&stream)?;
    assert!(wrong.is_empty(), "rank {rank} of {size}:\n{}", wrong.join("\n"));
    assert_eq!(marks, Vec::from_iter((0..size * each).map(|place| place < each)));
    assert_eq!(none.shape(), [0, 3]);
    Ok(())
}
