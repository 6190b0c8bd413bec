//! NCCL: the wrapper against a stand-in on the simulator (`wrapper`), and real ranks on one GPU (`ranks`).

mod arrays;
mod collectives;
mod ranks;
mod stand_in;
mod wrapper;

use cuprous::nccl::UniqueId;
use cuprous_tests::{Result, assert_contains, error_text};

cuprous_tests::tests! {
    [] an_id_survives_as_text_and_bad_text_is_refused;
    [Nccl] each_new_id_differs;
    .. ranks::tests(), wrapper::tests()
}

fn an_id_survives_as_text_and_bad_text_is_refused() -> Result {
    let id = UniqueId::from_bytes(std::array::from_fn(|i| (i * 37) as u8));
    let text = id.to_string();
    assert!(text.starts_with("00254a"), "{text}");
    assert_eq!(format!(" {}\n", text.to_uppercase()).parse::<UniqueId>()?.as_bytes(), id.as_bytes());
    assert_contains(error_text(text[1..].parse::<UniqueId>()), &["256 hexadecimal digits", "has 255"]);
    assert_contains(error_text(format!("é{}", &text[2..]).parse::<UniqueId>()), &["'é'"]);
    Ok(())
}

fn each_new_id_differs() -> Result {
    assert_ne!(UniqueId::new()?, UniqueId::new()?);
    Ok(())
}
