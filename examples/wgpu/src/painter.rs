//! Ordinary wgpu: colours a buffer of counts into a texture, and keeps each frame for the host to read.

use anyhow::Result;

use crate::julia::{HEIGHT, PIXELS, WIDTH};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const FRAME_BYTES: u64 = 4 * PIXELS as u64;

pub struct Painter {
    device: wgpu::Device,
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    target: wgpu::Texture,
    frames: wgpu::Buffer,
}

impl Painter {
    pub fn new(device: &wgpu::Device, steps: &wgpu::Buffer, frames: u32) -> Self {
        let pipeline = pipeline(device);
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: steps.as_entire_binding() }],
        });
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: WIDTH as u32, height: HEIGHT as u32, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let frames = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(frames) * FRAME_BYTES,
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { device: device.clone(), pipeline, bindings, target, frames }
    }

    /// The commands for one frame.
    pub fn draw(&self, frame: u32) -> wgpu::CommandBuffer {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let view = self.target.create_view(&Default::default());
        let attachment = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);

        let layout = wgpu::TexelCopyBufferLayout {
            offset: u64::from(frame) * FRAME_BYTES,
            bytes_per_row: Some(4 * WIDTH as u32),
            rows_per_image: None,
        };
        let place = wgpu::TexelCopyBufferInfo { buffer: &self.frames, layout };
        encoder.copy_texture_to_buffer(self.target.as_image_copy(), place, self.target.size());
        encoder.finish()
    }

    /// Waits for all the frames, and gives their pixels.
    pub fn read(&self) -> Result<Vec<[u8; 4]>> {
        // If this fails, so does getting the range.
        self.frames.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(self.frames.get_mapped_range(..)?.as_chunks().0.to_vec())
    }
}

fn pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("paint.wgsl"));
    let options =
        wgpu::PipelineCompilationOptions { constants: &[("WIDTH", WIDTH as f64)], ..Default::default() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: None,
            compilation_options: options.clone(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: None,
            compilation_options: options,
            targets: &[Some(FORMAT.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}
