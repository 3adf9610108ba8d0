package rewrite

import "github.com/strata-compiler/strata/ir"

// Constant builds a constant of type t as the dialect does. It returns nil if the dialect cannot.
func (rw *Rewriter) Constant(dialect ir.Dialect, value ir.Attr, t ir.Type) *ir.Value {
	if materializer, ok := dialect.(ir.ConstantMaterializer); ok {
		if op := materializer.MaterializeConstant(&rw.Builder, value, t); op != nil {
			return op.Out()
		}
	}
	return nil
}

// Folded folds an op of one result that was just built, and returns what stands for that result:
//
//	sum := rw.Folded(arith.NewAddI(rw, a, b))
func (rw *Rewriter) Folded(op ir.View) *ir.Value {
	var one [1]*ir.Value
	return rw.appendFolded(one[:0], op.Operation())[0]
}

// FoldedAll is Folded for an op with any number of results.
func (rw *Rewriter) FoldedAll(op ir.View) []*ir.Value { return rw.appendFolded(nil, op.Operation()) }

func (rw *Rewriter) appendFolded(values []*ir.Value, op *ir.Op) []*ir.Value {
	for {
		replacements, changed := rw.TryFold(values, op)
		if len(replacements) > 0 {
			rw.Replace(op, replacements...)
			return replacements
		}
		if !changed {
			return append(values, op.Results()...)
		}
	}
}

// A RunFolder can fold together with the ops that follow it, where one at a time would each copy a large constant.
type RunFolder interface {
	// FoldRun is a pattern that the greedy driver tries before the op's own fold.
	FoldRun(rw *Rewriter) bool
}

// A PartFolder can hand part of its work to ops before it, which [ir.Folder] cannot express.
type PartFolder interface {
	ir.Folder
	// FoldPart runs before Fold. It may put ops just before its own, which must stay.
	FoldPart(rw *Rewriter) bool
}

// FoldPart folds a [PartFolder]'s part, and reports whether that changed anything.
func (rw *Rewriter) FoldPart(op *ir.Op) bool {
	folder, ok := ir.ViewOf(op).(PartFolder)
	if ok = ok && folder.FoldPart(rw); ok {
		rw.modified(op)
	}
	return ok
}

// Fold replaces op with what it folds to, or changes it in place, and reports whether it did either.
func (rw *Rewriter) Fold(op *ir.Op) bool {
	var few [4]*ir.Value
	inPart := rw.FoldPart(op)
	replacements, changed := rw.TryFold(few[:0], op)
	if len(replacements) > 0 {
		rw.Replace(op, replacements...)
	}
	return inPart || changed
}

// TryFold is Fold, but folds no part, and leaves the replacing to its caller.
// It appends the replacements, if any, to an empty slice.
func (rw *Rewriter) TryFold(values []*ir.Value, op *ir.Op) (replacements []*ir.Value, changed bool) {
	if op.Has(ir.ConstantLike) {
		return nil, false
	}
	rw.consts = ir.AppendConstants(rw.consts[:0], op.Operands())
	folded := rw.chains.Fold(op, rw.consts)
	if !folded.Replaces() {
		if folded.InPlace {
			rw.modified(op)
		}
		return nil, folded.InPlace
	}
	point, loc, previous := rw.Point(), rw.Loc, op.Prev()
	rw.At(op)
	for i, result := range op.Results() {
		v := folded.Result(i).Value
		if v == nil {
			v = rw.Constant(op.Kind().Dialect, folded.Result(i).Attr, result.Type())
		}
		// Only in a graph region or in unreachable code can an op fold to its own result.
		if v == nil || v.DefiningOp() == op {
			for constant := op.Prev(); constant != previous; {
				next := constant.Prev()
				rw.Erase(constant)
				constant = next
			}
			values = nil
			break
		}
		values = append(values, v)
	}
	rw.SetPoint(point)
	rw.Loc = loc
	return values, values != nil
}

// MayFold reports whether [Rewriter.Fold] can ever change an op of this kind.
func MayFold(kind *ir.OpKind) bool {
	_, hasFold := ir.Implements[ir.Folder](kind)
	flags := kind.Def().Flags
	return flags&ir.ConstantLike == 0 && (hasFold || flags&(ir.Commutative|ir.Idempotent|ir.Involution) != 0)
}
