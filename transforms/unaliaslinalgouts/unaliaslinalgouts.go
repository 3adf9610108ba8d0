// Package unaliaslinalgouts gives linalg ops outputs of their own. Spyre's dataflow scheduler reads uninitialised data
// where one value is both an input and an output.
package unaliaslinalgouts

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --unalias-linalg-outs.
var Pass = pass.Def[struct{}]{
	Name:  "unalias-linalg-outs",
	Doc:   "Replaces each outs operand of a linalg op that is also one of its ins by a new tensor.empty.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ struct{}) error {
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	var errs []error
	for _, op := range ir.Collect[linalg.Structured](root) {
		rw.At(op.Operation())
		replaced, err := unalias(rw, op)
		changed, errs = changed || replaced, append(errs, err)
	}
	ctx.SetChanged(changed)
	return errors.Join(errs...)
}

// Patterns returns the rewrite, which leaves alone the operands that the pass refuses.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(func(rw *rewrite.Rewriter, op linalg.Structured) bool {
		replaced, _ := unalias(rw, op)
		return replaced
	}).Named(unalias)}
}

// unalias replaces the outs that it can, and returns why it cannot replace the others.
func unalias(rw *rewrite.Rewriter, op linalg.Structured) (replaced bool, err error) {
	inputs := op.Inputs()
	for i, init := range op.Inits() {
		if !slices.Contains(inputs, init) {
			continue
		}
		if refusal := checkReplaceable(op, len(inputs)+i); refusal != nil {
			err = errors.Join(err, refusal)
			continue
		}
		var sizes []*ir.Value
		for dim, size := range ir.ShapeOf(init.Type()) {
			if size == ir.Dynamic {
				sizes = append(sizes, tensor.NewDim(rw, init, arith.ConstIndex(rw, int64(dim))).Out())
			}
		}
		rw.SetOperand(op, len(inputs)+i, tensor.NewEmpty(rw, init.Type(), sizes).Out())
		replaced = true
	}
	return replaced, err
}

func checkReplaceable(op linalg.Structured, operand int) error {
	const changesResult = "linalg 'outs' operand #%d is the same value as an 'ins' operand and %s; replacing it with tensor.empty would change the result"
	switch loc, t := op.Operation().Loc(), op.Operation().Operand(operand).Type(); {
	case op.ReadsOperand(operand):
		return ir.Errorf(loc, changesResult, operand, "the op body reads its initial value")
	case !ir.Isa[*ir.TensorType](t):
		return ir.Errorf(loc, "linalg 'outs' operand #%d aliases an 'ins' operand but has non-tensor type %v; expected a ranked tensor", operand, t)
	case !linalg.Overwrites(op, operand):
		return ir.Errorf(loc, changesResult, operand, "the op may leave some of its elements unwritten")
	}
	return nil
}
