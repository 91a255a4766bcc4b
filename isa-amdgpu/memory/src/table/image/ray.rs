//! Ray tracing: testing a ray against the nodes of a tree of bounding volumes.

use crate::format::ray::*;
use base::feature::*;
use base::operand::{B32, B64};

base::instructions! {
    /// The ray tracing instructions.
    pub(crate) static RAY_TRACING, each(requires = GFX10_A_ENCODING);

    /// Tests a ray against a node with a 32-bit pointer.
    #[instruction(name = "image_bvh_intersect_ray", opcode(GFX10 => 230, GFX11 | GFX12 => 25))]
    #[instruction(also(GFX12 => "bvh_intersect_ray"))]
    pub type ImageBvhIntersectRay = Row<RayTest<1>>;
    /// Tests a ray against a node with a 64-bit pointer.
    #[instruction(name = "image_bvh64_intersect_ray", opcode(GFX10 => 231, GFX11 | GFX12 => 26))]
    #[instruction(also(GFX12 => "bvh64_intersect_ray"))]
    pub type ImageBvh64IntersectRay = Row<RayTest<2>>;
    /// Tests a ray against two nodes of four children each.
    #[instruction(name = "image_bvh_dual_intersect_ray", opcode = 128, also("bvh_dual_intersect_ray"))]
    pub type ImageBvhDualIntersectRay = Row<WideRayTest<B64>>;
    /// Tests a ray against a node of eight children.
    #[instruction(name = "image_bvh8_intersect_ray", opcode = 129, also("bvh8_intersect_ray"))]
    pub type ImageBvh8IntersectRay = Row<WideRayTest<B32>>;
}
