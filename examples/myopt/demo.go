package main

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the demo dialect.
type Dialect struct{}

var clampOp = ir.OpDef{
	Name:     "demo.clamp",
	Doc:      "Limits a value to at most a bound.",
	Example:  "%y = demo.clamp %x to 6",
	Operands: []ir.ValueDef{{Name: "input", Type: &int64Only}},
	Results:  []ir.ValueDef{{Name: "result", Type: &int64Only}},
	Props:    []ir.PropDef{{Name: "bound", Attr: &ir.I64Prop}},
	Flags:    ir.Pure,
	Format:   "$input `to` $bound attr-dict",
}

var int64Only = ir.TypeConstraint{Summary: "i64", Exactly: ir.I64}

// Canonicalize rewrites clamp(clamp(x, a), b) to clamp(x, min(a, b)).
func (op ClampOp) Canonicalize(rw *rewrite.Rewriter) bool {
	inner, ok := ir.DefinedBy[ClampOp](op.Input())
	if ok {
		rw.ReplaceWithOp(op, NewClamp(rw, inner.Input(), min(inner.Bound(), op.Bound())))
	}
	return ok
}

func lowerClamp(rw *convert.Rewriter, op ClampOp) bool {
	rw.ReplaceWithOp(op, arith.NewMinSI(rw, op.Input(), arith.ConstInt(rw, ir.I64, op.Bound())))
	return true
}

var lowerDemo = pass.Def[pass.NoOptions]{
	Name:  "lower-demo",
	Doc:   "Lowers the demo dialect to arith.",
	Scope: pass.Local,
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		return convert.Partial(root, convert.Config{
			Target:   convert.Target{Illegal: []ir.Dialect{Dialect{}}, Legal: []ir.Dialect{arith.Dialect{}}},
			Patterns: []convert.Pattern{convert.On(lowerClamp)},
		})
	},
}
