// Package emptytoalloctensor is the empty-tensor-to-alloc-tensor pass.
package emptytoalloctensor

import (
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is empty-tensor-to-alloc-tensor.
var Pass = pass.Def[pass.NoOptions]{
	Name:     "empty-tensor-to-alloc-tensor",
	Doc:      "Rewrites each tensor.empty as a bufferization.alloc_tensor, which is never merged with another.",
	Scope:    pass.Local,
	Patterns: &patterns,
}

var patterns = rewrite.Set{List: Patterns}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(allocate)} }

func allocate(rw *rewrite.Rewriter, op tensor.EmptyOp) bool {
	rw.ReplaceWithOp(op, bufferization.NewAllocTensor(rw, op.Type(), op.DynamicSizes(), nil, nil))
	return true
}
