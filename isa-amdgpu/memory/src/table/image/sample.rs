//! Loads through a sampler.
//!
//! The address holds, in this order, any offset, bias, depth to compare with and gradients, then the coordinates, then
//! any level of detail or clamp on it.

use crate::format::image::{MimgQuerySampler, MimgSample, MimgSampleGradients};
use base::feature::*;
use base::property::{BIAS, COMPARE, GATHER, GRADIENTS, HALF_GRADIENTS, LEVEL, OFFSET};

base::instructions! {
    /// The sampling that every processor with images has.
    pub(crate) static IMAGE_PLAIN_SAMPLE;

    /// Filters the texels around a point.
    #[instruction(name = "image_sample", opcode(!GFX11_UP => 32, GFX11_UP => 27))]
    pub type ImageSample = Row<MimgSample>;
}

base::instructions! {
    /// The other ways to sample.
    pub(crate) static IMAGE_SAMPLES, each(requires = EXTENDED_IMAGE_INSTS);

    /// Samples with a clamp.
    #[instruction(name = "image_sample_cl", opcode(!GFX11_UP => 33, GFX11_UP => 64), properties(LEVEL))]
    pub type ImageSampleCl = Row<MimgSample>;
    /// Samples with gradients.
    #[instruction(name = "image_sample_d", opcode(!GFX11_UP => 34, GFX11_UP => 28), properties(GRADIENTS))]
    pub type ImageSampleD = Row<MimgSampleGradients>;
    /// Samples with gradients and a clamp.
    #[instruction(name = "image_sample_d_cl", opcode(!GFX11_UP => 35, GFX11_UP => 65), properties(GRADIENTS, LEVEL))]
    pub type ImageSampleDCl = Row<MimgSampleGradients>;
    /// Samples with a level of detail.
    #[instruction(name = "image_sample_l", opcode(!GFX11_UP => 36, GFX11_UP => 29), properties(LEVEL))]
    pub type ImageSampleL = Row<MimgSample>;
    /// Samples with a bias.
    #[instruction(name = "image_sample_b", opcode(!GFX11_UP => 37, GFX11_UP => 30), properties(BIAS))]
    pub type ImageSampleB = Row<MimgSample>;
    /// Samples with a bias and a clamp.
    #[instruction(name = "image_sample_b_cl", opcode(!GFX11_UP => 38, GFX11_UP => 66), properties(BIAS, LEVEL))]
    pub type ImageSampleBCl = Row<MimgSample>;
    /// Samples the finest level.
    #[instruction(name = "image_sample_lz", opcode(!GFX11_UP => 39, GFX11_UP => 31))]
    pub type ImageSampleLz = Row<MimgSample>;
    /// Samples with a depth comparison.
    #[instruction(name = "image_sample_c", opcode(!GFX11_UP => 40, GFX11_UP => 32), properties(COMPARE))]
    pub type ImageSampleC = Row<MimgSample>;
    /// Samples with a depth comparison and a clamp.
    #[instruction(name = "image_sample_c_cl", opcode(!GFX11_UP => 41, GFX11_UP => 67), properties(COMPARE, LEVEL))]
    pub type ImageSampleCCl = Row<MimgSample>;
    /// Samples with a depth comparison and gradients.
    #[instruction(name = "image_sample_c_d", opcode(!GFX11_UP => 42, GFX11_UP => 33), properties(COMPARE, GRADIENTS))]
    pub type ImageSampleCD = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, gradients and a clamp.
    #[instruction(name = "image_sample_c_d_cl", opcode(!GFX11_UP => 43, GFX11_UP => 68))]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL))]
    pub type ImageSampleCDCl = Row<MimgSampleGradients>;
    /// Samples with a depth comparison and a level of detail.
    #[instruction(name = "image_sample_c_l", opcode(!GFX11_UP => 44, GFX11_UP => 34), properties(COMPARE, LEVEL))]
    pub type ImageSampleCL = Row<MimgSample>;
    /// Samples with a depth comparison and a bias.
    #[instruction(name = "image_sample_c_b", opcode(!GFX11_UP => 45, GFX11_UP => 35), properties(COMPARE, BIAS))]
    pub type ImageSampleCB = Row<MimgSample>;
    /// Samples with a depth comparison, a bias and a clamp.
    #[instruction(name = "image_sample_c_b_cl", opcode(!GFX11_UP => 46, GFX11_UP => 69))]
    #[instruction(properties(COMPARE, BIAS, LEVEL))]
    pub type ImageSampleCBCl = Row<MimgSample>;
    /// Samples the finest level with a depth comparison.
    #[instruction(name = "image_sample_c_lz", opcode(!GFX11_UP => 47, GFX11_UP => 36), properties(COMPARE))]
    pub type ImageSampleCLz = Row<MimgSample>;
    /// Samples with an offset.
    #[instruction(name = "image_sample_o", opcode(!GFX11_UP => 48, GFX11_UP => 37), properties(OFFSET))]
    pub type ImageSampleO = Row<MimgSample>;
    /// Samples with a clamp and an offset.
    #[instruction(name = "image_sample_cl_o", opcode(!GFX11_UP => 49, GFX11_UP => 70), properties(LEVEL, OFFSET))]
    pub type ImageSampleClO = Row<MimgSample>;
    /// Samples with gradients and an offset.
    #[instruction(name = "image_sample_d_o", opcode(!GFX11_UP => 50, GFX11_UP => 38), properties(GRADIENTS, OFFSET))]
    pub type ImageSampleDO = Row<MimgSampleGradients>;
    /// Samples with gradients, a clamp and an offset.
    #[instruction(name = "image_sample_d_cl_o", opcode(!GFX11_UP => 51, GFX11_UP => 71))]
    #[instruction(properties(GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleDClO = Row<MimgSampleGradients>;
    /// Samples with a level of detail and an offset.
    #[instruction(name = "image_sample_l_o", opcode(!GFX11_UP => 52, GFX11_UP => 39), properties(LEVEL, OFFSET))]
    pub type ImageSampleLO = Row<MimgSample>;
    /// Samples with a bias and an offset.
    #[instruction(name = "image_sample_b_o", opcode(!GFX11_UP => 53, GFX11_UP => 40), properties(BIAS, OFFSET))]
    pub type ImageSampleBO = Row<MimgSample>;
    /// Samples with a bias, a clamp and an offset.
    #[instruction(name = "image_sample_b_cl_o", opcode(!GFX11_UP => 54, GFX11_UP => 72))]
    #[instruction(properties(BIAS, LEVEL, OFFSET))]
    pub type ImageSampleBClO = Row<MimgSample>;
    /// Samples the finest level with an offset.
    #[instruction(name = "image_sample_lz_o", opcode(!GFX11_UP => 55, GFX11_UP => 41), properties(OFFSET))]
    pub type ImageSampleLzO = Row<MimgSample>;
    /// Samples with a depth comparison and an offset.
    #[instruction(name = "image_sample_c_o", opcode(!GFX11_UP => 56, GFX11_UP => 42), properties(COMPARE, OFFSET))]
    pub type ImageSampleCO = Row<MimgSample>;
    /// Samples with a depth comparison, a clamp and an offset.
    #[instruction(name = "image_sample_c_cl_o", opcode(!GFX11_UP => 57, GFX11_UP => 73))]
    #[instruction(properties(COMPARE, LEVEL, OFFSET))]
    pub type ImageSampleCClO = Row<MimgSample>;
    /// Samples with a depth comparison, gradients and an offset.
    #[instruction(name = "image_sample_c_d_o", opcode(!GFX11_UP => 58, GFX11_UP => 43))]
    #[instruction(properties(COMPARE, GRADIENTS, OFFSET))]
    pub type ImageSampleCDO = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_d_cl_o", opcode(!GFX11_UP => 59, GFX11_UP => 74))]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleCDClO = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, a level of detail and an offset.
    #[instruction(name = "image_sample_c_l_o", opcode(!GFX11_UP => 60, GFX11_UP => 44))]
    #[instruction(properties(COMPARE, LEVEL, OFFSET))]
    pub type ImageSampleCLO = Row<MimgSample>;
    /// Samples with a depth comparison, a bias and an offset.
    #[instruction(name = "image_sample_c_b_o", opcode(!GFX11_UP => 61, GFX11_UP => 45))]
    #[instruction(properties(COMPARE, BIAS, OFFSET))]
    pub type ImageSampleCBO = Row<MimgSample>;
    /// Samples with a depth comparison, a bias, a clamp and an offset.
    #[instruction(name = "image_sample_c_b_cl_o", opcode(!GFX11_UP => 62, GFX11_UP => 75))]
    #[instruction(properties(COMPARE, BIAS, LEVEL, OFFSET))]
    pub type ImageSampleCBClO = Row<MimgSample>;
    /// Samples the finest level with a depth comparison and an offset.
    #[instruction(name = "image_sample_c_lz_o", opcode(!GFX11_UP => 63, GFX11_UP => 46), properties(COMPARE, OFFSET))]
    pub type ImageSampleCLzO = Row<MimgSample>;

    /// Samples with coarse gradients.
    #[instruction(name = "image_sample_cd", opcode = 104, requires = !GFX11_UP, properties(GRADIENTS))]
    pub type ImageSampleCd = Row<MimgSampleGradients>;
    /// Samples with coarse gradients and a clamp.
    #[instruction(name = "image_sample_cd_cl", opcode = 105, requires = !GFX11_UP, properties(GRADIENTS, LEVEL))]
    pub type ImageSampleCdCl = Row<MimgSampleGradients>;
    /// Samples with a depth comparison and coarse gradients.
    #[instruction(name = "image_sample_c_cd", opcode = 106, requires = !GFX11_UP, properties(COMPARE, GRADIENTS))]
    pub type ImageSampleCCd = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, coarse gradients and a clamp.
    #[instruction(name = "image_sample_c_cd_cl", opcode = 107, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL))]
    pub type ImageSampleCCdCl = Row<MimgSampleGradients>;
    /// Samples with coarse gradients and an offset.
    #[instruction(name = "image_sample_cd_o", opcode = 108, requires = !GFX11_UP, properties(GRADIENTS, OFFSET))]
    pub type ImageSampleCdO = Row<MimgSampleGradients>;
    /// Samples with coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_cd_cl_o", opcode = 109, requires = !GFX11_UP)]
    #[instruction(properties(GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleCdClO = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, coarse gradients and an offset.
    #[instruction(name = "image_sample_c_cd_o", opcode = 110, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, GRADIENTS, OFFSET))]
    pub type ImageSampleCCdO = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_cd_cl_o", opcode = 111, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleCCdClO = Row<MimgSampleGradients>;

    /// Samples with 16-bit gradients.
    #[instruction(name = "image_sample_d_g16", opcode(GFX10 => 162, GFX11_UP => 57), properties(HALF_GRADIENTS))]
    pub type ImageSampleDG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit gradients and a clamp.
    #[instruction(name = "image_sample_d_cl_g16", opcode(GFX10 => 163, GFX11_UP => 95))]
    #[instruction(properties(HALF_GRADIENTS, LEVEL))]
    pub type ImageSampleDClG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison and 16-bit gradients.
    #[instruction(name = "image_sample_c_d_g16", opcode(GFX10 => 170, GFX11_UP => 58))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS))]
    pub type ImageSampleCDG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, 16-bit gradients and a clamp.
    #[instruction(name = "image_sample_c_d_cl_g16", opcode(GFX10 => 171, GFX11_UP => 84))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL))]
    pub type ImageSampleCDClG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit gradients and an offset.
    #[instruction(name = "image_sample_d_o_g16", opcode(GFX10 => 178, GFX11_UP => 59))]
    #[instruction(properties(HALF_GRADIENTS, OFFSET))]
    pub type ImageSampleDOG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit gradients, a clamp and an offset.
    #[instruction(name = "image_sample_d_cl_o_g16", opcode(GFX10 => 179, GFX11_UP => 85))]
    #[instruction(properties(HALF_GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleDClOG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, 16-bit gradients and an offset.
    #[instruction(name = "image_sample_c_d_o_g16", opcode(GFX10 => 186, GFX11_UP => 60))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, OFFSET))]
    pub type ImageSampleCDOG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, 16-bit gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_d_cl_o_g16", opcode(GFX10 => 187, GFX11_UP => 86))]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleCDClOG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit coarse gradients.
    #[instruction(name = "image_sample_cd_g16", opcode = 232, requires = GFX10, properties(HALF_GRADIENTS))]
    pub type ImageSampleCdG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit coarse gradients and a clamp.
    #[instruction(name = "image_sample_cd_cl_g16", opcode = 233, requires = GFX10, properties(HALF_GRADIENTS, LEVEL))]
    pub type ImageSampleCdClG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison and 16-bit coarse gradients.
    #[instruction(name = "image_sample_c_cd_g16", opcode = 234, requires = GFX10, properties(COMPARE, HALF_GRADIENTS))]
    pub type ImageSampleCCdG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, 16-bit coarse gradients and a clamp.
    #[instruction(name = "image_sample_c_cd_cl_g16", opcode = 235, requires = GFX10)]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL))]
    pub type ImageSampleCCdClG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit coarse gradients and an offset.
    #[instruction(name = "image_sample_cd_o_g16", opcode = 236, requires = GFX10, properties(HALF_GRADIENTS, OFFSET))]
    pub type ImageSampleCdOG16 = Row<MimgSampleGradients>;
    /// Samples with 16-bit coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_cd_cl_o_g16", opcode = 237, requires = GFX10)]
    #[instruction(properties(HALF_GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleCdClOG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, 16-bit coarse gradients and an offset.
    #[instruction(name = "image_sample_c_cd_o_g16", opcode = 238, requires = GFX10)]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, OFFSET))]
    pub type ImageSampleCCdOG16 = Row<MimgSampleGradients>;
    /// Samples with a depth comparison, 16-bit coarse gradients, a clamp and an offset.
    #[instruction(name = "image_sample_c_cd_cl_o_g16", opcode = 239, requires = GFX10)]
    #[instruction(properties(COMPARE, HALF_GRADIENTS, LEVEL, OFFSET))]
    pub type ImageSampleCCdClOG16 = Row<MimgSampleGradients>;

    /// Gives the level of detail that a sample would use.
    #[instruction(name = "image_get_lod", opcode(!GFX11_UP => 96, GFX11_UP => 56))]
    pub type ImageGetLod = Row<MimgQuerySampler>;
}

