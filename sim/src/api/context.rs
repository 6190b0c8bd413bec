//! Contexts.

use std::ffi::{c_int, c_uint};

use cuprous_cuda_sys::driver::{CUctxCreateParams, CUdevice, CUexecAffinityParam, CUfunc_cache, CUlimit};

use super::abi::{In, Out};
use super::stream::PRIORITIES;
use crate::model::stream::{drain, synchronize_context};
use crate::model::{Caller, Id, Locked, Resource, Result, require, status};

fn or_current(context: Id) -> Id {
    if context == Id::NULL { Caller::context() } else { context }
}

/// Lets a live context's work finish, then destroys it.
fn shut_down(w: &mut Locked, context: Id) -> Result {
    drain(w, context);
    if w.contexts.find(context).is_some() { w.destroy_context(context) } else { Ok(()) }
}

fn pop(w: &mut Locked) {
    Caller::set_context(w.caller().outer_contexts.pop().unwrap_or_default());
}

fn default_limit(limit: CUlimit) -> Result<usize> {
    match limit {
        CUlimit::CU_LIMIT_STACK_SIZE => Ok(1024),
        CUlimit::CU_LIMIT_PRINTF_FIFO_SIZE => Ok(1 << 20),
        CUlimit::CU_LIMIT_MALLOC_HEAP_SIZE => Ok(8 << 20),
        CUlimit::CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT => Ok(2048),
        CUlimit::CU_LIMIT_PERSISTING_L2_CACHE_SIZE => Ok(0),
        _ => Err(status::NOT_SUPPORTED.into()),
    }
}

/// The bit for the peer's device in the current context's reach.
fn peer_bit(w: &mut Locked, peer: Id) -> Result<u64> {
    let device = w.context(peer)?.device;
    if device == w.current_device()? { Err(status::PEER_UNSUPPORTED.into()) } else { Ok(1 << device) }
}

