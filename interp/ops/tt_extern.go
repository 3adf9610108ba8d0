package ops

import (
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
)

func compileExtern(_ *exec.Compiler, op tt.ExternElementwiseOp) exec.Step {
	tile.Failf("the interpreter does not know the function '%s'", op.Symbol())
	return nil
}
