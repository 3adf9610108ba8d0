package gpu

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
)

// sizeTypeDirective is the ": type" of a launch's sizes, which is left out for index.
var sizeTypeDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		t := ir.Type(ir.Index)
		if p.At(":") {
			t = p.ColonType()
		}
		for _, size := range args {
			if len(size.Operands) > 0 {
				size.Types = append(size.Types, t)
			}
		}
	},
	Print: func(p *asm.Printer, op *ir.Op, _ []*asm.Field) {
		if t := op.OperandGroup(1)[0].Type(); t != ir.Index {
			p.Put(": ", t)
		}
	},
}

// kernelArgsDirective is "args(%a : type, ...)", if there are any.
var kernelArgsDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		if field := args[0]; p.Accept("args") {
			p.List("()", func() {
				field.Operands = append(field.Operands, p.Operand())
				field.Types = append(field.Types, p.ColonType())
			})
		}
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		if len(args[0].Values) == 0 {
			return
		}
		p.Write("args(")
		for i, arg := range args[0].Values {
			p.Comma(i)
			p.Put(arg, " : ", arg.Type())
		}
		p.Write(")")
	},
}

// Verify implements ir.Verifier.
func (op LaunchFuncOp) Verify() error {
	module, ok := ir.Enclosing[builtin.ModuleOp](op.Op)
	if !ok {
		return op.Errorf("expected to belong to a module")
	}
	if module.Attr(ContainerModuleAttr) != ir.Attr(ir.Unit) {
		return op.Errorf("expected the closest surrounding module to have the '%s' attribute", ContainerModuleAttr)
	}
	cluster := op.ClusterSize()
	if len(cluster)%3 != 0 {
		return op.Errorf("cluster size must be all present")
	}
	for _, size := range cluster {
		if size.Type() != cluster[0].Type() {
			return op.Errorf("expects types of the cluster dimensions must be the same")
		}
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser. As in MLIR, it checks only a launch at the top of a function.
func (op LaunchFuncOp) VerifySymbolUses(symbols *ir.Symbols) error {
	module, ok := ir.As[builtin.ModuleOp](op.Parent().Parent())
	if !ok {
		return nil
	}
	name := op.Kernel().Root
	switch container := symbols.In(module.Op, name); {
	case container == nil:
		return op.Errorf("kernel container '%s' is undefined", name)
	case container.Kind() == &BinaryKind:
		return nil
	case container.Kind() != &ModuleKind:
		return op.Errorf("kernel module '%s' is undefined", name)
	}
	kernel := symbols.Resolve(op.Op, op.Kernel())
	switch {
	case kernel == nil:
		return op.Errorf("kernel function '%v' is undefined", op.Kernel())
	case !ir.Is[ir.Callable](kernel):
		return op.Errorf("referenced kernel '%v' is not a function", op.Kernel()).Notef(kernel.Loc(), "see the kernel definition here")
	case kernel.Attr(KernelAttr) != ir.Attr(ir.Unit):
		return op.Errorf("kernel function is missing the '%s' attribute", KernelAttr)
	case kernel.Kind() != &FuncKind:
		return nil // It has been lowered, and its arguments with it.
	}
	inputs := FuncOp{kernel}.Signature().Inputs()
	if len(inputs) != len(op.KernelOperands()) {
		return op.Errorf("got %d kernel operands but expected %d", len(op.KernelOperands()), len(inputs))
	}
	for i, operand := range op.KernelOperands() {
		if operand.Type() != inputs[i] {
			return op.Errorf("type of function argument %d does not match", i)
		}
	}
	return nil
}
