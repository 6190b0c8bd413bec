//! The short way for a small elementwise formula that this thread has launched before.
//!
//! One walk lists the formula's structure and layouts. They are the key to a launch that lacks only its addresses
//! and scalars. Anything that needs a decision goes the long way.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use cuprous::{Result, Stream};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::stages::{LARGE, MOST_REDONE, REPEATS};
use crate::array::Raw;
use crate::elementwise::{self, Prepared};
use crate::graph::{Content, Function, Node, Op, Pins};
use crate::kernel::{Flat, Launcher, Leaf, Step, Steps};
use crate::layout::{Layout, Shape};

/// These bound the depth of the walk, and any such formula fits in a kernel.
const MOST_NODES: usize = 64;
const MOST_ARRAYS: usize = 16;
const MOST_AXES: usize = 4;
/// A thread that has so many recipes forgets them all.
const MOST_RECIPES: usize = 256;

/// `None` stands for a formula that needs another kernel than the linear one.
type Recipes = FxHashMap<Box<[usize]>, Option<Rc<Prepared>>>;

thread_local!(static RECIPES: RefCell<Recipes> = RefCell::default());

/// Whether [`store`] is worth trying.
#[inline]
pub(super) fn suits(node: &Node, shape: &[usize]) -> bool {
    node.is_elementwise && shape.len() <= MOST_AXES && !shape.contains(&0)
}

/// Stores the node's elements in `output`, unless it says that it has done nothing.
///
/// # Safety
/// The node broadcasts to the output, whose elements are distinct. A write of them has been announced.
pub(super) unsafe fn store(stream: &Stream, node: &Node, output: &Raw) -> Result<bool> {
    let mut walk = Walk::storing(stream, output, None);
    if walk.visit(node, 0).is_none() {
        return Ok(false);
    }
    let known = RECIPES.try_with(|recipes| recipes.borrow().get(&walk.key[..]).cloned());
    match known {
        // SAFETY: the key settles all that the launch was prepared for, and the walk has checked the overlap.
        Ok(Some(Some(recipe))) => unsafe { walk.launch(stream, &recipe, output) },
        // SAFETY: the caller's promise is the same.
        Ok(None) => unsafe { learn(stream, node, output) },
        _ => Ok(false),
    }
}

/// # Safety
/// As for [`store`].
#[cold]
unsafe fn learn(stream: &Stream, node: &Node, output: &Raw) -> Result<bool> {
    // Another thread may have evaluated a part since the first walk, so the key is listed again.
    let mut flat = Flat::default();
    let mut walk = Walk::storing(stream, output, Some(&mut flat));
    let Some(result) = walk.visit(node, 0) else { return Ok(false) };
    let Some(flat) = walk.flat.take() else { return Ok(false) };
    flat.results.push(result);
    let recipe = elementwise::prepare(stream, output, flat)?.map(Rc::new);
    if recipe.as_ref().is_none_or(|recipe| recipe.is_loaded()) {
        let forgotten = RECIPES.try_with(|recipes| {
            let mut recipes = recipes.borrow_mut();
            let forgotten = (recipes.len() >= MOST_RECIPES).then(|| std::mem::take(&mut *recipes));
            recipes.insert(walk.key[..].into(), recipe.clone());
            forgotten
        });
        drop(forgotten);
    }
    // SAFETY: the launch was prepared for this very formula, and the walk has checked the overlap.
    recipe.map_or(Ok(false), |recipe| unsafe { walk.launch(stream, &recipe, output) })
}

/// The result of a reduction of such a formula, unless it needs a decision or a kernel was missing.
pub(super) fn reduce(stream: &Stream, node: &Node) -> Result<Option<Raw>> {
    let (mut flat, mut shape) = (Flat::default(), Shape::new());
    let pins = node.with_content(|content| {
        let Content::Operands(operands) = content else { return None };
        let input = operands.first().filter(|input| suits(input, &input.shape))?;
        let mut walk = Walk::new(stream, input.len(), Some(&mut flat));
        let result = walk.visit(input, 1)?;
        walk.flat?.results.push(result);
        shape.clone_from(&input.shape);
        Some(walk.pins)
    });
    let Some(_pins) = pins else { return Ok(None) };
    let mut launcher = Launcher::new(stream);
    let mut results = crate::reduce::run(&mut launcher, flat, &shape, &[node])?;
    if launcher.is_rehearsing() { launcher.compile().map(|()| None) } else { Ok(results.pop()) }
}

struct Walk<'a> {
    output: Option<&'a Raw>,
    /// The indices that the kernel visits.
    len: usize,
    capture: Option<u64>,
    key: SmallVec<[usize; 48]>,
    /// Each node's address, and its step if there is a list of steps.
    seen: SmallVec<[(*const Node, usize); 8]>,
    /// One for each distinct array.
    pins: Pins,
    scalars: SmallVec<[u64; 4]>,
    redone: usize,
    flat: Option<&'a mut Flat>,
}