entry_points!(
    fn cuDevicePrimaryCtxRetain(w: &mut Locked, out: Out<Id>, ordinal: CUdevice) -> Result {
        let device = w.device(ordinal)?;
        let context = device.primary;
        let flags = device.primary_flags;
        out.set(context)?;
        device.retains += 1;
        if w.contexts.find(context).is_none() {
            w.create_context(context, ordinal as usize, flags);
        }
        Ok(())
    }

    #[gate(Query)]
    #[also(cuDevicePrimaryCtxRelease)]
    fn cuDevicePrimaryCtxRelease_v2(w: &mut Locked, ordinal: CUdevice) -> Result {
        let device = w.device(ordinal)?;
        let context = device.primary;
        device.retains = device.retains.checked_sub(1).ok_or(status::INVALID_CONTEXT)?;
        if device.retains == 0 {
            drain(w, context);
        }
        // Another thread may have retained it while this one waited.
        if w.device(ordinal)?.retains == 0 && w.contexts.find(context).is_some() {
            w.destroy_context(context)?;
        }
        Ok(())
    }

    #[gate(Query)]
    #[also(cuDevicePrimaryCtxReset)]
    fn cuDevicePrimaryCtxReset_v2(w: &mut Locked, ordinal: CUdevice) -> Result {
        let context = w.device(ordinal)?.primary;
        shut_down(w, context)
    }

    #[gate(Query)]
    fn cuDevicePrimaryCtxGetState(
        w: &mut Locked,
        ordinal: CUdevice,
        flags: Out<c_uint>,
        active: Out<c_int>,
    ) -> Result {
        flags.set(w.device(ordinal)?.primary_flags)?;
        let context = w.device(ordinal)?.primary;
        active.set(w.contexts.find(context).is_some().into())
    }

    #[also(cuDevicePrimaryCtxSetFlags)]
    fn cuDevicePrimaryCtxSetFlags_v2(w: &mut Locked, ordinal: CUdevice, flags: c_uint) -> Result {
        let device = w.device(ordinal)?;
        device.primary_flags = flags;
        let context = device.primary;
        w.contexts.find_mut(context).into_iter().for_each(|context| context.flags = flags);
        Ok(())
    }

    fn cuCtxCreate_v2(w: &mut Locked, out: Out<Id>, flags: c_uint, ordinal: CUdevice) -> Result {
        let device = w.device_index(ordinal)?;
        let context = w.new_id();
        out.set(context)?;
        w.create_context(context, device, flags);
        w.ledger.add(Resource::Context, context.0, Id::NULL, 0);
        cuCtxPushCurrent_v2(w, context)
    }

    fn cuCtxCreate_v3(
        w: &mut Locked,
        out: Out<Id>,
        _affinities: In<CUexecAffinityParam>,
        count: c_int,
        flags: c_uint,
        ordinal: CUdevice,
    ) -> Result {
        if count != 0 { Err(status::NOT_SUPPORTED.into()) } else { cuCtxCreate_v2(w, out, flags, ordinal) }
    }

    fn cuCtxCreate_v4(
        w: &mut Locked,
        out: Out<Id>,
        params: In<CUctxCreateParams>,
        flags: c_uint,
        ordinal: CUdevice,
    ) -> Result {
        if params.get().is_ok_and(|params| params.numExecAffinityParams != 0 || !params.cigParams.is_null()) {
            return Err(status::NOT_SUPPORTED.into());
        }
        cuCtxCreate_v2(w, out, flags, ordinal)
    }

    #[gate(Query)]
    #[also(cuCtxDestroy)]
    fn cuCtxDestroy_v2(w: &mut Locked, context: Id) -> Result {
        require(context != Id::NULL)?;
        if !w.ledger.remove(Resource::Context, context.0) {
            return Err(status::INVALID_CONTEXT.into());
        }
        if Caller::context() == context {
            pop(w);
        }
        shut_down(w, context)
    }

    #[gate(Query)]
    fn cuCtxGetCurrent(_w: &mut Locked, out: Out<Id>) -> Result {
        out.set(Caller::context())
    }

    #[gate(Query)]
    fn cuCtxSetCurrent(w: &mut Locked, context: Id) -> Result {
        if context == Id::NULL {
            pop(w);
        } else if w.contexts.find(context).is_some()
            || w.devices.iter().any(|device| device.primary == context)
        {
            Caller::set_context(context);
        } else {
            return Err(status::INVALID_CONTEXT.into());
        }
        Ok(())
    }

    #[gate(Query)]
    #[also(cuCtxPushCurrent)]
    fn cuCtxPushCurrent_v2(w: &mut Locked, context: Id) -> Result {
        require(context != Id::NULL)?;
        let outer = Caller::context();
        cuCtxSetCurrent(w, context)?;
        w.caller().outer_contexts.extend((outer != Id::NULL).then_some(outer));
        Ok(())
    }

    #[gate(Query)]
    #[also(cuCtxPopCurrent)]
    fn cuCtxPopCurrent_v2(w: &mut Locked, out: Out<Id>) -> Result {
        if Caller::context() == Id::NULL {
            return Err(status::INVALID_CONTEXT.into());
        }
        out.offer(Caller::context());
        pop(w);
        Ok(())
    }

    #[gate(Query)]
    fn cuCtxGetDevice(w: &mut Locked, device: Out<CUdevice>) -> Result {
        cuCtxGetDevice_v2(w, device, Id::NULL)
    }

    #[gate(Query)]
    fn cuCtxGetDevice_v2(w: &mut Locked, device: Out<CUdevice>, context: Id) -> Result {
        device.set(w.context(or_current(context))?.device as CUdevice)
    }

    fn cuCtxGetFlags(w: &mut Locked, flags: Out<c_uint>) -> Result {
        flags.set(w.context(Caller::context())?.flags)
    }

    fn cuCtxSetFlags(w: &mut Locked, flags: c_uint) -> Result {
        w.context(Caller::context()).map(|context| context.flags = flags)
    }

    fn cuCtxGetId(w: &mut Locked, context: Id, id: Out<u64>) -> Result {
        // Unlike the handle of a primary context, this is new after a reset.
        id.set(w.context(or_current(context))?.legacy_stream.0)
    }

    fn cuCtxGetApiVersion(w: &mut Locked, context: Id, version: Out<c_uint>) -> Result {
        w.context(or_current(context))?;
        version.set(3020)
    }

    fn cuCtxSynchronize(w: &mut Locked) -> Result {
        cuCtxSynchronize_v2(w, Id::NULL)
    }

    fn cuCtxSynchronize_v2(w: &mut Locked, context: Id) -> Result {
        w.refuse_context_capture(or_current(context))?;
        synchronize_context(w, or_current(context))
    }

    fn cuCtxGetLimit(w: &mut Locked, value: Out<usize>, limit: CUlimit) -> Result {
        let set = w.context(Caller::context())?.limits.get(&limit.0).copied();
        value.set(set.unwrap_or(default_limit(limit)?))
    }

    fn cuCtxSetLimit(w: &mut Locked, limit: CUlimit, value: usize) -> Result {
        default_limit(limit)?;
        w.context(Caller::context())?.limits.insert(limit.0, value);
        Ok(())
    }

    fn cuCtxGetCacheConfig(w: &mut Locked, config: Out<CUfunc_cache>) -> Result {
        w.current()?;
        config.set(CUfunc_cache::CU_FUNC_CACHE_PREFER_NONE)
    }

    fn cuCtxSetCacheConfig(w: &mut Locked, _preference: CUfunc_cache) -> Result {
        w.current().map(drop)
    }

    fn cuCtxGetStreamPriorityRange(w: &mut Locked, least: Out<c_int>, greatest: Out<c_int>) -> Result {
        w.current()?;
        least.offer(*PRIORITIES.end());
        greatest.offer(*PRIORITIES.start());
        Ok(())
    }

    fn cuCtxEnablePeerAccess(w: &mut Locked, peer: Id, flags: c_uint) -> Result {
        require(flags == 0)?;
        let bit = peer_bit(w, peer)?;
        let context = w.context(Caller::context())?;
        if context.reach & bit != 0 {
            return Err(status::PEER_ALREADY_ENABLED.into());
        }
        context.reach |= bit;
        Ok(())
    }

    fn cuCtxDisablePeerAccess(w: &mut Locked, peer: Id) -> Result {
        let bit = peer_bit(w, peer)?;
        drain(w, Caller::context());
        let context = w.context(Caller::context())?;
        if context.reach & bit == 0 {
            return Err(status::PEER_NOT_ENABLED.into());
        }
        context.reach &= !bit;
        Ok(())
    }
);
