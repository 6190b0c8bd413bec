//! Green contexts and level-2 policies. They only decide where and how fast a kernel runs, so they are checked, and have no effect.

use std::ffi::{c_int, c_uint};

use cuprous_cuda_sys::driver::{
    CUdevResource, CUdevResourceType, CUdevice, CUstreamAttrID, CUstreamAttrValue,
};

use super::abi::{In, Out};
use super::device::MULTIPROCESSORS;
use crate::model::stream::StreamKind;
use crate::model::{Id, Locked, Result, lacks, require};

const SET: CUdevResourceType = CUdevResourceType::CU_DEV_RESOURCE_TYPE_SM;
/// A set of multiprocessors is rounded up to a multiple of this.
const GRANULE: c_uint = 2;

fn set_of(multiprocessors: c_uint) -> CUdevResource {
    let mut resource = CUdevResource { type_: SET, ..Default::default() };
    resource.__bindgen_anon_1.sm.smCount = multiprocessors;
    resource
}

entry_points!(
    #[gate(Query)]
    fn cuDeviceGetDevResource(
        w: &mut Locked,
        device: CUdevice,
        out: Out<CUdevResource>,
        kind: CUdevResourceType,
    ) -> Result {
        w.device_index(device)?;
        if kind != SET {
            return Err(lacks(format_args!("{kind:?}")));
        }
        out.set(set_of(MULTIPROCESSORS.unsigned_abs()))
    }

    #[gate(Query)]
    fn cuDevSmResourceSplitByCount(
        _w: &mut Locked,
        sets: Out<CUdevResource>,
        count: Out<c_uint>,
        whole: In<CUdevResource>,
        rest: Out<CUdevResource>,
        _flags: c_uint,
        least: c_uint,
    ) -> Result {
        let whole = whole.get()?;
        require(whole.type_ == SET)?;
        // SAFETY: the type says that this member is set.
        let total = unsafe { whole.__bindgen_anon_1.sm.smCount };
        require(least <= total.min(MULTIPROCESSORS.unsigned_abs()))?;
        let each = least.max(1).next_multiple_of(GRANULE);
        if sets.is_null() {
            return count.set(total / each);
        }
        let made = count.get()?.min(total / each);
        sets.set_all(&vec![set_of(each); made as usize])?;
        rest.offer(set_of(total - made * each));
        count.set(made)
    }

    #[gate(Query)]
    fn cuDevResourceGenerateDesc(
        w: &mut Locked,
        out: Out<Id>,
        sets: In<CUdevResource>,
        count: c_uint,
    ) -> Result {
        require(count > 0 && sets.slice(count as usize)?.iter().all(|set| set.type_ == SET))?;
        out.set(w.new_id())
    }

    fn cuGreenCtxCreate(
        w: &mut Locked,
        out: Out<Id>,
        description: Id,
        device: CUdevice,
        flags: c_uint,
    ) -> Result {
        require(description != Id::NULL && flags <= 1 && !out.is_null())?;
        let device = w.device_index(device)?;
        let context = w.devices[device].primary;
        w.context(context)?;
        let green = w.new_id();
        w.greens.insert(green, context);
        out.set(green)
    }

    fn cuGreenCtxDestroy(w: &mut Locked, green: Id) -> Result {
        w.greens.remove(green).map(drop)
    }

    fn cuCtxFromGreenCtx(w: &mut Locked, out: Out<Id>, green: Id) -> Result {
        out.set(*w.greens.get(green)?)
    }

    fn cuGreenCtxStreamCreate(
        w: &mut Locked,
        out: Out<Id>,
        green: Id,
        flags: c_uint,
        priority: c_int,
    ) -> Result {
        let context = *w.greens.get(green)?;
        require(flags == 1 && !out.is_null())?;
        out.set(super::stream::create(w, context, StreamKind::NonBlocking, priority))
    }

    #[also(cuStreamSetAttribute_ptsz)]
    fn cuStreamSetAttribute(
        w: &mut Locked,
        stream: Id,
        which: CUstreamAttrID,
        value: In<CUstreamAttrValue>,
    ) -> Result {
        w.resolve_stream(stream)?;
        if which != CUstreamAttrID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW {
            return Err(lacks(format_args!("{which:?} on a stream")));
        }
        // SAFETY: the attribute says that the program has set this member.
        let window = unsafe { value.get()?.accessPolicyWindow };
        require((0.0..=1.0).contains(&window.hitRatio))
    }

    fn cuCtxResetPersistingL2Cache(w: &mut Locked) -> Result {
        w.current().map(drop)
    }
);
