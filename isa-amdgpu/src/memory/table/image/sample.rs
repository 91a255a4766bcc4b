//! Loads through a sampler.
//!
//! The address holds, in this order, any offset, bias, depth to compare with and gradients, then the coordinates, then
//! any level of detail or clamp on it.

use crate::feature::*;
use crate::memory::format::image::{MimgQuerySampler, MimgSample, MimgSampleGradients};
use crate::property::{BIAS, COMPARE, GATHER, GRADIENTS, HALF_GRADIENTS, LEVEL, OFFSET};

instructions! {
    /// The sampling that every processor with images has.
    pub(crate) static IMAGE_PLAIN_SAMPLE;

    /// Filters the texels around a point.
    #[instruction(name = "image_sample", opcode(!GFX11_UP => 32, GFX11_UP => 27))]
    pub struct ImageSample(pub MimgSample);
}

instructions! {
    /// The other ways to sample.
    pub(crate) static IMAGE_SAMPLES, each(requires = EXTENDED_IMAGE_INSTS);

    /// Samples with a clamp.
    #[instruction(name = "image_sample_cl", opcode(!GFX11_UP => 33, GFX11_UP => 64), properties(LEVEL))]
    pub struct ImageSampleCl(pub MimgSample);
    /// Samples with gradients.
    #[instruction(name = "image_sample_d", opcode(!GFX11_UP => 34, GFX11_UP => 28), properties(GRADIENTS))]
    pub struct ImageSampleD(pub MimgSampleGradients);
    /// Samples with gradients and a clamp.
    #[instruction(name = "image_sample_d_cl", opcode(!GFX11_UP => 35, GFX11_UP => 65), properties(GRADIENTS, LEVEL))]
    pub struct ImageSampleDCl(pub MimgSampleGradients);
    /// Samples with a level of detail.
    #[instruction(name = "image_sample_l", opcode(!GFX11_UP => 36, GFX11_UP => 29), properties(LEVEL))]
    pub struct ImageSampleL(pub MimgSample);
    /// Samples with a bias.
    #[instruction(name = "image_sample_b", opcode(!GFX11_UP => 37, GFX11_UP => 30), properties(BIAS))]
    pub struct ImageSampleB(pub MimgSample);
    /// Samples with a bias and a clamp.
    #[instruction(name = "image_sample_b_cl", opcode(!GFX11_UP => 38, GFX11_UP => 66), properties(BIAS, LEVEL))]
    pub struct ImageSampleBCl(pub MimgSample);
    /// Samples the finest level.
    #[instruction(name = "image_sample_lz", opcode(!GFX11_UP => 39, GFX11_UP => 31))]
    pub struct ImageSampleLz(pub MimgSample);
    /// Samples with a depth comparison.
    #[instruction(name = "image_sample_c", opcode(!GFX11_UP => 40, GFX11_UP => 32), properties(COMPARE))]
    pub struct ImageSampleC(pub MimgSample);
    /// Samples with a depth comparison and a clamp.
    #[instruction(name = "image_sample_c_cl", opcode(!GFX11_UP => 41, GFX11_UP => 67), properties(COMPARE, LEVEL))]
    pub struct ImageSampleCCl(pub MimgSample);
    /// Samples with a depth comparison and gradients.
    #[instruction(name = "image_sample_c_d", opcode(!GFX11_UP => 42, GFX11_UP => 33), properties(COMPARE, GRADIENTS))]
    pub struct ImageSampleCD(pub MimgSampleGradients);
    /// Samples with a depth comparison, gradients and a clamp.
    #[instruction(name = "image_sample_c_d_cl", opcode(!GFX11_UP => 43, GFX11_UP => 68))]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL))]
    pub struct ImageSampleCDCl(pub MimgSampleGradients);
    /// Samples with a depth comparison and a level of detail.
    #[instruction(name = "image_sample_c_l", opcode(!GFX11_UP => 44, GFX11_UP => 34), properties(COMPARE, LEVEL))]
    pub struct ImageSampleCL(pub MimgSample);
    /// Samples with a depth comparison and a bias.
    #[instruction(name = "image_sample_c_b", opcode(!GFX11_UP => 45, GFX11_UP => 35), properties(COMPARE, BIAS))]
    pub struct ImageSampleCB(pub MimgSample);
    /// Samples with a depth comparison, a bias and a clamp.
    #[instruction(name = "image_sample_c_b_cl", opcode(!GFX11_UP => 46, GFX11_UP => 69))]
    #[instruction(properties(COMPARE, BIAS, LEVEL))]
    pub struct ImageSampleCBCl(pub MimgSample);
    /// Samples the finest level with a depth comparison.
    #[instruction(name = "image_sample_c_lz", opcode(!GFX11_UP => 47, GFX11_UP => 36), properties(COMPARE))]
    pub struct ImageSampleCLz(pub MimgSample);
    /// Samples with an offset.
    #[instruction(name = "image_sample_o", opcode(!GFX11_UP => 48, GFX11_UP => 37), properties(OFFSET))]
    pub struct ImageSampleO(pub MimgSample);
    /// Samples with a clamp and an offset.
    #[instruction(name = "image_sample_cl_o", opcode(!GFX11_UP => 49, GFX11_UP => 70), properties(LEVEL, OFFSET))]
    pub struct ImageSampleClO(pub MimgSample);
    /// Samples with gradients and an offset.
    #[instruction(name = "image_sample_d_o", opcode(!GFX11_UP => 50, GFX11_UP => 38), properties(GRADIENTS, OFFSET))]
    pub struct ImageSampleDO(pub MimgSampleGradients);
    /// Samples with gradients, a clamp and an offset.
    #[instruction(name = "image_sample_d_cl_o", opcode(!GFX11_UP => 51, GFX11_UP => 71))]
    #[instruction(properties(GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleDClO(pub MimgSampleGradients);
    /// Samples with a level of detail and an offset.
    #[instruction(name = "image_sample_l_o", opcode(!GFX11_UP => 52, GFX11_UP => 39), properties(LEVEL, OFFSET))]
    pub struct ImageSampleLO(pub MimgSample);
    /// Samples with a bias and an offset.
    #[instruction(name = "image_sample_b_o", opcode(!GFX11_UP => 53, GFX11_UP => 40), properties(BIAS, OFFSET))]
    pub struct ImageSampleBO(pub MimgSample);
    /// Samples with a bias, a clamp and an offset.
    #[instruction(name = "image_sample_b_cl_o", opcode(!GFX11_UP => 54, GFX11_UP => 72))]
    #[instruction(properties(BIAS, LEVEL, OFFSET))]
    pub struct ImageSampleBClO(pub MimgSample);
    /// Samples the finest level with an offset.
    #[instruction(name = "image_sample_lz_o", opcode(!GFX11_UP => 55, GFX11_UP => 41), properties(OFFSET))]
    pub struct ImageSampleLzO(pub MimgSample);
    /// Samples with a depth comparison and an offset.
    #[instruction(name = "image_sample_c_o", opcode(!GFX11_UP => 56, GFX11_UP => 42), properties(COMPARE, OFFSET))]
    pub struct ImageSampleCO(pub MimgSample);
    /// Samples with a depth comparison, a clamp and an offset.
    #[instruction(name = "image_sample_c_cl_o", opcode(!GFX11_UP => 57, GFX11_UP => 73))]
    #[instruction(properties(COMPARE, LEVEL, OFFSET))]
    pub struct ImageSampleCClO(pub MimgSample);
    /// Samples with a depth comparison, gradients and an offset.
    #[instruction(name = "image_sample_c_d_o", opcode(!GFX11_UP => 58, GFX11_UP => 43))]
    #[instruction(properties(COMPARE, GRADIENTS, OFFSET))]
    pub struct ImageSampleCDO(pub MimgSampleGradients);
    /// Samples with a depth comparison, gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_d_cl_o", opcode(!GFX11_UP => 59, GFX11_UP => 74))]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleCDClO(pub MimgSampleGradients);
    /// Samples with a depth comparison, a level of detail and an offset.
    #[instruction(name = "image_sample_c_l_o", opcode(!GFX11_UP => 60, GFX11_UP => 44))]
    #[instruction(properties(COMPARE, LEVEL, OFFSET))]
    pub struct ImageSampleCLO(pub MimgSample);
    /// Samples with a depth comparison, a bias and an offset.
    #[instruction(name = "image_sample_c_b_o", opcode(!GFX11_UP => 61, GFX11_UP => 45))]
    #[instruction(properties(COMPARE, BIAS, OFFSET))]
    pub struct ImageSampleCBO(pub MimgSample);
    /// Samples with a depth comparison, a bias, a clamp and an offset.
    #[instruction(name = "image_sample_c_b_cl_o", opcode(!GFX11_UP => 62, GFX11_UP => 75))]
    #[instruction(properties(COMPARE, BIAS, LEVEL, OFFSET))]
    pub struct ImageSampleCBClO(pub MimgSample);
    /// Samples the finest level with a depth comparison and an offset.
    #[instruction(name = "image_sample_c_lz_o", opcode(!GFX11_UP => 63, GFX11_UP => 46), properties(COMPARE, OFFSET))]
    pub struct ImageSampleCLzO(pub MimgSample);

    /// Samples with coarse gradients.
    #[instruction(name = "image_sample_cd", opcode = 104, requires = !GFX11_UP, properties(GRADIENTS))]
    pub struct ImageSampleCd(pub MimgSampleGradients);
    /// Samples with coarse gradients and a clamp.
    #[instruction(name = "image_sample_cd_cl", opcode = 105, requires = !GFX11_UP, properties(GRADIENTS, LEVEL))]
    pub struct ImageSampleCdCl(pub MimgSampleGradients);
    /// Samples with a depth comparison and coarse gradients.
    #[instruction(name = "image_sample_c_cd", opcode = 106, requires = !GFX11_UP, properties(COMPARE, GRADIENTS))]
    pub struct ImageSampleCCd(pub MimgSampleGradients);
    /// Samples with a depth comparison, coarse gradients and a clamp.
    #[instruction(name = "image_sample_c_cd_cl", opcode = 107, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL))]
    pub struct ImageSampleCCdCl(pub MimgSampleGradients);
    /// Samples with coarse gradients and an offset.
    #[instruction(name = "image_sample_cd_o", opcode = 108, requires = !GFX11_UP, properties(GRADIENTS, OFFSET))]
    pub struct ImageSampleCdO(pub MimgSampleGradients);
    /// Samples with coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_cd_cl_o", opcode = 109, requires = !GFX11_UP)]
    #[instruction(properties(GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleCdClO(pub MimgSampleGradients);
    /// Samples with a depth comparison, coarse gradients and an offset.
    #[instruction(name = "image_sample_c_cd_o", opcode = 110, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, GRADIENTS, OFFSET))]
    pub struct ImageSampleCCdO(pub MimgSampleGradients);
    /// Samples with a depth comparison, coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_cd_cl_o", opcode = 111, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleCCdClO(pub MimgSampleGradients);

    /// Samples with 16-bit gradients.
    #[instruction(name = "image_sample_d_g16", opcode(GFX10 => 162, GFX11_UP => 57), properties(HALF_GRADIENTS))]
    pub struct ImageSampleDG16(pub MimgSampleGradients);
    /// Samples with 16-bit gradients and a clamp.
    #[instruction(name = "image_sample_d_cl_g16", opcode(GFX10 => 163, GFX11_UP => 95))]
    #[instruction(properties(HALF_GRADIENTS, LEVEL))]
    pub struct ImageSampleDClG16(pub MimgSampleGradients);
    /// Samples with a depth comparison and 16-bit gradients.
    #[instruction(name = "image_sample_c_d_g16", opcode(GFX10 => 170, GFX11_UP => 58))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS))]
    pub struct ImageSampleCDG16(pub MimgSampleGradients);
    /// Samples with a depth comparison, 16-bit gradients and a clamp.
    #[instruction(name = "image_sample_c_d_cl_g16", opcode(GFX10 => 171, GFX11_UP => 84))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL))]
    pub struct ImageSampleCDClG16(pub MimgSampleGradients);
    /// Samples with 16-bit gradients and an offset.
    #[instruction(name = "image_sample_d_o_g16", opcode(GFX10 => 178, GFX11_UP => 59))]
    #[instruction(properties(HALF_GRADIENTS, OFFSET))]
    pub struct ImageSampleDOG16(pub MimgSampleGradients);
    /// Samples with 16-bit gradients, a clamp and an offset.
    #[instruction(name = "image_sample_d_cl_o_g16", opcode(GFX10 => 179, GFX11_UP => 85))]
    #[instruction(properties(HALF_GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleDClOG16(pub MimgSampleGradients);
    /// Samples with a depth comparison, 16-bit gradients and an offset.
    #[instruction(name = "image_sample_c_d_o_g16", opcode(GFX10 => 186, GFX11_UP => 60))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, OFFSET))]
    pub struct ImageSampleCDOG16(pub MimgSampleGradients);
    /// Samples with a depth comparison, 16-bit gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_d_cl_o_g16", opcode(GFX10 => 187, GFX11_UP => 86))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleCDClOG16(pub MimgSampleGradients);
    /// Samples with 16-bit coarse gradients.
    #[instruction(name = "image_sample_cd_g16", opcode = 232, requires = GFX10, properties(HALF_GRADIENTS))]
    pub struct ImageSampleCdG16(pub MimgSampleGradients);
    /// Samples with 16-bit coarse gradients and a clamp.
    #[instruction(name = "image_sample_cd_cl_g16", opcode = 233, requires = GFX10, properties(HALF_GRADIENTS, LEVEL))]
    pub struct ImageSampleCdClG16(pub MimgSampleGradients);
    /// Samples with a depth comparison and 16-bit coarse gradients.
    #[instruction(name = "image_sample_c_cd_g16", opcode = 234, requires = GFX10, properties(COMPARE, HALF_GRADIENTS))]
    pub struct ImageSampleCCdG16(pub MimgSampleGradients);
    /// Samples with a depth comparison, 16-bit coarse gradients and a clamp.
    #[instruction(name = "image_sample_c_cd_cl_g16", opcode = 235, requires = GFX10)]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL))]
    pub struct ImageSampleCCdClG16(pub MimgSampleGradients);
    /// Samples with 16-bit coarse gradients and an offset.
    #[instruction(name = "image_sample_cd_o_g16", opcode = 236, requires = GFX10, properties(HALF_GRADIENTS, OFFSET))]
    pub struct ImageSampleCdOG16(pub MimgSampleGradients);
    /// Samples with 16-bit coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_cd_cl_o_g16", opcode = 237, requires = GFX10)]
    #[instruction(properties(HALF_GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleCdClOG16(pub MimgSampleGradients);
    /// Samples with a depth comparison, 16-bit coarse gradients and an offset.
    #[instruction(name = "image_sample_c_cd_o_g16", opcode = 238, requires = GFX10)]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, OFFSET))]
    pub struct ImageSampleCCdOG16(pub MimgSampleGradients);
    /// Samples with a depth comparison, 16-bit coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_cd_cl_o_g16", opcode = 239, requires = GFX10)]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL, OFFSET))]
    pub struct ImageSampleCCdClOG16(pub MimgSampleGradients);

    /// Gives the level of detail that a sample would use.
    #[instruction(name = "image_get_lod", opcode(!GFX11_UP => 96, GFX11_UP => 56))]
    pub struct ImageGetLod(pub MimgQuerySampler);
}

