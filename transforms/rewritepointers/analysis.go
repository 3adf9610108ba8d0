package rewritepointers

import (
	"cmp"
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
)

// An analysis finds forms and lanes on demand. It builds what they need beside the ops that they describe, and leaves
// what goes unused to the clean-up.
type analysis struct {
	emitter
	forms     ir.Table[ir.Value, form]
	masks     ir.Table[ir.Value, lanes]
	junctions ir.Table[ir.Value, *junction]
	blockRank ir.Table[ir.Block, int]

	round        int
	active       []*junction // Those that this round has reached.
	replacements []replacement
	err          error
}

type replacement struct{ from, to *ir.Value }

func (a *analysis) replace(from, to *ir.Value) {
	a.replacements = append(a.replacements, replacement{from, to})
}

// solve describes every access and every compound value. It first assumes that little changes round each loop, and
// starts again with weaker assumptions until they hold.
func (a *analysis) solve(ops []*ir.Op) (accesses []access, err error) {
	for widened := true; widened && a.err == nil; {
		a.round++
		a.forms.Clear()
		a.masks.Clear()
		a.active, accesses, widened = a.active[:0], accesses[:0], false
		for _, op := range ops {
			visitCompounds(op, func(v *ir.Value) { a.formOf(v) })
			a.leaveFunction(op)
			if needsRewriting(op) {
				accesses = append(accesses, a.describe(op))
			}
		}
		for i := 0; i < len(a.active); i++ {
			widened = a.admitSources(a.active[i]) || widened
		}
	}
	return accesses, a.err
}

// beside runs build just before the op that defines v, or at the start of v's block.
func (a *analysis) beside(v *ir.Value, build func()) {
	point := ir.AfterValue(v)
	if op := v.DefiningOp(); op != nil {
		point = ir.Before(op)
	}
	a.at(point, v.Loc(), build)
}

func (a *analysis) at(point ir.Point, loc ir.Loc, build func()) {
	a.Within(point, func() {
		a.Loc = loc
		build()
	})
}

// formOf describes a compound value, or a tensor of integers.
func (a *analysis) formOf(v *ir.Value) form {
	if known := a.forms.Find(v); known != nil {
		return *known
	}
	var f form
	found := false
	if j := a.junctionOf(v); j != nil {
		f, found = a.enter(j, v)
	} else if op := v.DefiningOp(); op != nil && len(op.Regions()) == 0 {
		a.beside(v, func() { f, found = a.derive(op, v) })
	}
	if !found {
		a.at(ir.AfterValue(v), v.Loc(), func() { f = a.unknown(v) })
	}
	a.forms.Set(v, f)
	return f
}

func (a *analysis) unknown(v *ir.Value) form {
	if !isCompound(v.Type()) {
		return a.opaque(v)
	}
	if a.err == nil {
		owner := cmp.Or(v.DefiningOp(), v.Block().Parent())
		a.err = owner.Errorf("gives %v, which cannot be traced to a base pointer and offsets", v.Type())
	}
	f := zeroForm(v.Type())
	f.base = a.null(baseType(v.Type()))
	return f
}

// derive describes v, a result of op, from op's operands.
func (a *analysis) derive(op *ir.Op, v *ir.Value) (form, bool) {
	if m, ok := moveOf(op); ok {
		return a.movedForm(a.formOf(op.Operand(0)), m), true
	}
	switch op.Kind() {
	case &tt.ReshapeKind:
		if f, ok := a.reshapedForm(a.formOf(op.Operand(0)), shapeOf(v)); ok {
			return f, true
		}
	case &arith.SelectKind:
		if condition := op.Operand(0); condition.Type() == ir.I1 {
			return a.selected(condition, v.Type(), a.formOf(op.Operand(1)), a.formOf(op.Operand(2))), true
		}
	}
	if isCompound(v.Type()) {
		return a.derivePointers(op, v)
	}
	return a.deriveIntegers(op)
}

func (a *analysis) deriveIntegers(op *ir.Op) (form, bool) {
	if len(op.Results()) != 1 || ir.BitWidth(elemOf(op.Out())) > 64 {
		return form{}, false
	}
	f := zeroForm(op.Type())
	if n, ok := ir.ConstInt(op.Out()); ok {
		return f.withOffset(constant(n.Int64())), true
	}
	if op.Kind() == &tt.SplatKind {
		return f.withOffset(numberOf(op.Operand(0))), true
	}
	if ir.BitWidth(f.elem) < 32 {
		return form{}, false // Narrow integers wrap around in earnest.
	}
	switch op.Kind() {
	case &tt.MakeRangeKind:
		f.numbers[0], f.numbers[1] = constant(tt.MakeRangeOp{Op: op}.Start()), constant(min(f.shape[0]-1, 1))
		return f, true
	case &arith.ExtSIKind:
		return a.extended(a.formOf(op.Operand(0)), f.elem), true
	case &arith.AddIKind:
		f = a.sum(a.formOf(op.Operand(0)), a.formOf(op.Operand(1)))
	case &arith.SubIKind:
		f = a.sum(a.formOf(op.Operand(0)), a.scaled(a.formOf(op.Operand(1)), constant(-1)))
	case &arith.MulIKind:
		x, y := a.formOf(op.Operand(0)), a.formOf(op.Operand(1))
		if !y.isUniform() {
			x, y = y, x
		}
		if !y.isUniform() {
			return form{}, false
		}
		f = a.scaled(x, y.offset())
	case &arith.ShLIKind:
		shift, ok := ir.ConstInt(op.Operand(1))
		if !ok || shift.Uint64() >= uint64(ir.BitWidth(f.elem)) {
			return form{}, false
		}
		f = a.scaled(a.formOf(op.Operand(0)), wrapped(f.elem, 1<<shift.Uint64()))
	default:
		return form{}, false
	}
	// A tensor that is scattered on every dim describes itself best.
	return f, !wrapsAround(f) && (f.scattered == nil || !slices.Equal(shapeOf(f.scattered), f.shape))
}

