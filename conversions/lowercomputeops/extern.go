package lowercomputeops

import (
	"github.com/strata-compiler/strata/dialects/libdevice"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir/convert"
)

func lowerExtern(rw *convert.Rewriter, op tt.ExternElementwiseOp) bool {
	result := libdevice.Expand(rw, op, op.Srcs())
	if result != nil {
		rw.Replace(op, result)
	}
	return result != nil
}
