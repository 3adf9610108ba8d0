// Package rewritedescriptorlayout is the rewrite-descriptor-layout pass, which moves each access to an array marked by
// tt.spyre_tensor_layout onto the array's physical, stick-tiled form.
//
// No logical value ever changes its type. An access that covers whole sticks gets a physical twin, which spreads to the
// ops that can work on it: element-wise ops, transposes, matmuls, reduces and stores. Every other user is given the
// twin unpacked. Any other access keeps its logical shape, and finds each element through floordiv and mod.
package rewritedescriptorlayout

import (
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/ranges"
)

// The values of Options.DataLayout.
const (
	Device = "device" // Memory holds stick-tiled arrays.
	Host   = "host"   // Memory holds logical arrays.
)

// Options configures the pass.
type Options struct {
	DataLayout string  `opt:"data-layout" help:"what memory holds: stick-tiled arrays (device) or logical ones (host)"`
	Strict     bool    `opt:"strict" help:"refuse the accesses and matmuls that IBM's compiler refuses, rather than lower them"`
	Grid       []int64 `opt:"grid" help:"programs along each axis, which bounds the program ids; unbounded if absent"`
}

// Pass is rewrite-descriptor-layout.
var Pass = pass.Def[Options]{
	Name:     "rewrite-descriptor-layout",
	Doc:      "Moves accesses to arrays marked by tt.spyre_tensor_layout onto their stick-tiled form.",
	Scope:    pass.Local,
	Defaults: Options{DataLayout: Device, Strict: true},
	Run:      run,
}

type rewriter struct {
	rewrite.Rewriter
	Options
	ranges     ranges.Analysis
	scratch    scratchpad
	views      ir.Table[ir.Value, physical] // The twins of marked views.
	twins      ir.Table[ir.Value, physical] // The twins of tiles and tensors.
	superseded []*ir.Op                     // The ops whose results have twins, each after those that it uses.
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	if opts.DataLayout != Device && opts.DataLayout != Host {
		return reportDataLayout(root, opts.DataLayout)
	}
	var markers []tt.SpyreTensorLayoutOp
	ir.Walk(root, func(op *ir.Op) {
		if op.Kind() == &tt.SpyreTensorLayoutKind {
			markers = append(markers, rewrite.ViewOf[tt.SpyreTensorLayoutOp](op))
		}
	})
	if len(markers) == 0 {
		ctx.Unchanged()
		return nil
	}

	r := &rewriter{Options: opts, ranges: ranges.Analysis{Grid: opts.Grid}, scratch: scratchpadOf(root)}
	for _, marker := range markers {
		if err := r.addView(marker); err != nil {
			return err
		}
	}
	if err := forEachOp(root, r.rewriteTile); err != nil {
		return err
	}
	if err := forEachOp(root, r.spread); err != nil {
		return err
	}
	r.retire()
	for _, marker := range markers {
		bridge := marker.Desc().DefiningOp()
		if r.Erase(marker); !bridge.IsUsed() {
			r.Erase(bridge)
		}
	}
	return nil
}

// forEachOp visits the ops that root holds at the start, in the order of the text, until one fails.
func forEachOp(root *ir.Op, visit func(*ir.Op) error) error {
	var ops []*ir.Op
	ir.Walk(root, func(op *ir.Op) { ops = append(ops, op) })
	for _, op := range ops {
		if err := visit(op); err != nil {
			return err
		}
	}
	return nil
}

func (r *rewriter) rewriteTile(op *ir.Op) error {
	switch op.Kind() {
	case &ktdp.ConstructAccessTileKind:
		return r.rewriteDirect(ktdp.ConstructAccessTileOp{Op: op})
	case &ktdp.ConstructIndirectAccessTileKind:
		return r.rewriteIndirect(ktdp.ConstructIndirectAccessTileOp{Op: op})
	default:
		return nil
	}
}

// reportDataLayout blames the module, once, even when its functions are given to the pass one by one.
func reportDataLayout(root *ir.Op, value string) error {
	if !root.Has(ir.SymbolTable) && root.Parent() != nil {
		if root.Prev() != nil {
			return nil
		}
		root = root.Parent()
	}
	return ir.Errorf(root.Loc(), "rewrite-descriptor-layout: data-layout must be 'device' or 'host', got '%s'", value)
}

func refuse(op ir.View, format string, args ...any) *ir.Diagnostic {
	return ir.Errorf(op.Operation().Loc(), "spyre_tensor_layout: "+format, args...)
}
