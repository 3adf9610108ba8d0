package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// A reducer is how LLVM reduces in one way.
type reducer struct {
	// masked is nil if there is no such intrinsic.
	plain, masked *ir.OpKind
	// An accumulator joins the result through the op combine, or else is kept if the comparison keep holds.
	combine *ir.OpKind
	keep    llvm.IntPredicate
}

var intReducers = [...]reducer{
	vector.CombiningKindAdd:   {plain: &llvm.VectorReduceAddKind, masked: &llvm.VpReduceAddKind, combine: &llvm.AddKind},
	vector.CombiningKindMul:   {plain: &llvm.VectorReduceMulKind, masked: &llvm.VpReduceMulKind, combine: &llvm.MulKind},
	vector.CombiningKindAnd:   {plain: &llvm.VectorReduceAndKind, masked: &llvm.VpReduceAndKind, combine: &llvm.AndKind},
	vector.CombiningKindOr:    {plain: &llvm.VectorReduceOrKind, masked: &llvm.VpReduceOrKind, combine: &llvm.OrKind},
	vector.CombiningKindXor:   {plain: &llvm.VectorReduceXorKind, masked: &llvm.VpReduceXorKind, combine: &llvm.XorKind},
	vector.CombiningKindMinui: {plain: &llvm.VectorReduceUminKind, masked: &llvm.VpReduceUminKind, keep: llvm.IntPredicateULE},
	vector.CombiningKindMinsi: {plain: &llvm.VectorReduceSminKind, masked: &llvm.VpReduceSminKind, keep: llvm.IntPredicateSLE},
	vector.CombiningKindMaxui: {plain: &llvm.VectorReduceUmaxKind, masked: &llvm.VpReduceUmaxKind, keep: llvm.IntPredicateUGE},
	vector.CombiningKindMaxsi: {plain: &llvm.VectorReduceSmaxKind, masked: &llvm.VpReduceSmaxKind, keep: llvm.IntPredicateSGE},
}

// Sums and products of floats depend on the order, so their intrinsics take the accumulator themselves.
var floatReducers = [...]reducer{
	vector.CombiningKindAdd:      {plain: &llvm.VectorReduceFaddKind, masked: &llvm.VpReduceFaddKind},
	vector.CombiningKindMul:      {plain: &llvm.VectorReduceFmulKind, masked: &llvm.VpReduceFmulKind},
	vector.CombiningKindMinnumf:  {plain: &llvm.VectorReduceFminKind, masked: &llvm.VpReduceFminKind, combine: &llvm.MinNumKind},
	vector.CombiningKindMaxnumf:  {plain: &llvm.VectorReduceFmaxKind, masked: &llvm.VpReduceFmaxKind, combine: &llvm.MaxNumKind},
	vector.CombiningKindMinimumf: {plain: &llvm.VectorReduceFminimumKind, combine: &llvm.MinimumKind},
	vector.CombiningKindMaximumf: {plain: &llvm.VectorReduceFmaximumKind, combine: &llvm.MaximumKind},
}

// A reduction is a vector.reduction with its operands converted.
type reduction struct {
	reducer
	rw         *llvmtypes.Rewriter
	kind       vector.CombiningKind
	elem       ir.Type
	lanes, acc *ir.Value // acc may be nil.
	flags      llvm.Fastmath
}

func reductionOf(rw *llvmtypes.Rewriter, op vector.ReductionOp) (r reduction, ok bool) {
	if llvmtypes.HasForeignFloat(op.Op) {
		return r, rw.Refuse("LLVM has no such floating-point type")
	}
	r = reduction{rw: rw, kind: op.KindProp(), elem: rw.Type(op.Type()), flags: llvmtypes.Fastmath(op.Fastmath())}
	if ir.IsFloat(r.elem) {
		r.reducer = floatReducers[r.kind]
	} else {
		r.reducer = intReducers[r.kind]
	}
	r.lanes, r.acc = rw.Converted(op.Vector()), rw.Converted(op.Acc())
	return r, true
}

func (opts Options) lowerReduction(rw *llvmtypes.Rewriter, op vector.ReductionOp) bool {
	if vector.IsMasked(op) {
		return false
	}
	r, ok := reductionOf(rw, op)
	if opts.Reassociate {
		r.flags |= llvm.FastmathReassoc
	}
	return ok && rw.With(op, r.ofAllLanes())
}