base::instructions! {
    /// The gathers.
    pub(crate) static IMAGE_GATHERS, each(requires = EXTENDED_IMAGE_INSTS, properties(GATHER));

    /// Loads one component from each of the four texels around a point.
    #[instruction(name = "image_gather4", opcode(!GFX11_UP => 64, GFX11_UP => 47))]
    pub type ImageGather4 = Row<MimgSample>;
    /// Gathers with a clamp.
    #[instruction(name = "image_gather4_cl", opcode(!GFX11_UP => 65, GFX11_UP => 96), properties(LEVEL))]
    pub type ImageGather4Cl = Row<MimgSample>;
    /// Gathers with a level of detail.
    #[instruction(name = "image_gather4_l", opcode(!GFX11_UP => 68, GFX11_UP => 48), properties(LEVEL))]
    pub type ImageGather4L = Row<MimgSample>;
    /// Gathers with a bias.
    #[instruction(name = "image_gather4_b", opcode(!GFX11_UP => 69, GFX11_UP => 49), properties(BIAS))]
    pub type ImageGather4B = Row<MimgSample>;
    /// Gathers with a bias and a clamp.
    #[instruction(name = "image_gather4_b_cl", opcode(!GFX11_UP => 70, GFX11_UP => 97), properties(BIAS, LEVEL))]
    pub type ImageGather4BCl = Row<MimgSample>;
    /// Gathers the finest level.
    #[instruction(name = "image_gather4_lz", opcode(!GFX11_UP => 71, GFX11_UP => 50))]
    pub type ImageGather4Lz = Row<MimgSample>;
    /// Gathers with a depth comparison.
    #[instruction(name = "image_gather4_c", opcode(!GFX11_UP => 72, GFX11_UP => 51), properties(COMPARE))]
    pub type ImageGather4C = Row<MimgSample>;
    /// Gathers with a depth comparison and a clamp.
    #[instruction(name = "image_gather4_c_cl", opcode(!GFX11_UP => 73, GFX11_UP => 98), properties(COMPARE, LEVEL))]
    pub type ImageGather4CCl = Row<MimgSample>;
    /// Gathers with a depth comparison and a level of detail.
    #[instruction(name = "image_gather4_c_l", opcode(!GFX11_UP => 76, GFX11_UP => 99), properties(COMPARE, LEVEL))]
    pub type ImageGather4CL = Row<MimgSample>;
    /// Gathers with a depth comparison and a bias.
    #[instruction(name = "image_gather4_c_b", opcode(!GFX11_UP => 77, GFX11_UP => 100), properties(COMPARE, BIAS))]
    pub type ImageGather4CB = Row<MimgSample>;
    /// Gathers with a depth comparison, a bias and a clamp.
    #[instruction(name = "image_gather4_c_b_cl", opcode(!GFX11_UP => 78, GFX11_UP => 101))]
    #[instruction(properties(COMPARE, BIAS, LEVEL))]
    pub type ImageGather4CBCl = Row<MimgSample>;
    /// Gathers the finest level with a depth comparison.
    #[instruction(name = "image_gather4_c_lz", opcode(!GFX11_UP => 79, GFX11_UP => 52), properties(COMPARE))]
    pub type ImageGather4CLz = Row<MimgSample>;
    /// Gathers with an offset.
    #[instruction(name = "image_gather4_o", opcode(!GFX11_UP => 80, GFX11_UP => 53), properties(OFFSET))]
    pub type ImageGather4O = Row<MimgSample>;
    /// Gathers with a clamp and an offset.
    #[instruction(name = "image_gather4_cl_o", opcode = 81, requires = !GFX11_UP, properties(LEVEL, OFFSET))]
    pub type ImageGather4ClO = Row<MimgSample>;
    /// Gathers with a level of detail and an offset.
    #[instruction(name = "image_gather4_l_o", opcode = 84, requires = !GFX11_UP, properties(LEVEL, OFFSET))]
    pub type ImageGather4LO = Row<MimgSample>;
    /// Gathers with a bias and an offset.
    #[instruction(name = "image_gather4_b_o", opcode = 85, requires = !GFX11_UP, properties(BIAS, OFFSET))]
    pub type ImageGather4BO = Row<MimgSample>;
    /// Gathers with a bias, a clamp and an offset.
    #[instruction(name = "image_gather4_b_cl_o", opcode = 86, requires = !GFX11_UP, properties(BIAS, LEVEL, OFFSET))]
    pub type ImageGather4BClO = Row<MimgSample>;
    /// Gathers the finest level with an offset.
    #[instruction(name = "image_gather4_lz_o", opcode(!GFX11_UP => 87, GFX11_UP => 54), properties(OFFSET))]
    pub type ImageGather4LzO = Row<MimgSample>;
    /// Gathers with a depth comparison and an offset.
    #[instruction(name = "image_gather4_c_o", opcode = 88, requires = !GFX11_UP, properties(COMPARE, OFFSET))]
    pub type ImageGather4CO = Row<MimgSample>;
    /// Gathers with a depth comparison, a clamp and an offset.
    #[instruction(name = "image_gather4_c_cl_o", opcode = 89, requires = !GFX11_UP, properties(COMPARE, LEVEL, OFFSET))]
    pub type ImageGather4CClO = Row<MimgSample>;
    /// Gathers with a depth comparison, a level of detail and an offset.
    #[instruction(name = "image_gather4_c_l_o", opcode = 92, requires = !GFX11_UP, properties(COMPARE, LEVEL, OFFSET))]
    pub type ImageGather4CLO = Row<MimgSample>;
    /// Gathers with a depth comparison, a bias and an offset.
    #[instruction(name = "image_gather4_c_b_o", opcode = 93, requires = !GFX11_UP, properties(COMPARE, BIAS, OFFSET))]
    pub type ImageGather4CBO = Row<MimgSample>;
    /// Gathers with a depth comparison, a bias, a clamp and an offset.
    #[instruction(name = "image_gather4_c_b_cl_o", opcode = 94, requires = !GFX11_UP)]
    #[instruction(properties(COMPARE, BIAS, LEVEL, OFFSET))]
    pub type ImageGather4CBClO = Row<MimgSample>;
    /// Gathers the finest level with a depth comparison and an offset.
    #[instruction(name = "image_gather4_c_lz_o", opcode(!GFX11_UP => 95, GFX11_UP => 55), properties(COMPARE, OFFSET))]
    pub type ImageGather4CLzO = Row<MimgSample>;
    /// Loads one component from each of four texels in a row.
    #[instruction(name = "image_gather4h", opcode(GFX9 => 66, GFX10 => 97, GFX11_UP => 144))]
    pub type ImageGather4h = Row<MimgSample>;
}
