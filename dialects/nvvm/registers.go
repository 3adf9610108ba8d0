package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var changingRegister = ir.OpDef{
	Embed:   Register{},
	Results: []ir.ValueDef{{Name: "res", Type: &llvm.AnyType}},
	Format:  "attr-dict `:` type($res)",
}

var constantRegister = ir.OpDef{Like: &changingRegister, Flags: ir.Pure}

var boundedRegister = ir.OpDef{
	Like:   &constantRegister,
	Props:  []ir.PropDef{{Name: "range", Attr: &llvm.ConstantRange, Optional: true}},
	Format: "(`range` $range^)? attr-dict `:` type($res)",
}

// A Register is any op that reads a special register.
type Register struct{ *ir.Op }

// Width returns the bits in the register.
func (op Register) Width() int {
	if name := op.Name(); name == "nvvm.read.ptx.sreg.clock64" || name == "nvvm.read.ptx.sreg.globaltimer" {
		return 64
	}
	return 32
}

// Verify implements ir.Verifier.
func (op Register) Verify() error {
	bounds := llvm.ConstantRange.Get(op.Attr("range"))
	if bounds != nil && bounds.Field("lower") == bounds.Field("upper") && !within(bounds.Int("lower"), -1, 0) {
		return op.Errorf("invalid range attribute: Lower == Upper, but they aren't the least or the greatest unsigned value")
	}
	return nil
}
