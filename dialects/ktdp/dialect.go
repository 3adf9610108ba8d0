// Package ktdp declares the dialect of KTIR, the input of IBM Spyre's compiler.
//
// Every core of a grid runs the same function. It sees memory through views, names the coordinates that it wants with
// access tiles, and moves whole tiles to and from tensors. There are no masks and no padding, and addresses count
// elements rather than bytes.
package ktdp

import "github.com/strata-compiler/strata/ir"

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the ktdp dialect.
type Dialect struct{}

// GridAttr is the attribute of a kernel's func.func that lists the number of cores on each axis.
const GridAttr = "grid"

// RefusedOp implements ir.OpRefuser.
func (Dialect) RefusedOp(name string) string {
	switch name {
	case "ktdp.reduce", "ktdp.transfer":
		return "it was private to ktir-cpu; use ktdp.inter_tile_produce and a delivery op instead"
	case "ktdp.coreid":
		return "it was private to ktir-cpu; use ktdp.get_compute_tile_id instead"
	}
	return ""
}

var getComputeTileIDOp = ir.OpDef{
	Name:    "ktdp.get_compute_tile_id",
	Doc:     "Gives the running core's coordinate on each of the grid's first axes.",
	Example: "%x, %y = ktdp.get_compute_tile_id : index, index",
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex, Arity: ir.Variadic}},
	Flags:   ir.Pure,
	Format:  "attr-dict `:` type($result)",
}

// Verify implements ir.Verifier.
func (op GetComputeTileIDOp) Verify() error {
	if len(op.Results()) == 0 {
		return op.Errorf("must return at least one index (num tile-grid dims >= 1)")
	}
	return nil
}

var extractKind = ir.Enum[Extract]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "value", Value: 0},
	{Keyword: "granularity", Value: 1},
	{Keyword: "upperbound", Value: 2, Go: "UpperBound"},
}}

var runtimeArgExtractOp = ir.OpDef{
	Name:     "ktdp.runtime_arg_extract",
	Doc:      "Gives a launch-time argument's value, or the granularity or upper bound in its type.",
	Example:  "%n = ktdp.runtime_arg_extract value from %arg : <index, granularity=4> -> index",
	Operands: []ir.ValueDef{{Name: "runtime_arg", Type: &runtimeArg}},
	Results:  []ir.ValueDef{{Name: "result"}},
	Props:    []ir.PropDef{{Name: "kind", Attr: &extractKind}},
	Flags:    ir.Pure,
	Format:   "$kind `from` $runtime_arg `:` type($runtime_arg) attr-dict `->` type($result)",
}

// Verify implements ir.Verifier.
func (op RuntimeArgExtractOp) Verify() error {
	arg := op.RuntimeArg().Type().(*RuntimeArgType)
	switch kind := op.KindProp(); {
	case kind == ExtractValue && op.Type() != arg.Underlying:
		return op.Errorf("result type (%v) must match runtime_arg underlying type (%v) when extracting value", op.Type(), arg.Underlying)
	case kind == ExtractGranularity && arg.Granularity == 0, kind == ExtractUpperBound && arg.UpperBound == 0:
		return op.Errorf("cannot extract %s from runtime_arg that doesn't have one", kind.String())
	case kind != ExtractValue && op.Type() != ir.Index:
		return op.Errorf("result type must be index when extracting %s, but got %v", kind.String(), op.Type())
	}
	return nil
}
