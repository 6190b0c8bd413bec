use cuprous_array::DType::{self, *};
use cuprous_array::Kind;
use cuprous_tests::Result;

use crate::array::python::Python;

cuprous_tests::tests! {
    [] types_promote_and_range_as_in_numpy, bf16_meets_f16_in_f32;
}

const IN_NUMPY: [DType; 14] =
    [Bool, I8, I16, I32, I64, U8, U16, U32, U64, F16, F32, F64, Complex32, Complex64];

fn types_promote_and_range_as_in_numpy() -> Result {
    let mut script = String::from("import numpy as np\n");
    for a in IN_NUMPY {
        let letter = match a.kind() {
            Kind::Bool => 'b',
            Kind::Signed => 'i',
            Kind::Unsigned => 'u',
            Kind::Float => 'f',
            _ => 'c',
        };
        let mut claims = vec![format!("np.dtype('{a}').kind == '{letter}'")];
        for b in IN_NUMPY {
            claims.push(format!("np.result_type('{a}', '{b}') == '{}'", a.result_type(b)));
            claims.push(format!("np.can_cast('{a}', '{b}') == {}", u8::from(a.can_cast(b))));
        }
        assert_eq!(
            (a.iinfo().is_some(), a.finfo().is_some()),
            ("iu".contains(letter), "fc".contains(letter))
        );
        if let Some(info) = a.iinfo() {
            let ours = (info.bits, info.min, info.max);
            claims.push(format!("((i := np.iinfo('{a}')).bits, i.min, i.max) == {ours:?}"));
        }
        if let Some(info) = a.finfo() {
            let ours = (info.dtype.name(), info.bits, info.eps, info.min, info.max, info.smallest_normal);
            claims.push(format!(
                "((f := np.finfo('{a}')).dtype, f.bits, f.eps, f.min, f.max, f.tiny) == {ours:?}"
            ));
        }
        script.extend(claims.iter().map(|claim| format!("assert {claim}, {claim:?}\n")));
    }
    let python = Python::with("numpy")?;
    std::fs::write(python.0.path().join("claims.py"), script)?;
    python.run(&["claims.py"])
}

fn bf16_meets_f16_in_f32() -> Result {
    assert_eq!([F16, U8, I16, Complex32].map(|other| Bf16.result_type(other)), [F32, Bf16, F32, Complex32]);
    assert_eq!(Bf16.finfo().map(|info| info.eps), Some(1.0 / 128.0));
    Ok(())
}
