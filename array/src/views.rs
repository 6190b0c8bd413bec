//! The same elements under other indices. An array's view shares its memory, and an expression's is an expression.

use cuprous::{Error, Result};

use crate::graph::{Claim, Mapping};
use crate::layout::{self, Layout};
use crate::site::Site;
use crate::{Array, Axes, Axis, Element, Expr, INFER, Index};

impl<T: Element> Array<T> {
    fn view(&self, layout: Layout) -> Self {
        Self::from_raw(self.raw.view(layout))
    }

    /// The elements in row-major order under another shape, one of whose sizes may be [`INFER`].
    /// As in NumPy, it is a view if strides can express it, and otherwise a copy.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::{Array, INFER};
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::from_slice(&stream, &[6], &[1, 2, 3, 4, 5, 6])?;
    /// let pairs = a.reshape(&[INFER, 2])?;
    /// assert_eq!(pairs.shape(), [3, 2]);
    /// assert!(pairs.shares_memory(&a)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn reshape(&self, shape: &[usize]) -> Result<Self> {
        let site = Site::of("reshape");
        let shape = self.raw.layout.resolve(shape).map_err(|error| site.blame(error))?;
        match self.raw.layout.reshape(&shape) {
            Some(layout) => Ok(self.view(layout)),
            None => Ok(self.copy()?.view(Layout::contiguous(&shape)?)),
        }
    }

    /// As [`Array::reshape`], but always a view, so that writes to it reach this array: NumPy's `copy=False`.
    ///
    /// # Errors
    /// Fails if strides cannot express the shape.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::Array;
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::<i32>::zeros(&stream, &[2, 3])?;
    /// a.reshape_view(&[6])?.slice_axis(0, 2..4)?.assign(1)?;
    /// assert_eq!(a.to_vec()?, [0, 0, 1, 1, 0, 0]);
    /// assert!(a.t().reshape_view(&[6]).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn reshape_view(&self, shape: &[usize]) -> Result<Self> {
        let site = Site::of("reshape_view");
        let shape = self.raw.layout.resolve(shape).map_err(|error| site.blame(error))?;
        let layout = self.raw.layout.reshape(&shape).ok_or_else(|| {
            site.blame(Error::invalid(format!(
                "an array of shape {:?} and strides {:?} takes a copy to have shape {shape:?}",
                self.shape(),
                self.strides()
            )))
        })?;
        Ok(self.view(layout))
    }

    /// The elements in row-major order along one axis. See [`Array::reshape`].
    pub fn ravel(&self) -> Result<Self> {
        self.reshape(&[INFER])
    }

    /// A view with the axes in reverse order: NumPy's `.T`.
    #[doc(alias = "transpose")]
    #[must_use]
    pub fn t(&self) -> Self {
        self.view(self.raw.layout.reversed())
    }

    /// A view without the axes that have one element.
    #[must_use]
    pub fn squeeze(&self) -> Self {
        self.view(self.raw.layout.squeezed())
    }
}

impl<T: Element> Expr<T> {
    fn view(&self, site: Site, view: &dyn Fn(&Layout) -> Result<Layout>) -> Self {
        self.clone().then(site, |node| viewed(node, view))
    }

    /// See [`Array::reshape`]. To join axes it evaluates the expression, which splitting them does not.
    #[track_caller]
    pub fn reshape(&self, shape: &[usize]) -> Self {
        self.clone().then(Site::of("reshape"), |node| reshaped(node, shape))
    }

    /// The elements in row-major order along one axis. See [`Expr::reshape`].
    pub fn ravel(&self) -> Self {
        self.reshape(&[INFER])
    }

    /// See [`Array::t`].
    #[doc(alias = "transpose")]
    pub fn t(&self) -> Self {
        self.view(Site::of("t"), &|layout| Ok(layout.reversed()))
    }

    /// See [`Array::squeeze`].
    pub fn squeeze(&self) -> Self {
        self.view(Site::of("squeeze"), &|layout| Ok(layout.squeezed()))
    }
}