// wrapsAround reports whether a stride is so long that the lanes cannot all fit their type, as in a hash.
func wrapsAround(f form) bool {
	largest := int64(math.MaxInt64) >> (64 - ir.BitWidth(f.elem))
	for dim, stride := range f.strides() {
		if limit := largest / f.shape[dim]; stride.Value == nil && (stride.Static > limit || stride.Static < -limit) {
			return true
		}
	}
	return false
}

func (a *analysis) derivePointers(op *ir.Op, v *ir.Value) (form, bool) {
	f := zeroForm(v.Type())
	switch op.Kind() {
	case &tt.SplatKind:
		f.base = op.Operand(0)
	case &tt.AddPtrKind:
		f = a.sum(a.formOf(op.Operand(0)), a.extended(a.formOf(op.Operand(1)), ir.I64))
	case &tt.MakeTensorPtrKind:
		f.base = op.Operand(0)
		for i, operand := range op.Operands()[1:] {
			f.numbers[i] = a.resize(ir.I64, numberOf(operand))
		}
	case &tt.AdvanceKind:
		_, _, deltas := f.blockParts()
		for dim, delta := range op.Operands()[1:] {
			deltas[dim] = a.resize(ir.I64, numberOf(delta))
		}
		f = a.sum(a.formOf(op.Operand(0)), f)
	case &ub.PoisonKind:
		f.base = a.null(baseType(v.Type()))
	default:
		if tt.BlockOf(v.Type()) != nil || slices.ContainsFunc(op.Operands(), isBlockPointer) {
			return form{}, false
		}
		return a.deriveScattered(op, v)
	}
	return f, true
}

func isBlockPointer(v *ir.Value) bool { return tt.BlockOf(v.Type()) != nil }

// deriveScattered describes the pointers that casts and shuffles give.
func (a *analysis) deriveScattered(op *ir.Op, v *ir.Value) (form, bool) {
	switch op.Kind() {
	case &tt.IntToPtrKind:
		return a.atAddresses(elemOf(v), op.Operand(0)), true
	case &tt.BitcastKind:
		f := a.formOf(op.Operand(0))
		from, to := tt.ByteSize(pointeeOf(f.base)), tt.ByteSize(pointeeOf(v))
		if from%to != 0 {
			return a.atAddresses(elemOf(v), a.addresses(f)), true
		}
		f.base = a.repoint(f.base, pointeeOf(v))
		return a.scaled(f, constant(from/to)), true
	case &arith.SelectKind, &tt.ReshapeKind, &tt.JoinKind, &tt.SplitKind, &tt.CatKind, &tt.GatherKind:
		base, operands := a.onOneBase(op.Operands())
		s := ir.BeginLike(a, op)
		copy(s.Operands, operands)
		for _, result := range op.Results() {
			s.Types = append(s.Types, ir.WithElem(result.Type(), ir.I64))
		}
		return a.pointing(base, s.Finish().Result(v.Index())), true
	}
	return form{}, false
}

// onOneBase replaces each tensor of pointers with its offsets from the first one's base.
func (a *analysis) onOneBase(values []*ir.Value) (base *ir.Value, replaced []*ir.Value) {
	replaced = slices.Clone(values)
	for i, v := range values {
		if isCompound(v.Type()) {
			f := a.formOf(v)
			base = cmp.Or(base, f.base)
			replaced[i] = a.offsets(a.rebased(f, base))
		}
	}
	return base, replaced
}

// emitConversion replaces an op that makes integers, or one pointer, from a tensor of pointers.
func (a *analysis) emitConversion(op *ir.Op) {
	kind := op.Kind()
	if kind != &tt.PtrToIntKind && kind != &tt.UnsplatKind || !isCompound(op.Operand(0).Type()) || isBlockPointer(op.Operand(0)) {
		return
	}
	a.At(op)
	if f := a.formOf(op.Operand(0)); kind == &tt.PtrToIntKind {
		a.replace(op.Out(), a.addresses(f))
	} else {
		a.replace(op.Out(), a.advance(f.base, f.offset()))
	}
}