func lowerMaskedReduction(rw *llvmtypes.Rewriter, around vector.MaskOp) bool {
	op, ok := ir.As[vector.ReductionOp](around.Masked())
	if !ok || !rw.CanConvert(op.Operands()) {
		return false
	}
	r, ok := reductionOf(rw, op)
	if !ok {
		return false
	}
	mask := rw.Converted(around.Mask())
	if r.masked != nil {
		return rw.With(around, r.build(r.masked, r.start(), r.lanes, mask, laneCount(rw, r.lanes)).Out())
	}
	filler := llvm.NewConstant(rw, r.lanes.Type(), ir.Dense(vector.TypeOf(r.lanes), r.neutral())).Out()
	r.lanes = llvm.NewSelect(rw, mask, r.lanes, filler).Out()
	return rw.With(around, r.ofAllLanes())
}

func (r *reduction) build(kind *ir.OpKind, operands ...*ir.Value) *ir.Op {
	state := ir.Begin(r.rw, kind).Returns(r.elem)
	state.Operands = append(state.Operands, operands...)
	return state.Finish()
}

func (r *reduction) ofAllLanes() *ir.Value {
	if ir.IsFloat(r.elem) {
		return r.ofFloats()
	}
	result := r.build(r.plain, r.lanes).Out()
	switch {
	case r.acc == nil:
		return result
	case r.combine != nil:
		return r.build(r.combine, r.acc, result).Out()
	}
	return llvm.NewSelect(r.rw, llvm.NewICmp(r.rw, r.acc, result, r.keep).Out(), r.acc, result).Out()
}

func (r *reduction) ofFloats() *ir.Value {
	operands := []*ir.Value{r.lanes}
	if r.combine == nil {
		operands = []*ir.Value{r.start(), r.lanes}
	}
	result := r.build(r.plain, operands...)
	llvm.SetFastmath(result, r.flags)
	if r.combine != nil && r.acc != nil {
		result = r.build(r.combine, result.Out(), r.acc)
	}
	return result.Out()
}

func (r *reduction) start() *ir.Value {
	if r.acc != nil {
		return r.acc
	}
	return llvm.NewConstant(r.rw, r.elem, r.neutral()).Out()
}

// neutral returns the result of reducing no lanes.
func (r *reduction) neutral() ir.Attr {
	if float, ok := r.elem.(*ir.FloatType); ok {
		extreme := apfloat.Inf
		if r.flags&llvm.FastmathNinf != 0 { // An infinity would make the result poison.
			extreme = apfloat.Largest
		}
		switch r.kind {
		case vector.CombiningKindMul:
			return ir.FloatNear(float, 1)
		case vector.CombiningKindMinnumf, vector.CombiningKindMaxnumf:
			return ir.FloatOf(apfloat.NaN(float.Format(), r.kind == vector.CombiningKindMinnumf))
		case vector.CombiningKindMinimumf, vector.CombiningKindMaximumf:
			return ir.FloatOf(extreme(float.Format(), r.kind == vector.CombiningKindMaximumf))
		}
		return ir.ZeroOf(float)
	}
	switch width := ir.BitWidth(r.elem); r.kind {
	case vector.CombiningKindMul:
		return ir.Integer(r.elem, 1)
	case vector.CombiningKindAnd, vector.CombiningKindMinui:
		return ir.IntegerOf(r.elem, apint.AllOnes(width))
	case vector.CombiningKindMinsi:
		return ir.IntegerOf(r.elem, apint.MaxSigned(width))
	case vector.CombiningKindMaxsi:
		return ir.IntegerOf(r.elem, apint.MinSigned(width))
	}
	return ir.ZeroOf(r.elem)
}

// laneCount builds the length of a line, as an i32.
func laneCount(site ir.Site, line *ir.Value) *ir.Value {
	count := llvm.NewInt(site, ir.I32, vector.TypeOf(line).Shape()[0]).Out()
	if !isScalable(line) {
		return count
	}
	return arith.NewMulI(site, count, arith.NewIndexCast(site, ir.I32, vector.NewVscale(site).Out()).Out()).Out()
}