instructions! {
    /// The gathers.
    pub(crate) static IMAGE_GATHERS, each(requires = EXTENDED_IMAGE_INSTS, properties(GATHER));

    /// Loads one component from each of the four texels around a point.
    #[instruction(name = "image_gather4", opcode(!GFX11_UP => 64, GFX11_UP => 47))]
    pub struct ImageGather4(pub MimgSample);
    /// Gathers with a clamp.
    #[instruction(name = "image_gather4_cl", opcode(!GFX11_UP => 65, GFX11_UP => 96), properties(LEVEL))]
    pub struct ImageGather4Cl(pub MimgSample);
    /// Gathers with a level of detail.
    #[instruction(name = "image_gather4_l", opcode(!GFX11_UP => 68, GFX11_UP => 48), properties(LEVEL))]
    pub struct ImageGather4L(pub MimgSample);
    /// Gathers with a bias.
    #[instruction(name = "image_gather4_b", opcode(!GFX11_UP => 69, GFX11_UP => 49), properties(BIAS))]
    pub struct ImageGather4B(pub MimgSample);
    /// Gathers with a bias and a clamp.
    #[instruction(name = "image_gather4_b_cl", opcode(!GFX11_UP => 70, GFX11_UP => 97), properties(BIAS, LEVEL))]
    pub struct ImageGather4BCl(pub MimgSample);
    /// Gathers the finest level.
    #[instruction(name = "image_gather4_lz", opcode(!GFX11_UP => 71, GFX11_UP => 50))]
    pub struct ImageGather4Lz(pub MimgSample);
    /// Gathers with a depth comparison.
    #[instruction(name = "image_gather4_c", opcode(!GFX11_UP => 72, GFX11_UP => 51), properties(COMPARE))]
    pub struct ImageGather4C(pub MimgSample);
    /// Gathers with a depth comparison and a clamp.
    #[instruction(name = "image_gather4_c_cl", opcode(!GFX11_UP => 73, GFX11_UP => 98), properties(COMPARE, LEVEL))]
    pub struct ImageGather4CCl(pub MimgSample);
    /// Gathers with a depth comparison and a level of detail.
    #[instruction(name = "image_gather4_c_l", opcode(!GFX11_UP => 76, GFX11_UP => 99), properties(COMPARE, LEVEL))]
    pub struct ImageGather4CL(pub MimgSample);
    /// Gathers with a depth comparison and a bias.
    #[instruction(name = "image_gather4_c_b", opcode(!GFX11_UP => 77, GFX11_UP => 100), properties(COMPARE, BIAS))]
    pub struct ImageGather4CB(pub MimgSample);
    /// Gathers with a depth comparison, a bias and a clamp.
    #[instruction(name = "image_gather4_c_b_cl", opcode(!GFX11_UP => 78, GFX11_UP => 101))]
    #[instruction(properties(COMPARE, BIAS, LEVEL))]
    pub struct ImageGather4CBCl(pub MimgSample);
    /// Gathers the finest level with a depth comparison.
    #[instruction(name = "image_gather4_c_lz", opcode(!GFX11_UP => 79, GFX11_UP => 52), properties(COMPARE))]
    pub struct ImageGather4CLz(pub MimgSample);
    /// Gathers with an offset.
    #[instruction(name = "image_gather4_o", opcode(!GFX11_UP => 80, GFX11_UP => 53), properties(OFFSET))]
    pub struct ImageGather4O(pub MimgSample);
    /// Gathers with a clamp and an offset.
    #[instruction(name = "image_gather4_cl_o", opcode = 81, requires = !GFX11_UP, properties(LEVEL, OFFSET))]
    pub struct ImageGather4ClO(pub MimgSample);
    /// Gathers with a level of detail and an offset.
    #[instruction(name = "image_gather4_l_o", opcode = 84, requires = !GFX11_UP, properties(LEVEL, OFFSET))]
    pub struct ImageGather4LO(pub MimgSample);
    /// Gathers with a bias and an offset.
    #[instruction(name = "image_gather4_b_o", opcode = 85, requires = !GFX11_UP, properties(BIAS, OFFSET))]
    pub struct ImageGather4BO(pub MimgSample);
    /// Gathers with a bias, a clamp and an offset.
    #[instruction(name = "image_gather4_b_cl_o", opcode = 86, requires = !GFX11_UP, properties(BIAS, LEVEL, OFFSET))]
    pub struct ImageGather4BClO(pub MimgSample);
    /// Gathers the finest level with an offset.
    #[instruction(name = "image_gather4_lz_o", opcode(!GFX11_UP => 87, GFX11_UP => 54), properties(OFFSET))]
    pub struct ImageGather4LzO(pub MimgSample);
    /// Gathers with a depth comparison and an offset.
    #[instruction(name = "image_gather4_c_o", opcode = 88, requires = !GFX11_UP, properties(COMPARE, OFFSET))]
    pub struct ImageGather4CO(pub MimgSample);
    /// Gathers with a depth comparison, a clamp and an offset.
    #[instruction(name = "image_gather4_c_cl_o", opcode = 89, requires = !GFX11_UP, properties(COMPARE, LEVEL, OFFSET))]
    pub struct ImageGather4CClO(pub MimgSample);
    /// Gathers with a depth comparison, a level of detail and an offset.
    #[instruction(name = "image_gather4_c_l_o", opcode = 92, requires = !GFX11_UP, properties(COMPARE, LEVEL, OFFSET))]
    pub struct ImageGather4CLO(pub MimgSample);
    /// Gathers with a depth comparison, a bias and an offset.
    #[instruction(name = "image_gather4_c_b_o", opcode = 93, requires = !GFX11_UP, properties(COMPARE, BIAS, OFFSET))]
    pub struct ImageGather4CBO(pub MimgSample);
    /// Gathers with a depth comparison, a bias, a clamp and an offset.
    #[instruction(name = "image_gather4_c_b_cl_o", opcode = 94, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, BIAS, LEVEL, OFFSET))]
    pub struct ImageGather4CBClO(pub MimgSample);
    /// Gathers the finest level with a depth comparison and an offset.
    #[instruction(name = "image_gather4_c_lz_o", opcode(!GFX11_UP => 95, GFX11_UP => 55), properties(COMPARE, OFFSET))]
    pub struct ImageGather4CLzO(pub MimgSample);
    /// Loads one component from each of four texels in a row.
    #[instruction(name = "image_gather4h", opcode(GFX9 => 66, GFX10 => 97, GFX11_UP => 144))]
    pub struct ImageGather4h(pub MimgSample);
}
