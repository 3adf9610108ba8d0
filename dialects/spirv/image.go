package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// imageIn returns an image type itself, or the one inside a sampled image type.
func imageIn(t ir.Type) ir.Type {
	if sampled, ok := t.(*SampledImageType); ok {
		return sampled.Image
	}
	return t
}

func imageOf(op *ir.Op) *ImageType { return imageIn(op.Operand(0).Type()).(*ImageType) }

func (t *ImageType) hasLevels() bool {
	return t.Dim == Dim1D || t.Dim == Dim2D || t.Dim == Dim3D || t.Dim == DimCube
}

// Verify implements ir.Verifier.
func (op ImageQuerySizeOp) Verify() error {
	image, want := imageOf(op.Op), int64(2)
	switch image.Dim {
	case Dim1D, DimBuffer:
		want = 1
	case Dim3D:
		want = 3
	case Dim2D, DimCube, DimRect:
	default:
		return op.Errorf("the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect")
	}
	if image.hasLevels() && image.Sampling != ImageSamplingMultiSampled && image.SamplerUse == ImageSamplerUseNeedSampler {
		return op.Errorf("if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 or a Sampled of 0 or 2")
	}
	if want += int64(image.Arrayed); components(op.Type()) != want {
		return op.Errorf("expected the result to have %d component(s), but found %d component(s)", want, components(op.Type()))
	}
	return nil
}

// An imageRule says which images, and which image operands, an op accepts.
type imageRule struct {
	notDims              []Dim
	samplerUses          []ImageSamplerUse // Nil allows all.
	singleSampled        bool
	bias, lod, gradients bool
}

var withoutSampler = []ImageSamplerUse{ImageSamplerUseSamplerUnknown, ImageSamplerUseNoSampler}

// Verify implements ir.Verifier.
func (op ImageReadOp) Verify() error {
	return imageRule{samplerUses: withoutSampler}.verify(op.Op, op.Out())
}

// Verify implements ir.Verifier.
func (op ImageWriteOp) Verify() error {
	return imageRule{notDims: []Dim{DimSubpassData}, samplerUses: withoutSampler}.verify(op.Op, op.Texel())
}

// Verify implements ir.Verifier.
func (op ImageFetchOp) Verify() error {
	return imageRule{notDims: []Dim{DimCube}, samplerUses: []ImageSamplerUse{ImageSamplerUseNeedSampler}, lod: true}.verify(op.Op, op.Out())
}

// Verify implements ir.Verifier.
func (op ImageDrefGatherOp) Verify() error {
	return imageRule{notDims: []Dim{Dim1D, Dim3D, DimBuffer, DimSubpassData}, singleSampled: true}.verify(op.Op, op.Out())
}

// Verify implements ir.Verifier.
func (op ImageSampleImplicitLodOp) Verify() error {
	return imageRule{notDims: []Dim{DimBuffer}, singleSampled: true, bias: true}.verify(op.Op, op.Out())
}

// Verify implements ir.Verifier.
func (op ImageSampleProjDrefImplicitLodOp) Verify() error {
	return ImageSampleImplicitLodOp(op).Verify()
}

// Verify implements ir.Verifier.
func (op ImageSampleExplicitLodOp) Verify() error {
	if op.ImageOperands()&(ImageOperandsLod|ImageOperandsGrad) == 0 {
		return op.Errorf("either Lod or Grad image operands must be present")
	}
	return imageRule{notDims: []Dim{DimBuffer}, singleSampled: true, lod: true, gradients: true}.verify(op.Op, op.Out())
}

func (r imageRule) verify(op *ir.Op, texel *ir.Value) error {
	switch image := imageOf(op); {
	case slices.Contains(r.notDims, image.Dim):
		return op.Errorf("the Dim operand of the underlying image must not be %v", image.Dim)
	case r.samplerUses != nil && !slices.Contains(r.samplerUses, image.SamplerUse):
		return op.Errorf("the sampled operand of the underlying image must be one of %v", r.samplerUses)
	case r.singleSampled && image.Sampling != ImageSamplingSingleSampled:
		return op.Errorf("the MS operand of the underlying image type must be SingleSampled")
	case image.Elem != ir.None && image.Elem != ir.ElemOf(texel.Type()):
		return op.Errorf("the texel's component type must match the image sampled type")
	}
	return r.verifyOperands(op, ImageOperandsEnum.Get(op.Prop(0)), op.OperandGroup(len(op.Def().Operands)-1))
}

// The image operands that take one argument. Grad takes two.
const imageOperandsWithArgument = ImageOperandsBias | ImageOperandsLod | ImageOperandsGrad | ImageOperandsConstOffset | ImageOperandsOffset |
	ImageOperandsConstOffsets | ImageOperandsSample | ImageOperandsMinLod | ImageOperandsMakeTexelAvailable |
	ImageOperandsMakeTexelVisible | ImageOperandsOffsets

func (r imageRule) verifyOperands(op *ir.Op, given ImageOperands, args []*ir.Value) error {
	if given&ImageOperandsLod != 0 && given&ImageOperandsGrad != 0 {
		return op.Errorf("it is invalid to set both the Lod and Grad bits")
	}
	for rest := given & imageOperandsWithArgument; rest != 0; rest &= rest - 1 {
		operand, count := rest&-rest, 1
		if operand == ImageOperandsGrad {
			count = 2
		}
		if len(args) < count {
			return op.Errorf("the %v operand requires %d argument(s)", operand, count)
		}
		if problem := r.checkOperand(op, operand, args[:count]); problem != "" {
			return op.Errorf("%v %s", operand, problem)
		}
		args = args[count:]
	}
	if len(args) > 0 {
		return op.Errorf("too many image operand arguments have been provided")
	}
	return nil
}

func (r imageRule) checkOperand(op *ir.Op, operand ImageOperands, args []*ir.Value) (problem string) {
	image, t := imageOf(op), args[0].Type()
	isFetch := r.lod && !r.gradients
	switch {
	case operand > ImageOperandsGrad:
	case operand == ImageOperandsBias && !r.bias:
		return "is only valid with implicit-lod instructions"
	case operand == ImageOperandsLod && !r.lod:
		return "is only valid with explicit-lod and fetch instructions"
	case operand == ImageOperandsGrad && !r.gradients:
		return "is only valid with explicit-lod instructions"
	case image.Sampling != ImageSamplingSingleSampled:
		return "must only be used with an image type that has a MS operand of 0"
	case operand == ImageOperandsGrad:
		want := components(op.Operand(1).Type()) - int64(image.Arrayed)
		if slices.ContainsFunc(args, func(v *ir.Value) bool { return !floats.Accepts(v.Type()) || components(v.Type()) != want }) {
			return "arguments must have a float for each component of the coordinate, other than the array layer"
		}
	case isFetch && !ir.IsInt(t):
		return "must be an integer scalar for a fetch"
	case !isFetch && !ir.IsFloat(t):
		return "must be a floating-point type scalar"
	case !image.hasLevels():
		return "must only be used with an image type that has a dim operand of 1D, 2D, 3D, or Cube"
	}
	return ""
}
