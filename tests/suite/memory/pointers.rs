//! Asking the driver about addresses, and about the links between devices.

use cuprous::{Device, Location};
use cuprous_tests::{Result, tests};

tests! {
    [Device] each_kind_of_memory_is_told_by_its_address;
    [Simulator] peers_have_links_and_own_their_addresses;
}

fn each_kind_of_memory_is_told_by_its_address() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let buffers = [stream.zeros::<u8>(1000)?, gpu.pinned(1000)?, gpu.managed(1000)?];
    stream.synchronize()?;
    let mut ids = Vec::new();
    for (buffer, location) in buffers.iter().zip([Location::Device, Location::Pinned, Location::Managed]) {
        let info = gpu.pointer_info(buffer.address() + 999)?.ok_or("the address is unknown")?;
        assert_eq!((info.location, info.device), (location, 0));
        assert!(
            info.range.contains(&buffer.address()) && info.range.end >= buffer.address() + 1000,
            "{info:?}"
        );
        assert!(!ids.contains(&info.id));
        ids.push(info.id);
    }
    let on_the_heap = Box::new(0u8);
    for address in [0, 1, std::ptr::from_ref(&*on_the_heap) as u64] {
        assert_eq!(gpu.pointer_info(address)?, None);
    }
    assert_eq!(gpu.peer_link(&gpu)?, None);
    Ok(())
}

fn peers_have_links_and_own_their_addresses() -> Result {
    let (first, _) = super::simulated(cuprous_sim::Config::new().devices(2))?;
    let second = Device::new(1)?;
    let link = first.peer_link(&second)?.ok_or("there is no link")?;
    assert_eq!((link.rank, link.has_atomics, link.has_arrays), (0, true, false));
    let buffer = second.stream()?.zeros::<u8>(1)?;
    assert_eq!(first.pointer_info(buffer.address())?.map(|info| info.device), Some(1));
    Ok(())
}
