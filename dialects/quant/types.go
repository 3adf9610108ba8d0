package quant

import (
	"math"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
)

// MaxStorageBits is the width of the widest integer that can hold a quantised value.
const MaxStorageBits = 32

// Storage describes the integers that stand for real numbers.
type Storage struct {
	Bits     int
	Signed   bool
	Min, Max int64
}

// FullRange returns the storage that uses every integer of a width.
func FullRange(bits int, signed bool) Storage {
	if signed {
		return Storage{bits, true, -1 << (bits - 1), 1<<(bits-1) - 1}
	}
	return Storage{bits, false, 0, 1<<bits - 1}
}

// IsFullRange reports whether every integer of the width is in use.
func (s Storage) IsFullRange() bool { return s == FullRange(s.Bits, s.Signed) }

// Type returns the signless integer type that holds a value.
func (s Storage) Type() ir.Type { return ir.Int(s.Bits) }

// wrap returns the integer of the storage's width and sign that has n's low bits.
func (s Storage) wrap(n int64) int64 {
	least := FullRange(s.Bits, s.Signed).Min
	return (n-least)&(1<<s.Bits-1) + least
}

// Params relate a stored integer to a real number: real = (stored - ZeroPoint) * Scale.
type Params struct {
	Scale     float64
	ZeroPoint int64
}

// paramBits is Params in a form whose == is identity, even for a NaN.
type paramBits struct {
	scale     uint64
	zeroPoint int64
}

// A Type is a quantised type.
type Type interface {
	ir.Type
	// Storage is zero for a calibrated type.
	Storage() Storage
	// Expressed returns the float type whose values are approximated. It may be nil for !quant.any.
	Expressed() ir.Type
}

// A Linear type says which real number each stored integer stands for. All three forms of !quant.uniform do.
type Linear interface {
	Type
	// Params has one entry, or one for each channel or block in row-major order.
	Params() []Params
}

// Of returns the quantised type of a scalar or of a tensor's elements, or nil.
func Of(t ir.Type) Type {
	quantized, _ := ir.ElemOf(t).(Type)
	return quantized
}

type base struct {
	ir.TypeBase
	storage   Storage
	expressed ir.Type
}

// Storage implements Type.
func (t *base) Storage() Storage { return t.storage }

// Expressed implements Type.
func (t *base) Expressed() ir.Type { return t.expressed }

type linear struct {
	base
	params intern.List[paramBits]
}

func newLinear(storage Storage, expressed ir.Type, params ...Params) linear {
	bits := make([]paramBits, len(params))
	for i, p := range params {
		bits[i] = paramBits{math.Float64bits(p.Scale), p.ZeroPoint}
	}
	return linear{base{storage: storage, expressed: expressed}, intern.ListOf(bits)}
}

// Params implements Linear.
func (t *linear) Params() []Params {
	params := make([]Params, len(t.params.Items()))
	for i, p := range t.params.Items() {
		params[i] = Params{math.Float64frombits(p.scale), p.zeroPoint}
	}
	return params
}

// QualifiedName implements ir.DialectAttr.
func (*linear) QualifiedName() string { return "quant.uniform" }

// AnyType is !quant.any<i8:f32>, whose scale is not chosen yet.
type AnyType struct{ base }

// Any returns an AnyType. The expressed type may be nil.
func Any(storage Storage, expressed ir.Type) *AnyType {
	return intern.Value(AnyType{base{storage: storage, expressed: expressed}})
}

// QualifiedName implements ir.DialectAttr.
func (*AnyType) QualifiedName() string { return "quant.any" }

// UniformType is !quant.uniform<i8:f32, 0.5:10>, with one scale and zero point for all elements.
type UniformType struct{ linear }

// Uniform returns a UniformType.
func Uniform(storage Storage, expressed ir.Type, params Params) *UniformType {
	return intern.Value(UniformType{newLinear(storage, expressed, params)})
}

// PerAxisType is !quant.uniform<i8:f32:1, {0.5:10, 2.0}>, with a scale and zero point for each index along one axis.
type PerAxisType struct {
	linear
	axis int64
}

// PerAxis returns a PerAxisType.
func PerAxis(storage Storage, expressed ir.Type, axis int64, params []Params) *PerAxisType {
	return intern.Value(PerAxisType{newLinear(storage, expressed, params...), axis})
}

// Axis returns the dimension whose index picks the parameters.
func (t *PerAxisType) Axis() int64 { return t.axis }

// A Block says how many neighbours along an axis share their parameters.
type Block struct{ Axis, Size int64 }

// SubChannelType is !quant.uniform<i8:f32:{1:2}, {{0.5:10, 2.0}}>, with a scale and zero point for each block.
// A block spans the whole of each axis that is not listed.
type SubChannelType struct {
	linear
	blocks intern.List[Block]
	shape  intern.List[int64]
}

// SubChannel returns a SubChannelType whose parameters form an array of the given shape. Its scales are rounded to the
// expressed type, and its zero points wrap to the storage's width.
func SubChannel(storage Storage, expressed ir.Type, blocks []Block, shape []int64, params []Params) *SubChannelType {
	held := make([]Params, len(params))
	for i, p := range params {
		held[i] = Params{ir.FloatNear(expressed, p.Scale).Value.Float64(), storage.wrap(p.ZeroPoint)}
	}
	return intern.Value(SubChannelType{newLinear(storage, expressed, held...), intern.ListOf(blocks), intern.ListOf(shape)})
}

// Blocks returns the axes that are divided.
func (t *SubChannelType) Blocks() []Block { return t.blocks.Items() }

// ParamsShape returns the number of blocks along each axis.
func (t *SubChannelType) ParamsShape() []int64 { return t.shape.Items() }

// CalibratedType is !quant.calibrated<f32<-1.0:1.0>>: a float whose range has been measured.
type CalibratedType struct {
	base
	least, most uint64
}

// Calibrated returns a CalibratedType.
func Calibrated(expressed ir.Type, least, most float64) *CalibratedType {
	return intern.Value(CalibratedType{base{expressed: expressed}, math.Float64bits(least), math.Float64bits(most)})
}

// Range returns the least and the greatest value.
func (t *CalibratedType) Range() (least, most float64) {
	return math.Float64frombits(t.least), math.Float64frombits(t.most)
}

// QualifiedName implements ir.DialectAttr.
func (*CalibratedType) QualifiedName() string { return "quant.calibrated" }
