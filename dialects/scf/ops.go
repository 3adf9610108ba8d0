// Package scf declares structured control flow: loops and conditionals whose bodies are regions.
package scf

import "github.com/strata-compiler/strata/ir"

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the scf dialect.
type Dialect struct{}

var anyResults = []ir.ValueDef{{Name: "results", Arity: ir.Variadic}}

// endsWith blames the op itself for a region that ends wrongly, where ir.ImplicitTerminator would blame the last op.
type endsWith struct{ kind *ir.OpKind }

// Verify implements ir.Trait.
func (t endsWith) Verify(op *ir.Op) error {
	for _, region := range op.Regions() {
		if last := region.Entry().Last(); last != nil && last.Kind() != t.kind {
			return op.Errorf("expects body to terminate with '%s'", t.kind.Name()).Notef(last.Loc(), "terminator here")
		}
	}
	return nil
}

var forOp = ir.OpDef{
	Name:    "scf.for",
	Doc:     "Runs its body for each step from a lower bound to just below an upper one, carrying values along.",
	Example: "%last = scf.for %i = %lb to %ub step %step iter_args(%x = %init) -> (f32) {\n  scf.yield %x : f32\n}",
	Operands: []ir.ValueDef{
		{Name: "lowerBound", Type: &ir.AnySignlessIntOrIndex},
		{Name: "upperBound", Type: &ir.AnySignlessIntOrIndex},
		{Name: "step", Type: &ir.AnySignlessIntOrIndex},
		{Name: "initArgs", Arity: ir.Variadic},
	},
	Results: anyResults,
	Props:   []ir.PropDef{{Name: "unsignedCmp", Attr: &ir.UnitProp, Optional: true}},
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.RecursiveEffects | ir.SingleBlock | ir.AllocationScope,
	Traits:  []ir.Trait{ir.SameType{"lowerBound", "upperBound", "step"}, ir.ImplicitTerminator{Kind: &YieldKind}},
}

var ifOp = ir.OpDef{
	Name:     "scf.if",
	Doc:      "Runs one of two regions, and gives what that one yields.",
	Example:  "%x = scf.if %cond -> (f32) {\n  scf.yield %a : f32\n} else {\n  scf.yield %b : f32\n}",
	Operands: []ir.ValueDef{{Name: "condition", Type: &ir.OnlyI1}},
	Results:  anyResults,
	Regions:  []ir.RegionDef{{Name: "thenRegion", OneBlock: true}, {Name: "elseRegion"}},
	Flags:    ir.RecursiveEffects | ir.Speculatable | ir.SingleBlock | ir.NoRegionArguments,
	Traits:   []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}},
}

var whileOp = ir.OpDef{
	Name: "scf.while",
	Doc:  "Runs its two regions in turn, until the condition that ends the first is false.",
	Example: "%last = scf.while (%x = %init) : (f32) -> f32 {\n  scf.condition(%more) %x : f32\n} do {\n" +
		"^bb0(%y: f32):\n  scf.yield %y : f32\n}",
	Operands: []ir.ValueDef{{Name: "inits", Arity: ir.Variadic}},
	Results:  anyResults,
	Regions:  []ir.RegionDef{{Name: "before", OneBlock: true}, {Name: "after", OneBlock: true}},
	Flags:    ir.RecursiveEffects | ir.SingleBlock,
}

var conditionOp = ir.OpDef{
	Name:     "scf.condition",
	Doc:      "Passes values to a while loop's second region if a condition holds, and otherwise out of the loop.",
	Example:  "scf.condition(%more) %x : f32",
	Operands: []ir.ValueDef{{Name: "condition", Type: &ir.OnlyI1}, {Name: "args", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"scf.while"}},
	Format:   "`(` $condition `)` attr-dict ($args^ `:` type($args))?",
}

var yieldOp = ir.OpDef{
	Name:     "scf.yield",
	Doc:      "Ends a region, and passes values to the op around it.",
	Example:  "scf.yield %x : f32",
	Operands: anyResults,
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"}},
	Format:   "attr-dict ($results^ `:` type($results))?",
}

var executeRegionOp = ir.OpDef{
	Name:    "scf.execute_region",
	Doc:     "Runs a region, which may have several blocks, exactly once.",
	Example: "%y = scf.execute_region -> i32 {\n  scf.yield %x : i32\n}",
	Results: anyResults,
	Props:   []ir.PropDef{{Name: "no_inline", Attr: &ir.UnitProp, Optional: true}},
	Regions: []ir.RegionDef{{Name: "region"}},
	Flags:   ir.RecursiveEffects,
}

