// Package lowerdeallocations is the bufferization-lower-deallocations pass.
package lowerdeallocations

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is bufferization-lower-deallocations.
var Pass = pass.Def[pass.NoOptions]{
	Name: "bufferization-lower-deallocations",
	Doc:  "Lowers bufferization.dealloc to memref.dealloc, under conditions that compare pointers.",
	Run:  func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error { return Lower(root) },
}

// Lower lowers each bufferization.dealloc inside root. One that frees several buffers calls a helper, which is added
// to its module; root must then hold that module.
func Lower(root *ir.Op) error {
	var rw rewrite.Rewriter
	var helpers ir.Table[ir.Op, string]
	for _, op := range ir.Collect[bufferization.DeallocOp](root) {
		rw.At(op.Op)
		switch len(op.Memrefs()) {
		case 0:
			rw.Replace(op, slices.Repeat([]*ir.Value{arith.ConstBool(&rw, false)}, len(op.Results()))...)
		case 1:
			lowerOne(&rw, op)
		default:
			table := ir.EnclosingWith(op.Op, ir.SymbolTable)
			if table == nil || !root.Contains(table) {
				return ir.Errorf(op.Loc(), "library function required for generic lowering, but cannot be automatically inserted when operating on functions")
			}
			if !helpers.Has(table) {
				helpers.Set(table, addHelper(table))
			}
			lowerMany(&rw, op, helpers.Get(table))
		}
	}
	return nil
}

func freeIf(rw *rewrite.Rewriter, condition, buffer *ir.Value) {
	scf.BuildIf(rw, nil, condition, func() []*ir.Value {
		memref.NewDealloc(rw, buffer)
		return nil
	}, nil)
}

func address(rw *rewrite.Rewriter, buffer *ir.Value) *ir.Value {
	return memref.NewExtractAlignedPointerAsIndex(rw, buffer).Out()
}

func lowerOne(rw *rewrite.Rewriter, op bufferization.DeallocOp) {
	buffer, condition := op.Memrefs()[0], op.Conditions()[0]
	if len(op.Retained()) == 0 {
		freeIf(rw, condition, buffer)
		rw.Erase(op)
		return
	}
	own, differs := address(rw, buffer), make([]*ir.Value, len(op.Retained()))
	for i, retained := range op.Retained() {
		differs[i] = arith.NewCmpI(rw, own, address(rw, retained), arith.CmpIPredicateNe).Out()
	}
	unretained := differs[0]
	for _, next := range differs[1:] {
		unretained = arith.NewAndI(rw, unretained, next).Out()
	}
	freeIf(rw, arith.NewAndI(rw, unretained, condition).Out(), buffer)
	ones, results := arith.ConstBool(rw, true), make([]*ir.Value, len(differs))
	for i := range results {
		results[i] = arith.NewAndI(rw, arith.NewXOrI(rw, differs[i], ones).Out(), condition).Out()
	}
	rw.Replace(op, results...)
}

// lowerMany hands the helper lists, so that the code grows with the number of buffers rather than of pairs.
func lowerMany(rw *rewrite.Rewriter, op bufferization.DeallocOp, helper string) {
	list := func(values []*ir.Value, elem ir.Type) *ir.Value {
		return memref.NewAlloc(rw, ir.MemRef([]int64{int64(len(values))}, elem), nil, nil).Out()
	}
	at := func(i int) []*ir.Value { return []*ir.Value{arith.ConstIndex(rw, int64(i))} }
	fill := func(list *ir.Value, values []*ir.Value) {
		for i, v := range values {
			if ir.IsMemRef(v.Type()) {
				v = address(rw, v)
			}
			memref.NewStore(rw, v, list, at(i))
		}
	}
	unsized := func(list *ir.Value) *ir.Value { return memref.Cast(rw, list, listOf(ir.ElemOf(list.Type()))) }

	freed, conditions, retained := list(op.Memrefs(), ir.Index), list(op.Conditions(), ir.I1), list(op.Retained(), ir.Index)
	fill(freed, op.Memrefs())
	fill(conditions, op.Conditions())
	fill(retained, op.Retained())
	freedArg, conditionsArg, retainedArg := unsized(freed), unsized(conditions), unsized(retained)
	verdicts, ownerships := list(op.Memrefs(), ir.I1), list(op.Retained(), ir.I1)
	funcs.NewCall(rw, nil, []*ir.Value{freedArg, retainedArg, conditionsArg, unsized(verdicts), unsized(ownerships)}, helper)

	for i, buffer := range op.Memrefs() {
		freeIf(rw, memref.NewLoad(rw, verdicts, at(i)).Out(), buffer)
	}
	results := make([]*ir.Value, len(op.Retained()))
	for i := range results {
		results[i] = memref.NewLoad(rw, ownerships, at(i)).Out()
	}
	for _, list := range []*ir.Value{freed, retained, conditions, verdicts, ownerships} {
		memref.NewDealloc(rw, list)
	}
	rw.Replace(op, results...)
}
