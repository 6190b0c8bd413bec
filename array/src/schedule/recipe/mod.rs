//! The short way for a small elementwise formula, or a reduction of one, that this thread has launched before.
//!
//! One [walk] lists the formula's structure and layouts. They are the key to launches that lack only their addresses
//! and scalars. Anything that needs a decision goes the long way.

mod walk;

use std::cell::RefCell;
use std::rc::Rc;
use std::thread::LocalKey;

use cuprous::{Result, Stream};
use rustc_hash::FxHashMap;

use self::walk::Walk;
pub(super) use self::walk::suits;
use crate::array::Raw;
use crate::graph::Node;
use crate::kernel::Flat;
use crate::{elementwise, reduce};

/// A thread that has so many recipes of a kind forgets them all.
const MOST_RECIPES: usize = 256;

/// `None` stands for a formula whose kernels cannot be prepared.
type Book<R> = RefCell<FxHashMap<Box<[usize]>, Option<Rc<R>>>>;

thread_local! {
    static MAPS: Book<elementwise::Prepared> = RefCell::default();
    static REDUCTIONS: Book<reduce::Prepared> = RefCell::default();
}

/// A thread that is exiting knows of no recipe, and can learn none.
#[inline]
fn recall<R>(book: &'static LocalKey<Book<R>>, key: &[usize]) -> Option<Option<Rc<R>>> {
    book.try_with(|recipes| recipes.borrow().get(key).cloned()).unwrap_or(Some(None))
}

fn note<R>(book: &'static LocalKey<Book<R>>, key: &[usize], recipe: Option<Rc<R>>) {
    let forgotten = book.try_with(|recipes| {
        let mut recipes = recipes.borrow_mut();
        let forgotten = (recipes.len() >= MOST_RECIPES).then(|| std::mem::take(&mut *recipes));
        recipes.insert(key.into(), recipe);
        forgotten
    });
    drop(forgotten);
}

/// Stores the node's elements in `output`, unless it says that it has done nothing.
///
/// # Safety
/// The node broadcasts to the output, whose elements are distinct. A write of them has been announced.
pub(super) unsafe fn store(stream: &Stream, node: &Node, output: &Raw) -> Result<bool> {
    let mut walk = Walk::new(stream, None);
    if walk.map(node, output).is_none() {
        return Ok(false);
    }
    let Some(recipe) = recall(&MAPS, &walk.key) else {
        // SAFETY: the caller's promise is the same.
        return unsafe { learn_map(stream, node, output) };
    };
    let Some(recipe) = recipe else { return Ok(false) };
    // SAFETY: the key settles all that the launch was prepared for, and the walk has checked the overlap.
    unsafe { recipe.launch(stream, walk.pins.arrays(), output, &walk.scalars) }.map(|()| true)
}

/// # Safety
/// As for [`store`].
#[cold]
unsafe fn learn_map(stream: &Stream, node: &Node, output: &Raw) -> Result<bool> {
    // Another thread may have evaluated a part since the first walk, so the key is listed again.
    let mut flat = Flat::default();
    let mut walk = Walk::new(stream, Some(&mut flat));
    let Some(flat) = walk.map(node, output).and_then(|()| walk.flat.take()) else { return Ok(false) };
    let recipe = elementwise::prepare(stream, output, flat)?.map(Rc::new);
    if recipe.as_ref().is_none_or(|recipe| recipe.is_loaded()) {
        note(&MAPS, &walk.key, recipe.clone());
    }
    let Some(recipe) = recipe else { return Ok(false) };
    // SAFETY: the launch was prepared for this very formula, and the walk has checked the overlap.
    unsafe { recipe.launch(stream, walk.pins.arrays(), output, &walk.scalars) }.map(|()| true)
}

/// The result of a reduction, unless it must go the long way.
pub(super) fn reduce(stream: &Stream, node: &Node) -> Result<Option<Raw>> {
    let mut walk = Walk::new(stream, None);
    if walk.reduction(node).is_none() {
        return Ok(None);
    }
    let Some(recipe) = recall(&REDUCTIONS, &walk.key) else { return learn_reduction(stream, node) };
    // SAFETY: the key settles all that the launches were prepared for.
    recipe.map(|recipe| unsafe { recipe.launch(stream, walk.pins.arrays(), &walk.scalars) }).transpose()
}

#[cold]
fn learn_reduction(stream: &Stream, node: &Node) -> Result<Option<Raw>> {
    let mut flat = Flat::default();
    let mut walk = Walk::new(stream, Some(&mut flat));
    let (Some(shape), Some(flat)) = (walk.reduction(node), walk.flat.take()) else {
        return Ok(None);
    };
    let recipe = reduce::prepare(stream, flat, &shape, node)?.map(Rc::new);
    if recipe.as_ref().is_none_or(|recipe| recipe.is_loaded()) {
        note(&REDUCTIONS, &walk.key, recipe.clone());
    }
    // SAFETY: the launches were prepared for this very formula.
    recipe.map(|recipe| unsafe { recipe.launch(stream, walk.pins.arrays(), &walk.scalars) }).transpose()
}
