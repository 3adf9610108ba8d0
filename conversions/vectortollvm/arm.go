package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
)

// refuseArm fails at an op for which the options ask for Arm's own instructions.
func (opts Options) refuseArm(root *ir.Op) (err error) {
	if !opts.ArmNeon && !opts.ArmSVE {
		return nil
	}
	ir.Walk(root, func(op *ir.Op) {
		if option := opts.armOptionFor(op); err == nil && option != "" {
			err = op.Errorf("cannot be lowered with %s, since Strata has no Arm dialects; without it, the code is portable", option)
		}
	})
	return err
}

func (opts Options) armOptionFor(op *ir.Op) string {
	if opts.ArmSVE && ir.Is[vector.CreateMaskOp](op) && isScalable(op.Out()) && isLine(op.Out()) {
		return "enable-arm-sve"
	}
	if op.Kind() != &vector.ContractKind {
		return ""
	}
	factor := op.Operand(0)
	if def := factor.DefiningOp(); ir.Is[arith.ExtSIOp](def) || ir.Is[arith.ExtUIOp](def) {
		factor = def.Operand(0)
	}
	switch elem, sum := ir.ElemOf(factor.Type()), ir.ElemOf(op.Type()); {
	case opts.ArmI8MM && sum == ir.I32 && ir.IsInt(elem) && ir.BitWidth(elem) <= 8:
		return "enable-arm-i8mm"
	case opts.ArmBF16 && sum == ir.F32 && elem == ir.BF16:
		return "enable-arm-bf16"
	}
	return ""
}