impl<'a> Walk<'a> {
    #[inline(always)]
    fn new(stream: &Stream, len: usize, flat: Option<&'a mut Flat>) -> Self {
        Self {
            output: None,
            len,
            capture: stream.capture_id(),
            key: SmallVec::new(),
            seen: SmallVec::new(),
            pins: Pins::new(),
            scalars: SmallVec::new(),
            redone: 0,
            flat,
        }
    }

    #[inline(always)]
    fn storing(stream: &Stream, output: &'a Raw, flat: Option<&'a mut Flat>) -> Self {
        let mut walk = Self::new(stream, output.layout.len(), flat);
        walk.output = Some(output);
        walk.key.push(stream.device().as_raw().addr());
        walk.list(output);
        walk
    }

    #[inline]
    fn list(&mut self, array: &Raw) {
        let Layout { shape, strides, .. } = &array.layout;
        self.key.push(array.dtype as usize | (array.address() as usize % 16) << 8 | shape.len() << 16);
        for (&size, &stride) in shape.iter().zip(strides) {
            self.key.push(size);
            self.key.push(stride as usize);
        }
    }

    /// Lists a node before its operands, and gives its step. Its lock is held meanwhile, so none of the nodes that
    /// the walk is inside can give up its operands.
    fn visit(&mut self, node: &Node, depth: usize) -> Option<usize> {
        if let Some(number) = self.seen.iter().position(|&(seen, _)| std::ptr::eq(seen, node)) {
            self.key.push(number << 8);
            return Some(self.seen[number].1);
        }
        if self.seen.len() + depth >= MOST_NODES {
            return None;
        }
        let head = |kind: usize, number: usize| kind | (node.dtype as usize) << 8 | number << 16;
        let step = if let Op::Scalar(words) = &node.op {
            let words = &words[..node.dtype.size().div_ceil(8)];
            self.key.push(head(1, 0));
            words.iter().for_each(|&word| self.scalars.push(word));
            self.flat.as_mut().map(|flat| flat.scalar(words))
        } else {
            node.with_content(|content| match (content, &node.op) {
                (Content::Stored(source), _) if source.capture == self.capture => {
                    let array = &source.raw;
                    let known = self.pins.arrays().position(|other| other == array);
                    self.key.push(head(2, known.map_or(0, |number| number + 1)));
                    if known.is_none() {
                        let races = |output: &Raw| {
                            array.overlaps(output) && !array.coincides(output, output.layout.shape.len())
                        };
                        let is_hazard = self.output.is_some_and(races);
                        if is_hazard || self.pins.arrays().len() == MOST_ARRAYS {
                            return None;
                        }
                        self.list(array);
                        self.pins.add(source.clone());
                    }
                    Some(self.flat.as_mut().map(|flat| flat.leaf(Leaf::Array(array.clone()))))
                }
                (Content::Operands(operands), Op::Apply(function)) => {
                    match function {
                        Function::Builtin(name) => {
                            self.key.push(head(3, operands.len() | name.len() << 8));
                            self.key.push(name.as_ptr().addr());
                        }
                        Function::Snippet(snippet) => {
                            self.key.push(head(4, operands.len() | snippet.id << 8))
                        }
                    }
                    self.weigh(node, function, &operands[0])?;
                    let mut steps = Steps::new();
                    for operand in operands {
                        steps.push(self.visit(operand, depth + 1)?);
                    }
                    Some(self.flat.is_some().then(|| Step::Apply(function.clone(), steps)))
                }
                _ => None,
            })?
        };
        let step = match (&mut self.flat, step) {
            (Some(flat), Some(step)) => flat.steps.number((node.dtype, step)),
            _ => 0,
        };
        self.seen.push((node, step));
        Some(step)
    }

    /// Gives `None` if the node might be worth storing.
    #[inline]
    fn weigh(&mut self, node: &Node, function: &Function, operand: &Node) -> Option<()> {
        // A walk that learns a recipe follows one that has done this.
        if self.flat.is_none() || self.output.is_none() {
            self.redone += usize::from(node.was_computed.load(Ordering::Relaxed));
            node.was_computed.store(true, Ordering::Relaxed);
        }
        let len = self.len;
        let is_repeated = len >= LARGE && len / REPEATS >= node.len() && function.cost(operand.dtype) > 1;
        (self.redone < MOST_REDONE && !is_repeated).then_some(())
    }

    /// # Safety
    /// The launch was prepared for a formula with this key.
    unsafe fn launch(&self, stream: &Stream, recipe: &Prepared, output: &Raw) -> Result<bool> {
        // SAFETY: the caller's promise is the same. The arrays and scalars are in the order of the steps.
        unsafe { recipe.launch(stream, self.pins.arrays(), output, &self.scalars) }.map(|()| true)
    }
}