pub(crate) fn viewed(node: &Claim, view: &dyn Fn(&Layout) -> Result<Layout>) -> Result<Claim> {
    view_of(node, &|layout| view(layout).map(Some))
}

pub(crate) fn reshaped(node: &Claim, shape: &[usize]) -> Result<Claim> {
    let shape = node.row_major()?.resolve(shape)?;
    if shape == node.shape { Ok(node.clone()) } else { view_of(node, &|layout| Ok(layout.reshape(&shape))) }
}

/// `view` gives `None` for a layout that it cannot express, but never for a contiguous one.
fn view_of(node: &Claim, view: &dyn Fn(&Layout) -> Result<Option<Layout>>) -> Result<Claim> {
    if let Some((mapping, shape)) = Mapping::of(&node.shape, view)? {
        return node.view(mapping, shape);
    }
    let copy = node.copy_anew(&node.stream()?)?;
    Claim::result(copy.view(view(&copy.layout)?.unwrap_or_else(|| copy.layout.clone())))
}

/// Each row is a method, with what each argument is converted to, and what it does to a layout.
macro_rules! views {
    ($($(#[$doc:meta])* $name:ident $(<$A:ident>)? ($($argument:ident: $Given:ty => $Type:ty),*) = $view:expr;)*) => {
        impl<T: Element> Array<T> {$(
            $(#[$doc])*
            #[track_caller]
            pub fn $name $(<$A: Into<Axis> + Copy>)? (&self, $($argument: $Given),*) -> Result<Self> {
                $(let $argument: $Type = $argument.into();)*
                let site = Site::of(stringify!($name));
                let view: &dyn Fn(&Layout) -> Result<Layout> = &$view;
                view(&self.raw.layout).map(|layout| self.view(layout)).map_err(|error| site.blame(error))
            }
        )*}

        impl<T: Element> Expr<T> {$(
            #[doc = concat!("See [`Array::", stringify!($name), "`].")]
            #[track_caller]
            pub fn $name $(<$A: Into<Axis> + Copy>)? (&self, $($argument: $Given),*) -> Self {
                $(let $argument: $Type = $argument.into();)*
                self.view(Site::of(stringify!($name)), &$view)
            }
        )*}
    };
}

views! {
    /// A view of what [`s!`](crate::s) selects from the leading axes.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::{Array, s};
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::from_slice(&stream, &[2, 3], &[1, 2, 3, 4, 5, 6])?;
    /// let last_column = a.slice(s![.., -1])?;
    /// assert_eq!(last_column.shape(), [2]);
    /// assert_eq!(last_column.to_vec()?, [3, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    slice(indices: &[Index] => &[Index]) = |layout| layout.slice(indices);
    /// A view of what `index` selects from one axis.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::Array;
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::from_slice(&stream, &[2, 3], &[1, 2, 3, 4, 5, 6])?;
    /// assert_eq!(a.slice_axis(-1, 1..)?.to_vec()?, [2, 3, 5, 6]); // a[..., 1:]
    /// assert_eq!(a.slice_axis(-1, 0)?.to_vec()?, [1, 4]); // a[..., 0]
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    slice_axis(axis: impl Into<Axis> => Axis, index: impl Into<Index> => Index) =
        |layout| layout.slice_after(layout::axis(axis, layout.shape.len())?, index);
    /// A view whose axis `i` is this array's axis `axes[i]`.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::Array;
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let image = Array::<u8>::zeros(&stream, &[48, 64, 3])?;
    /// let planes = image.permute(&[2, 0, 1])?;
    /// assert_eq!(planes.shape(), [3, 48, 64]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    permute<A>(axes: &[A] => &[A]) = |layout| layout.permute(axes);
    /// A view with two axes exchanged.
    swap_axes(a: impl Into<Axis> => Axis, b: impl Into<Axis> => Axis) = |layout| {
        let rank = layout.shape.len();
        Ok(layout.swap_axes(layout::axis(a, rank)?, layout::axis(b, rank)?))
    };
    /// A view in which each matrix of the last two axes is transposed: NumPy's `.mT`.
    matrix_transpose() = |layout| Ok(layout.swap_axes(layout::axis(-2, layout.shape.len())?, layout.shape.len() - 1));
    /// A view in which axis `from` has become axis `to`, and the others keep their order.
    #[doc(alias = "moveaxis", alias = "rollaxis")]
    move_axis(from: impl Into<Axis> => Axis, to: impl Into<Axis> => Axis) = |layout| layout.move_axes(&[from], &[to]);
    /// As [`move_axis`](Array::move_axis), for several at once.
    move_axes<A>(from: &[A] => &[A], to: &[A] => &[A]) = |layout| layout.move_axes(from, to);
    /// A view that runs backwards along some [`Axes`].
    #[doc(alias = "fliplr", alias = "flipud")]
    flip(axes: impl Into<Axes> => Axes) = |layout| Ok(layout.flipped(&axes.positions(&layout.shape)?));
    /// A view that is turned by so many right angles, in the direction from axis `from` towards axis `to`.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::Array;
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::from_slice(&stream, &[2, 2], &[1, 2, 3, 4])?;
    /// let anticlockwise = a.rot90(1, 0, 1)?;
    /// assert_eq!(anticlockwise.to_vec()?, [2, 4, 1, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    rot90(turns: isize => isize, from: impl Into<Axis> => Axis, to: impl Into<Axis> => Axis) =
        |layout| layout.rotated(turns, from, to);
    /// A view that repeats elements to fill `shape`. It cannot be assigned to where it repeats any.
    broadcast_to(shape: &[usize] => &[usize]) = |layout| layout.broadcast_to(shape);
    /// A view without some [`Axes`], which must have one element each.
    squeeze_axis(axes: impl Into<Axes> => Axes) = |layout| layout.without(&axes.positions(&layout.shape)?);
    /// A view with new axes of one element, which are these [`Axes`] of the result.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::Array;
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::<f32>::zeros(&stream, &[2, 3])?;
    /// assert_eq!(a.expand_dims(1)?.shape(), [2, 1, 3]);
    /// assert_eq!(a.expand_dims([0, -1])?.shape(), [1, 2, 3, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "unsqueeze")]
    expand_dims(axes: impl Into<Axes> => Axes) = |layout| layout.expanded(&axes.among_more(layout.shape.len())?);
    /// A view with at least one axis.
    atleast_1d() = |layout| layout.expanded(if layout.shape.is_empty() { &[0] } else { &[] });
    /// A view with at least two axes, in which a vector is a row.
    atleast_2d() = |layout| layout.expanded(&[0, 1][..2 - layout.shape.len().min(2)]);
    /// A view with at least three axes. A vector has shape `[1, n, 1]`, and a matrix `[m, n, 1]`.
    atleast_3d() = |layout| layout.expanded(&[2, 0, 1][..3 - layout.shape.len().min(3)]);
    /// A view of the main diagonal of each matrix of the last two axes.
    diagonal() = |layout| layout.diagonal(0);
    /// As [`diagonal`](Array::diagonal), for the one that starts at column `offset`, or at row `-offset`.
    diagonal_at(offset: isize => isize) = |layout| layout.diagonal(offset);
    /// A view of every run of `size` neighbours along `axis`, each along a new last axis. They share elements, so it
    /// cannot be assigned to. For patches, take windows along each axis in turn.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// # use cuprous_array::Array;
    /// # let stream = cuprous::Device::new(0)?.stream()?;
    /// let a = Array::from_slice(&stream, &[4], &[1, 2, 3, 4])?;
    /// let windows = a.sliding_windows(3, 0)?;
    /// assert_eq!(windows.shape(), [2, 3]);
    /// assert_eq!(windows.to_vec()?, [1, 2, 3, 2, 3, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "sliding_window_view", alias = "unfold")]
    sliding_windows(size: usize => usize, axis: impl Into<Axis> => Axis) = |layout| layout.windows(size, axis);
}
