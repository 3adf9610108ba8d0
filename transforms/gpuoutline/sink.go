package gpuoutline

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// SinkPass is gpu-launch-sink-index-computations.
var SinkPass = pass.Def[pass.NoOptions]{
	Name:  "gpu-launch-sink-index-computations",
	Doc:   "Copies constants, sizes, comparisons and selections into each gpu.launch that uses them, to spare its kernel arguments.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		launches := ir.Collect[gpu.LaunchOp](root)
		ctx.SetChanged(len(launches) > 0)
		for _, launch := range launches {
			sinkInto(pass.Scratch[ir.Builder](ctx), launch)
		}
		return nil
	},
}

func isCheap(op *ir.Op) bool {
	return op != nil && op.Has(ir.ConstantLike) || ir.Is[memref.DimOp](op) || ir.Is[arith.SelectOp](op) || ir.Is[arith.CmpIOp](op)
}

// sinkInto copies each cheap op whose operands the launch would have anyway, or can be copied too.
func sinkInto(b *ir.Builder, launch gpu.LaunchOp) {
	var captured, sinks ir.Table[ir.Value, bool]
	var sunk []*ir.Op
	var sink func(v *ir.Value) bool
	sink = func(v *ir.Value) bool {
		if op := v.DefiningOp(); !sinks.Has(v) && isCheap(op) {
			sinks.Set(v, false)
			if !slices.ContainsFunc(op.Operands(), func(operand *ir.Value) bool { return !sink(operand) && !captured.Has(operand) }) {
				sinks.Set(v, true)
				sunk = append(sunk, op)
			}
		}
		return sinks.Get(v)
	}
	values := captures(launch)
	for _, v := range values {
		captured.Set(v, true)
	}
	for _, v := range values {
		sink(v)
	}
	var copies ir.Mapping
	b.SetPoint(ir.AtStart(launch.Body().Entry()))
	for _, op := range sunk {
		b.Clone(op, &copies)
	}
	remap(launch, &copies)
}

// remap makes a launch's body use what stands for each value.
func remap(launch gpu.LaunchOp, m *ir.Mapping) {
	ir.WalkRegion(launch.Body(), func(op *ir.Op) {
		for i, v := range op.Operands() {
			if m.Has(v) {
				op.SetOperand(i, m.Value(v))
			}
		}
	})
}
