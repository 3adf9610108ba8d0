package spirv

import "github.com/strata-compiler/strata/ir"

const (
	imageOperandsFormat = " custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict `:` "
	imageResultFormat   = " (`,` type($operand_arguments)^)? `->` type($result)"
)

var imageAccess = ir.OpDef{Props: []ir.PropDef{{Name: "image_operands", Attr: &ImageOperandsEnum, Optional: true}}}

var imageLoad = ir.OpDef{
	Like: &imageAccess,
	Format: "$image `,` $coordinate" + imageOperandsFormat +
		"type($image) `,` type($coordinate)" + imageResultFormat,
}

var imageSample = ir.OpDef{
	Like:    &imageAccess,
	Results: []ir.ValueDef{{Name: "result", Type: &fourNumbers}},
	Format: "$sampled_image `,` $coordinate" + imageOperandsFormat +
		"type($sampled_image) `,` type($coordinate)" + imageResultFormat,
}

var depthSample = ir.OpDef{
	Like: &imageAccess,
	Format: "$sampled_image `,` $coordinate `,` $dref" + imageOperandsFormat +
		"type($sampled_image) `,` type($coordinate) `,` type($dref)" + imageResultFormat,
}

var imageOp = ir.OpDef{
	Name:     "spirv.Image",
	Doc:      "Takes the image out of a sampled image.",
	Example:  "%i = spirv.Image %s : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>",
	Operands: []ir.ValueDef{{Name: "sampled_image", Type: &anySampledImage}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyImage}},
	Flags:    ir.Pure,
	Traits: []ir.Trait{

		ir.TypeFrom{To: "result", From: "sampled_image", Derive: imageIn, Summary: "the result is the sampled image's image"},
	},
	Format: "$sampled_image attr-dict `:` type($sampled_image)",
}

var imageQuerySizeOp = ir.OpDef{
	Name: "spirv.ImageQuerySize",
	Doc:  "Gives an image's size in each dimension, then its number of layers.",
	Example: `%n = spirv.ImageQuerySize %i
  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown> -> vector<2xi32>`,
	Operands: []ir.ValueDef{{Name: "image", Type: &anyImage}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
	Flags:    ir.Pure,
	Format:   "$image attr-dict `:` type($image) `->` type($result)",
}

var imageReadOp = ir.OpDef{
	Name: "spirv.ImageRead",
	Like: &imageLoad,
	Doc:  "Reads a texel of an image that has no sampler.",
	Example: `%t = spirv.ImageRead %i, %at
  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32> -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "image", Type: &anyImage}, {Name: "coordinate", Type: &numbers},
		{Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &numbers}},
}

var imageFetchOp = ir.OpDef{
	Name: "spirv.ImageFetch",
	Like: &imageLoad,
	Doc:  "Reads a texel of an image that is meant for sampling.",
	Example: `%t = spirv.ImageFetch %i, %at
  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "image", Type: &anyImage}, {Name: "coordinate", Type: &ints},
		{Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &fourNumbers}},
}

var imageWriteOp = ir.OpDef{
	Name: "spirv.ImageWrite",
	Like: &imageAccess,
	Doc:  "Writes a texel.",
	Example: `spirv.ImageWrite %i, %at, %t
  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "image", Type: &anyImage}, {Name: "coordinate", Type: &numbers}, {Name: "texel", Type: &numbers},
		{Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
	Format: "$image `,` $coordinate `,` $texel" + imageOperandsFormat +
		"type($image) `,` type($coordinate) `,` type($texel) (`,` type($operand_arguments)^)?",
}

var imageSampleImplicitLodOp = ir.OpDef{
	Name: "spirv.ImageSampleImplicitLod",
	Like: &imageSample,
	Doc:  "Samples an image at the level of detail that neighbouring fragments imply.",
	Example: `%t = spirv.ImageSampleImplicitLod %s, %at
  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
  vector<2xf32> -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "sampled_image", Type: &anySampledImage}, {Name: "coordinate", Type: &floats},
		{Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
}

var imageSampleExplicitLodOp = ir.OpDef{
	Name: "spirv.ImageSampleExplicitLod",
	Like: &imageSample,
	Doc:  "Samples an image at a given level of detail.",
	Example: `%t = spirv.ImageSampleExplicitLod %s, %at ["Lod"], %lod
  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
  vector<2xf32>, f32 -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "sampled_image", Type: &anySampledImage}, {Name: "coordinate", Type: &numbers},
		{Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
	Props: []ir.PropDef{{Name: "image_operands", Attr: &ImageOperandsEnum}},
}

var imageSampleProjDrefImplicitLodOp = ir.OpDef{
	Name: "spirv.ImageSampleProjDrefImplicitLod",
	Like: &depthSample,
	Doc:  "Compares a depth with the one sampled at a projected coordinate.",
	Example: `%t = spirv.ImageSampleProjDrefImplicitLod %s, %at, %depth
  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
  vector<4xf32>, f32 -> f32`,
	Operands: []ir.ValueDef{
		{Name: "sampled_image", Type: &anySampledImage}, {Name: "coordinate", Type: &numbers},
		{Name: "dref", Type: &ir.OnlyF32}, {Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &oneNumber}},
}

var imageDrefGatherOp = ir.OpDef{
	Name: "spirv.ImageDrefGather",
	Like: &depthSample,
	Doc:  "Compares a depth with each of four neighbouring texels.",
	Example: `%t = spirv.ImageDrefGather %s, %at, %depth
  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>,
  vector<2xf32>, f32 -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "sampled_image", Type: &anySampledImage}, {Name: "coordinate", Type: &floats},
		{Name: "dref", Type: &ir.OnlyF32}, {Name: "operand_arguments", Type: &anyType, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &fourNumbers}},
	Flags:   ir.Pure,
}
