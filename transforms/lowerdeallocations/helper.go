package lowerdeallocations

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
)

func listOf(elem ir.Type) ir.Type { return ir.MemRef([]int64{ir.Dynamic}, elem) }

// addHelper adds the function that works out a bufferization.dealloc at run time, and returns its name. It takes the
// addresses to free, those to retain and the conditions; it writes which buffers to free, and the op's results.
func addHelper(table *ir.Op) string {
	b := &ir.Builder{Loc: table.Loc()}
	b.SetPoint(ir.AtEnd(table.Regions()[0].Entry()))
	params := []ir.Type{listOf(ir.Index), listOf(ir.Index), listOf(ir.I1), listOf(ir.I1), listOf(ir.I1)}
	helper := funcs.NewFunc(b, "dealloc_helper", ir.Function(params, nil)).SetSymVisibility("private")
	body := helper.Body().AddBlock(params...)
	freed, retained, conditions, verdicts, ownerships := body.Args()[0], body.Args()[1], body.Args()[2], body.Args()[3], body.Args()[4]
	b.SetPoint(ir.AtEnd(body))

	zero, one, yes, no := arith.ConstIndex(b, 0), arith.ConstIndex(b, 1), arith.ConstBool(b, true), arith.ConstBool(b, false)
	numFreed, numRetained := memref.NewDim(b, freed, zero).Out(), memref.NewDim(b, retained, zero).Out()
	load := func(list, i *ir.Value) *ir.Value { return memref.NewLoad(b, list, []*ir.Value{i}).Out() }
	store := func(v, list, i *ir.Value) []*ir.Value {
		memref.NewStore(b, v, list, []*ir.Value{i})
		return nil
	}
	forAll := func(n, start *ir.Value, holds func(j *ir.Value) *ir.Value) *ir.Value {
		return scf.BuildFor(b, zero, n, one, []*ir.Value{start}, func(j *ir.Value, soFar []*ir.Value) []*ir.Value {
			return arith.NewAndI(b, soFar[0], holds(j)).Results()
		}).Out()
	}

	scf.BuildFor(b, zero, numRetained, one, nil, func(j *ir.Value, _ []*ir.Value) []*ir.Value { return store(no, ownerships, j) })
	scf.BuildFor(b, zero, numFreed, one, nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
		own, condition := load(freed, i), load(conditions, i)
		unretained := forAll(numRetained, yes, func(j *ir.Value) *ir.Value {
			other := load(retained, j)
			scf.BuildIf(b, nil, arith.NewCmpI(b, other, own, arith.CmpIPredicateEq).Out(), func() []*ir.Value {
				return store(arith.NewOrI(b, load(ownerships, j), condition).Out(), ownerships, j)
			}, nil)
			return arith.NewCmpI(b, other, own, arith.CmpIPredicateNe).Out()
		})
		// An earlier view of the same allocation frees it only if its own condition holds.
		first := forAll(i, unretained, func(j *ir.Value) *ir.Value {
			differs := arith.NewCmpI(b, load(freed, j), own, arith.CmpIPredicateNe).Out()
			return arith.NewOrI(b, differs, arith.NewXOrI(b, load(conditions, j), yes).Out()).Out()
		})
		return store(arith.NewAndI(b, first, condition).Out(), verdicts, i)
	})
	funcs.NewReturn(b, nil)

	// Index the table without the helper, so that an earlier symbol keeps the name.
	var symbols ir.Symbols
	helper.Remove()
	symbols.In(table, helper.SymName())
	table.Regions()[0].Entry().Insert(helper.Op, nil)
	return symbols.Add(helper.Op)
}
