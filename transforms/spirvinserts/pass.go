// Package spirvinserts builds a composite in one op where a chain of insertions fills it.
package spirvinserts

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --spirv-rewrite-inserts.
var Pass = pass.Def[pass.NoOptions]{
	Name: "spirv-rewrite-inserts",
	Doc:  "Rewrites a chain of spirv.CompositeInsert that fills a composite in order to one spirv.CompositeConstruct.",
	On:   pass.OpNamed("spirv.module"),
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		var rw rewrite.Rewriter
		for _, insert := range ir.Collect[spirv.CompositeInsertOp](root) {
			if !insert.IsErased() {
				rw.At(insert.Op)
				construct(&rw, insert)
			}
		}
		return nil
	},
}

// Patterns returns the pass's rewrite.
func Patterns() []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(construct)} }

// construct rewrites insert(c, insert(b, insert(a, _, 0), 1), 2) to construct(a, b, c), if that is all of it.
func construct(rw *rewrite.Rewriter, last spirv.CompositeInsertOp) bool {
	count := spirv.NumElements(last.Type())
	if count == ir.Dynamic || ir.Isa[*spirv.TensorARMType](last.Type()) {
		return false
	}
	var chain []spirv.CompositeInsertOp
	var parts []*ir.Value
	for i, composite := count-1, last.Out(); i >= 0; i-- {
		insert, ok := ir.DefinedBy[spirv.CompositeInsertOp](composite)
		if !ok || !slices.Equal(insert.Indices(), []int64{i}) {
			return false
		}
		chain, parts, composite = append(chain, insert), append(parts, insert.Object()), insert.Composite()
	}
	slices.Reverse(parts)
	rw.ReplaceWithOp(last, spirv.NewCompositeConstruct(rw, last.Type(), parts))
	for _, insert := range chain[1:] {
		if !insert.IsUsed() {
			rw.Erase(insert)
		}
	}
	return true
}