var indexSwitchOp = ir.OpDef{
	Name:     "scf.index_switch",
	Doc:      "Runs the region whose case equals an index, or else the default region.",
	Example:  "scf.index_switch %i\ncase 2 {\n  scf.yield\n}\ndefault {\n}",
	Operands: []ir.ValueDef{{Name: "arg", Type: &ir.OnlyIndex}},
	Results:  anyResults,
	Props:    []ir.PropDef{{Name: "cases", Attr: &ir.I64Array}},
	Regions:  []ir.RegionDef{{Name: "defaultRegion", OneBlock: true}, {Name: "caseRegions", Arity: ir.Variadic, OneBlock: true}},
	Flags:    ir.RecursiveEffects | ir.SingleBlock,
	Traits:   []ir.Trait{endsWith{&YieldKind}, ir.ImplicitTerminator{Kind: &YieldKind}},
}

var parallelOp = ir.OpDef{
	Name:    "scf.parallel",
	Doc:     "Runs its body for each point of a grid, in any order, and reduces the values that it gives.",
	Example: "scf.parallel (%i) = (%lb) to (%ub) step (%step) {\n  scf.reduce\n}",
	Operands: []ir.ValueDef{
		{Name: "lowerBound", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "upperBound", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "step", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "initVals", Arity: ir.Variadic},
	},
	Results: anyResults,
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.RecursiveEffects | ir.SingleBlock | ir.AllocationScope,
	Traits:  []ir.Trait{endsWith{&ReduceKind}, ir.ImplicitTerminator{Kind: &ReduceKind}},
}

var reduceOp = ir.OpDef{
	Name:     "scf.reduce",
	Doc:      "Ends a parallel loop's body, with a region for each result that says how to combine two of its values.",
	Example:  "scf.reduce(%x : f32) {\n^bb0(%a: f32, %b: f32):\n  scf.reduce.return %a : f32\n}",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Regions:  []ir.RegionDef{{Name: "reductions", Arity: ir.Variadic, OneBlock: true}},
	Flags:    ir.RecursiveEffects | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"scf.parallel"}},
	Format:   "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict",
}

var reduceReturnOp = ir.OpDef{
	Name:     "scf.reduce.return",
	Doc:      "Gives the combination of a reduction's two arguments.",
	Example:  "scf.reduce.return %sum : f32",
	Operands: []ir.ValueDef{{Name: "result"}},
	Flags:    ir.Pure | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"scf.reduce"}},
	Format:   "$result attr-dict `:` type($result)",
}

var deviceMapping = ir.AttrKind[*ir.ArrayAttr]{
	Summary: "Device Mapping array attribute",
	Is:      func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.Isa[ir.DialectAttr]) },
}

var forallOp = ir.OpDef{
	Name:    "scf.forall",
	Doc:     "Runs its body on one virtual thread for each point of a grid; the threads write parts of shared tensors.",
	Example: "scf.forall (%i, %j) in (4, %n) {\n}",
	Operands: []ir.ValueDef{
		{Name: "dynamicLowerBound", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "dynamicUpperBound", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "dynamicStep", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "outputs", Type: &ir.AnyRankedTensor, Arity: ir.Variadic},
	},
	Results: anyResults,
	Props: []ir.PropDef{
		{Name: "staticLowerBound", Attr: &ir.I64Array},
		{Name: "staticUpperBound", Attr: &ir.I64Array},
		{Name: "staticStep", Attr: &ir.I64Array},
		{Name: "mapping", Attr: &deviceMapping, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.RecursiveEffects | ir.SingleBlock | ir.AllocationScope,
	Traits:  []ir.Trait{ir.ImplicitTerminator{Kind: &InParallelKind}},
}

var inParallelOp = ir.OpDef{
	Name:    "scf.forall.in_parallel",
	Doc:     "Ends a forall's body, and holds the ops that write a thread's parts of the shared tensors.",
	Example: "scf.forall.in_parallel {\n}",
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.Pure | ir.Terminator | ir.SingleBlock | ir.NoTerminator | ir.GraphRegions,
	Traits:  []ir.Trait{ir.HasParent{"scf.forall"}},
}
