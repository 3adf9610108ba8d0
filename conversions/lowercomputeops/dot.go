package lowercomputeops

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/convert"
)

func lowerDot(rw *convert.Rewriter, op tt.DotOp) bool {
	rw.Replace(op, multiply(rw, op.A(), op.B(), op.C()))
	return true
}

// multiply builds c + a * b. linalg converts the factors to c's element type as Triton does, but has no conversion
// between floats of one width.
func multiply(site ir.Site, a, b, c *ir.Value) *ir.Value {
	factor := func(v *ir.Value) *ir.Value {
		if from, to := elemOf(v), elemOf(c); ir.IsFloat(from) && ir.IsFloat(to) && ir.BitWidth(from) == ir.BitWidth(to) {
			return convertFloat(site, v, to)
		}
		return v
	}
	kind := &linalg.MatmulKind
	if len(shapeOf(c)) == 3 {
		kind = &linalg.BatchMatmulKind
	}
	return linalg.Named(site, kind, []*ir.Value{factor(a), factor(b)}, c).Out()
}

// A scaledFactor is one side of a tt.dot_scaled.
type scaledFactor struct {
	values, scales *ir.Value
	format         tt.Scaled
	kAxis          int
	packedAxis     int
}

func lowerDotScaled(rw *convert.Rewriter, op tt.DotScaledOp) bool {
	last := len(shapeOf(op.A())) - 1
	a := scaledFactor{op.A(), op.AScale(), op.AElemType(), last, last}
	b := scaledFactor{op.B(), op.BScale(), op.BElemType(), last - 1, last - 1}
	if !op.LhsKPack() {
		a.packedAxis = last - 1
	}
	if !op.RhsKPack() {
		b.packedAxis = last
	}
	unpacked, _ := op.UnpackedShapes()
	for _, f := range [...]scaledFactor{a, b} {
		if isBytes := elemOf(f.values) == ir.I8; isBytes && f.format >= tt.ScaledBF16 || !isBytes && f.format == tt.ScaledE2M1 {
			return rw.Refuse("%v cannot hold elements of the stated format", f.values.Type())
		}
		if f.scales != nil && (shapeOf(f.scales)[last] == 0 || unpacked[last]%shapeOf(f.scales)[last] != 0) {
			return rw.Refuse("its scales do not divide the %d elements of the K dimension evenly", unpacked[last])
		}
	}

	// Scales reach 2^127, so nothing narrower than f32 holds the products.
	wide := ir.Type(ir.F32)
	if elemOf(op.C()) == ir.F64 {
		wide = ir.F64
	}
	product := multiply(rw, a.build(rw, wide), b.build(rw, wide), convertFloat(rw, op.C(), wide))
	rw.Replace(op, convertFloat(rw, product, elemOf(op.C())))
	return true
}

// build returns the factor's values, unpacked and scaled.
func (f scaledFactor) build(b ir.Site, elem ir.Type) *ir.Value {
	values := f.decode(b, elem)
	if f.scales == nil {
		return values
	}
	// Both sides keep their scales with K last.
	shape, last := shapeOf(f.scales), len(shapeOf(values))-1
	runs := tensor.Empty(b, append(slices.Clone(shape), shapeOf(values)[f.kAxis]/shape[last]), elem)
	scales := linalg.Broadcast(b, convertFloat(b, decodeScales(b, f.scales), elem), runs, []int64{int64(last + 1)}).Out()
	scales = tensor.CollapseShape(b, scales, groupsWithout(last+2, int64(last)))
	if f.kAxis != last {
		scales = transpose(b, scales, append(sequence(0, last-1), int64(last), int64(last-1)))
	}
	return arith.NewMulF(b, values, scales).Out()
}

func (f scaledFactor) decode(b ir.Site, elem ir.Type) *ir.Value {
	if elemOf(f.values) != ir.I8 {
		return convertFloat(b, f.values, elem)
	}
	switch f.format {
	case tt.ScaledE2M1:
		high := arith.NewShRUI(b, f.values, arith.ConstInt(b, f.values.Type(), 4)).Out()
		pairs := stack(b, f.packedAxis+1, f.values, high)
		return decodeNarrow(b, tensor.CollapseShape(b, pairs, groupsWithout(len(shapeOf(pairs)), int64(f.packedAxis))), 2, 1, elem)
	case tt.ScaledE2M3:
		return decodeNarrow(b, f.values, 2, 3, elem)
	case tt.ScaledE3M2:
		return decodeNarrow(b, f.values, 3, 2, elem)
	case tt.ScaledE5M2:
		return convertFloat(b, bitsAs(b, f.values, ir.Float(&apfloat.F8E5M2)), elem)
	default:
		return convertFloat(b, bitsAs(b, f.values, ir.Float(&apfloat.F8E4M3FN)), elem)
	}
}

func bitsAs(b ir.Site, v *ir.Value, elem ir.Type) *ir.Value {
	return arith.NewBitcast(b, ir.WithElem(v.Type(), elem), v).Out()
}

// decodeNarrow reads the floats in the low bits of bytes. It moves their fields to those of f8E4M3FN, where subnormals
// stay subnormal, and then makes up for the other bias.
func decodeNarrow(b ir.Site, bytes *ir.Value, exponentBits, fractionBits int64, elem ir.Type) *ir.Value {
	const wideFractionBits, wideBias, wideSignBit = 3, 7, 7
	field := func(mask, shift int64) *ir.Value {
		masked := arith.NewAndI(b, bytes, arith.ConstInt(b, bytes.Type(), mask)).Out()
		return arith.NewShLI(b, masked, arith.ConstInt(b, bytes.Type(), shift)).Out()
	}
	signBit, bias := exponentBits+fractionBits, 1<<(exponentBits-1)-1
	bits := arith.NewOrI(b, field(1<<signBit, wideSignBit-signBit), field(1<<signBit-1, wideFractionBits-fractionBits)).Out()
	values := convertFloat(b, bitsAs(b, bits, ir.Float(&apfloat.F8E4M3FN)), elem)
	return arith.NewMulF(b, values, arith.ConstFloat(b, values.Type(), math.Ldexp(1, wideBias-bias))).Out()
}

// decodeScales turns each byte s into 2^(s-127). That is the f32 whose exponent field is s, but for 0 and 255, which
// both need the top bit of the fraction: one to be 2^-127, the other to be NaN.
func decodeScales(b ir.Site, scales *ir.Value) *ir.Value {
	if elemOf(scales) != ir.I8 {
		return scales
	}
	const fractionBits = 23
	exponents := resizeUnsigned(b, scales, ir.I32)
	constant := func(n int64) *ir.Value { return arith.ConstInt(b, exponents.Type(), n) }
	is := func(n int64) *ir.Value { return arith.NewCmpI(b, exponents, constant(n), arith.CmpIPredicateEq).Out() }
	fractions := arith.NewSelect(b, arith.NewOrI(b, is(0), is(math.MaxUint8)).Out(), constant(1<<(fractionBits-1)), constant(0)).Out()
	return bitsAs(b, arith.NewOrI(b, arith.NewShLI(b, exponents, constant(fractionBits)).Out(), fractions).Out(), ir.F32)
}
