// Package memrefguardsizes is the memref-guard-sizes pass.
package memrefguardsizes

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Pass is memref-guard-sizes.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "memref-guard-sizes",
	Doc:   "Traps before an allocation whose run-time sizes need 2^63 bytes or more, so that the count cannot wrap around when lowered to llvm.",
	Scope: pass.Local,
	Run:   run,
}

type allocation interface {
	ir.View
	Memref() *ir.Value
	DynamicSizes() []*ir.Value
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	dynamic := slices.DeleteFunc(ir.Collect[allocation](root), func(op allocation) bool { return len(op.DynamicSizes()) == 0 })
	if len(dynamic) == 0 {
		ctx.SetChanged(false)
		return nil
	}
	b, types, changed := pass.Scratch[ir.Builder](ctx), llvmtypes.NewConverter(root, llvmtypes.Options{}), false
	for _, op := range dynamic {
		t := memref.TypeOf(op.Memref())
		if types.Type(t.Elem()) == nil {
			continue
		}
		// Static sizes that wrap around by themselves are the lowering's error.
		if bytes := types.StaticBytes(t); bytes > 0 {
			b.At(op.Operation())
			// Unlike cf.assert, a trap needs no symbol that the program might have taken.
			scf.BuildIf(b, nil, exceeds(b, op.DynamicSizes(), math.MaxInt64/bytes), func() []*ir.Value {
				llvm.NewTrap(b)
				return nil
			}, nil)
			changed = true
		}
	}
	ctx.SetChanged(changed)
	return nil
}

// exceeds builds whether the product of unsigned sizes is above limit. It divides the limit, since multiplying could wrap around.
func exceeds(b *ir.Builder, sizes []*ir.Value, limit int64) *ir.Value {
	room, first := arith.ConstInt(b, ir.Index, limit), sizes[0]
	for _, size := range sizes[1:] {
		zero, one := arith.ConstInt(b, ir.Index, 0), arith.ConstInt(b, ir.Index, 1)
		room = arith.NewDivUI(b, room, arith.NewMaxUI(b, size, one).Out()).Out()
		// An empty buffer fits whatever its other sizes.
		first = arith.NewSelect(b, arith.NewCmpI(b, size, zero, arith.CmpIPredicateEq).Out(), zero, first).Out()
	}
	return arith.NewCmpI(b, first, room, arith.CmpIPredicateUgt).Out()
}
