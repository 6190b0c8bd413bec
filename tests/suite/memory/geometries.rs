//! Layered, cube-map and mipmapped arrays.

use cuprous::compile::{Arch, Program};
use cuprous::memory::Layout;
use cuprous::texture::{
    Coordinates, CudaArray, Filter, Geometry, InOutSurface, InTexture, MipmappedArray, Sampling, Surface,
    Texture,
};
use cuprous::{Device, Grid, Module, Out, Stream};
use cuprous_tests::{Result, tests};

use crate::kit::{assert_invalid, kit};

tests! {
    [Nvrtc] the_kernels_for_levels_compile;
    [Device] impossible_geometries_are_refused;
    [Device, Nvrtc] each_layer_and_face_is_sampled;
    [Gpu, Nvrtc] levels_are_made_from_each_other_and_blended, a_level_keeps_its_mipmap;
}

const SOURCE: &str = include_str!("geometries.cu");

fn with_levels() -> Program {
    Program::new(format!("#define LEVELS\n{SOURCE}"))
}

fn the_kernels_for_levels_compile() -> Result {
    assert_eq!(with_levels().compile(Arch::new(9, 0))?.kernels().len(), 7);
    Ok(())
}

fn impossible_geometries_are_refused() -> Result {
    let gpu = Device::new(0)?;
    let array = |geometry| CudaArray::<f32>::with_geometry(&gpu, geometry);
    assert_invalid(array(Geometry::plain([2, 2, 2]).layers(2)), &["three dimensions"]);
    assert_invalid(array(Geometry::plain([2]).layers(0)), &["[2, 1, 0]"]);
    assert_invalid(array(Geometry::cube_map(2).layers(usize::MAX)), &["2^31"]);
    for levels in [0, 5] {
        let mipmap = MipmappedArray::<f32>::new(&gpu, Geometry::plain([15, 2]).layers(64), levels);
        assert_invalid(mipmap, &["from 1 to 4 levels"]);
    }
    Ok(())
}

fn fill(stream: &Stream, array: &mut CudaArray<f32>, first: usize) -> Result {
    let layout = Layout::packed(array.extent())?;
    let values = Vec::from_iter(layout.range().map(|at| (first + at) as f32));
    Ok(stream.copy_to_array(&stream.upload(&values)?, layout, array, [0])?)
}

fn sample(module: &Module, name: &str, texture: &Texture, count: usize) -> Result<Vec<f32>> {
    let stream = module.device().stream()?;
    let kernel = module.kernel::<(InTexture, Out<f32>)>(name)?;
    let mut out = stream.alloc(count)?;
    // SAFETY: each thread writes the element at its index, and the texture has the kernel's geometry.
    unsafe { kernel.launch(&stream, Grid::new(1, count), (texture, &mut out)) }?;
    Ok(stream.download(&out)?)
}

fn each_layer_and_face_is_sampled() -> Result {
    let (kit, stream) = kit()?;
    let module = kit.gpu.compile(SOURCE)?;
    // With the place of the sampled texel in each layer or face.
    let cases = [
        ("rows", Geometry::plain([4]).layers(3), 1),
        ("planes", Geometry::plain([3, 2]).layers(5), 1),
        ("faces", Geometry::cube_map(3), 4),
        ("cubes", Geometry::cube_map(3).layers(2), 4),
    ];
    for (name, geometry, place) in cases {
        let [width, height, count] = geometry.extent();
        let mut array = CudaArray::with_geometry(&kit.gpu, geometry)?;
        let texture = Texture::new(&array, &Sampling::new())?;
        kit.pause(&stream)?;
        fill(&stream, &mut array, 0)?;
        let expected = Vec::from_iter((0..count).map(|index| (index * width * height + place) as f32));
        assert_eq!(sample(&module, name, &texture, count)?, expected, "{name}");
    }
    Ok(())
}

fn levels_are_made_from_each_other_and_blended() -> Result {
    let (kit, stream) = kit()?;
    let module = kit.gpu.compile(with_levels())?;
    let halve = module.kernel::<(InTexture, InOutSurface)>("halve")?;
    let mut image = MipmappedArray::<f32>::new(&kit.gpu, Geometry::plain([4, 4]), 3)?;
    let normalised = Sampling::new().coordinates(Coordinates::Normalized);
    assert_invalid(Texture::mipmapped(&image, &Sampling::new()), &["normalised coordinates"]);
    let nearest = Texture::mipmapped(&image, &normalised)?;
    let blended = Texture::mipmapped(&image, &normalised.level_filter(Filter::Linear))?;

    kit.pause(&stream)?;
    fill(&stream, &mut image.levels_mut()[0], 0)?;
    for level in 1..3 {
        let from = Texture::new(&image.levels()[level - 1], &Sampling::new().filter(Filter::Linear))?;
        let mut to = Surface::new(&mut image.levels_mut()[level])?;
        // SAFETY: there is a thread for each texel of the smaller level.
        unsafe { halve.launch(&kit.gpu.stream()?, Grid::new(1, [4 >> level; 2]), (&from, &mut to)) }?;
    }
    drop(image);
    // The corner of each level: 0, the mean of 0, 1, 4 and 5, and the mean of 0 to 15.
    assert_eq!(
        sample(&module, "quarters", &nearest, 13)?.into_iter().step_by(4).collect::<Vec<_>>(),
        [0.0, 2.5, 7.5, 7.5]
    );
    assert_eq!(sample(&module, "quarters", &blended, 7)?, [0.0, 0.625, 1.25, 1.875, 2.5, 3.75, 5.0]);
    Ok(())
}

fn a_level_keeps_its_mipmap() -> Result {
    let (kit, stream) = kit()?;
    let module = kit.gpu.compile(with_levels())?;
    let mut sky = MipmappedArray::<f32>::new(&kit.gpu, Geometry::cube_map(3), 2)?;
    assert_eq!(sky.levels()[1].extent(), [1, 1, 6]);
    fill(&stream, &mut sky.levels_mut()[0], 0)?;
    fill(&stream, &mut sky.levels_mut()[1], 100)?;
    let texture = Texture::mipmapped(&sky, &Sampling::new().coordinates(Coordinates::Normalized))?;
    assert_eq!(sample(&module, "last_face", &texture, 2)?, [49.0, 105.0]);

    let level = std::mem::replace(&mut sky.levels_mut()[1], CudaArray::new(&kit.gpu, [1])?);
    assert_invalid(Texture::mipmapped(&sky, &Sampling::new()), &["level 1 was replaced"]);
    drop((sky, texture));
    kit.gpu.synchronize()?;
    let mut faces = stream.alloc::<f32>(6)?;
    stream.copy_from_array(&level, [0], &mut faces, Layout::packed([1, 1, 6])?)?;
    assert_eq!(stream.download(&faces)?, [100.0, 101.0, 102.0, 103.0, 104.0, 105.0]);
    Ok(())
}
