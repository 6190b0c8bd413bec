//! Eigenvalues and eigenvectors of a batch of symmetric or Hermitian matrices.

use super::checks::{self, OUTSIDE};
use super::packed::{Kind, Packed, Source, Target};
use super::session::{self, LOWER, Sizes};
use super::{eigen, orthogonality, rising, scaling, sys};
use crate::library::{check_len, default_stream, pointer};
use crate::{Batch, BatchMut, Error, ErrorKind, Number, Result, Stream, Triangle, ViewMut};

/// The routine counts a whole batch in 32 bits, and its workspace is several times as large.
const MOST_ELEMENTS: usize = 1 << 27;
/// Its workspace also has a large part for each matrix, however small.
const MOST_MATRICES: usize = 1 << 12;

/// [`eigh`](super::eigh) of each matrix of a batch, or [`eigvalsh`](super::eigvalsh) if there are no `vectors`.
/// The values of one matrix follow those of the last.
///
/// From CUDA 12.6 Update 2 the matrices are decomposed together, unless one is so large, small or close to zero that
/// it has to be scaled.
///
/// # Errors
/// Fails as `eigh` does, and unless `vectors` has as many matrices as `a`.
#[doc(alias = "cusolverDnXsyevBatched")]
pub fn eigh_batch<'a, T: Number>(
    stream: &Stream,
    a: Batch<'a, T>,
    triangle: Triangle,
    values: impl Into<ViewMut<'a, T::Real>>,
    mut vectors: Option<BatchMut<'a, T>>,
) -> Result<()> {
    let (call, kind, count) = ("eigh_batch", Kind::of::<T>(), a.count());
    let (n, mut values) = (checks::square(call, a.layout().shape())?, values.into());
    check_len(call, "values", values.len(), count.saturating_mul(n))?;
    if let Some(vectors) = &vectors {
        checks::shape(call, "vectors", vectors.layout().shape(), [n..=n, n..=n])?;
        if vectors.count() != count {
            return Err(Error::invalid(format!(
                "{call}: `vectors` has {} matrices, not {count}",
                vectors.count()
            )));
        }
    }
    checks::can_wait(call, stream, OUTSIDE)?;
    if n == 0 {
        return Ok(());
    }
    let group = (MOST_ELEMENTS / n / n).clamp(1, MOST_MATRICES);
    for first in (0..count).step_by(group) {
        let places = first..count.min(first + group);
        let sources =
            places.clone().map(|index| Source::new(a.matrix(index)?)).collect::<Result<Vec<_>>>()?;
        let found = together(stream, kind, &sources, triangle, vectors.is_some())?;
        let mut are_sound = match &found {
            Some([_, all]) if vectors.is_some() => {
                let errors = orthogonality::length_errors(stream, all, sources.len())?;
                errors.into_iter().map(|error| error <= 8.0).collect()
            }
            _ => vec![true; sources.len()],
        };
        if let Some([all, _]) = &found {
            let words = stream.download(&all.words)?;
            for (is_sound, own) in are_sound.iter_mut().zip(words.chunks(n * kind.real_words)) {
                *is_sound &= rising::order(kind, own).is_sorted();
            }
        }
        for (at, index) in places.enumerate() {
            let own = values.slice_mut(index * n..(index + 1) * n)?.cast()?;
            let target =
                vectors.as_mut().map(|all| Target::new(all.view_mut().matrix(index)?)).transpose()?;
            let Some([all_values, all_vectors]) = found.as_ref().filter(|_| are_sound[at]) else {
                let blame = |error: Error| {
                    if count > 1 { error.context(format_args!("matrix {index}")) } else { error }
                };
                eigen::decompose("eigh", stream, sources[at], triangle, own, target).map_err(blame)?;
                continue;
            };
            stream.copy(all_values.words.slice(at * own.len()..(at + 1) * own.len())?, own)?;
            if let Some(target) = target {
                all_vectors.columns(at * n..(at + 1) * n)?.store(stream, target)?;
            }
        }
    }
    Ok(())
}

/// The values and the vectors of these square matrices, side by side. `None` if they must go one at a time.
fn together(
    stream: &Stream,
    kind: Kind,
    sources: &[Source<'_>],
    triangle: Triangle,
    has_vectors: bool,
) -> Result<Option<[Packed; 2]>> {
    let (count, size) = (sources.len(), sources[0].shape[0]);
    if count == 1 {
        return Ok(None);
    }
    let mut matrices = Packed::new(stream, kind, [size, count * size])?;
    for (at, source) in sources.iter().enumerate() {
        source.hermitian(triangle).store(stream, matrices.columns_mut(at * size..(at + 1) * size)?)?;
    }
    if !scaling::are_in_range(stream, &matrices, count)? {
        return Ok(None);
    }
    let job = match has_vectors {
        true => sys::cusolverEigMode_t::CUSOLVER_EIG_MODE_VECTOR,
        false => sys::cusolverEigMode_t::CUSOLVER_EIG_MODE_NOVECTOR,
    };
    let (mut values, mut statuses) =
        (Packed::new(stream, kind.part(), [size, count])?, stream.zeros::<u32>(count)?);
    let writes = &mut [matrices.words.view_mut(), values.words.view_mut(), statuses.view_mut()];
    let [a, w, info] = writes.each_ref().map(|view| pointer(view.address()));
    let (n, batch, data, real, legacy) =
        (size as i64, count as i64, kind.data, kind.real, &default_stream(stream)?);
    // SAFETY: the call only reports sizes.
    let sizes = unsafe {
        session::measure(legacy, |dn, Sizes { device, host }| {
            sys::cusolverDnXsyevBatched_bufferSize(
                dn.handle, dn.options, job, LOWER, n, data, a, n, real, w, data, device, host, batch,
            )
        })
    };
    let sizes = match sizes {
        Err(error) if error.kind() == ErrorKind::TooOld => return Ok(None),
        other => other?,
    };
    // SAFETY: each of the batch has an n by n matrix, n values and a status, and the workspaces are sized for this
    // call. The stream is not capturing.
    unsafe {
        session::submit(legacy, sizes, &[], writes, &|dn, work| {
            sys::cusolverDnXsyevBatched(
                dn.handle,
                dn.options,
                job,
                LOWER,
                n,
                data,
                a,
                n,
                real,
                w,
                data,
                work.device,
                sizes.device,
                work.host,
                sizes.host,
                info.cast(),
                batch,
            )
        })
    }?;
    let has_converged = legacy.download(&statuses)?.iter().all(|&status| status == 0);
    Ok(has_converged.then_some([values, matrices]))
}
